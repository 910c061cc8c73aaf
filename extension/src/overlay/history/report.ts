// The page that `gistmark history --html` writes.

import type { HistorySummary } from "../../contract/history.ts";
import { el, logo, shadowHost } from "../dom.ts";
import { t } from "../text.ts";
import { Filters } from "./filters.ts";
import labelCss from "./label.css";
import { LabelCard } from "./label-card.ts";
import overviewCss from "./overview.css";
import { Overview, provisional } from "./overview.ts";
import panelCss from "./panel.css";
import { periodSummary } from "./period-summary.ts";
import reportCss from "./report.css";
import { ReportFind } from "./report-find.ts";
import { ReportRows } from "./report-rows.ts";
import { Revisions } from "./revisions.ts";
import timelineCss from "./timeline.css";
import treeCss from "./tree.css";

const TOPICS = 10;

function drawReport({ summary, index }: { summary: HistorySummary; index: string | null }): HTMLElement {
  const revisions = new Revisions(summary.index_url);
  revisions.learn(summary);
  const find = index === null ? undefined : new ReportFind(summary, index, revisions);
  const card = new LabelCard(revisions, find && ((phrase) => find.search(phrase)));
  const view = { revisions, card, filters: new Filters(() => rows.show()) };
  const rows: ReportRows = new ReportRows(summary, view);
  const overview: Overview = new Overview(view, t("historyReportHint"), (period) => {
    overview.timeline.select(period);
    overview.showFindings(periodSummary(summary, period, TOPICS), TOPICS);
    rows.show(period);
  });

  const { host, root } = shadowHost(labelCss + panelCss + overviewCss + timelineCss + treeCss + reportCss);
  root.append(
    el("h1", {}, logo(28), el("bdi", {}, summary.title)),
    el(
      "section",
      { class: "card panel" },
      el("div", { class: "bar" }, el("h2", {}, t("historyOverview")), find?.form),
      find?.element,
      !summary.complete && el("p", { class: "job" }, provisional(summary)),
      overview.element,
    ),
    el("h2", {}, t("historyReportRows")),
    view.filters.element,
    rows.element,
  );
  overview.timeline.show(summary);
  overview.showFindings(summary, TOPICS);
  rows.show();
  return host;
}

const data = document.getElementById("gistmark-data")?.textContent ?? "";
document.getElementById("gistmark-report")?.append(drawReport(JSON.parse(data)));
