// The page that `gistmark authors --html` writes: the article's text, shaded as on the wiki.

import type { AuthorsReport, ReportBlock } from "../../contract/history.ts";
import { addStyles, el } from "../dom.ts";
import { Revisions } from "../history/revisions.ts";
import { t } from "../text.ts";
import { AuthorCard } from "./card.ts";
import reportCss from "./report.css";
import { TextBlocks } from "./text-blocks.ts";
import { AuthorsView } from "./view.ts";

const HEADINGS = ["h2", "h2", "h3", "h4", "h5", "h6"] as const;

function drawBlock({ text, heading, field }: ReportBlock): HTMLElement {
  return el(HEADINGS[heading - 1] ?? "p", { dir: "auto", "data-field": field }, text);
}

function drawReport({ title, index_url, blocks, authors }: AuthorsReport, main: HTMLElement): void {
  const article = el("article");
  for (const block of blocks) article.append(drawBlock(block));
  main.append(el("h1", { dir: "auto" }, title), el("p", { class: "about" }, t("articleReportAbout")), article);
  addStyles(document, reportCss);
  const { signal } = new AbortController();
  const card = new AuthorCard(new Revisions(index_url), signal);
  new AuthorsView(new TextBlocks(article), card, signal).show(authors);
}

const main = document.getElementById("gistmark-report");
if (main) drawReport(JSON.parse(document.getElementById("gistmark-data")?.textContent ?? ""), main);
