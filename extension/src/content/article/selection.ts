// Answers "Who wrote this?" for the selected text.

import type { SelectionAuthors } from "../../contract/history.ts";
import type { AuthorCard } from "../../overlay/article/card.ts";
import { TextBlocks } from "../../overlay/article/text-blocks.ts";
import { el } from "../../overlay/dom.ts";
import { t } from "../../overlay/text.ts";
import { JobStatus } from "../history/job-status.ts";
import { howMuchIsRead } from "./shade.ts";
import type { WikiArticle } from "./wiki-article.ts";

/** With `shade`, the card offers to shade the whole article. */
export function explainSelection(
  article: WikiArticle,
  card: AuthorCard,
  signal: AbortSignal,
  shade: (() => void) | null,
): void {
  const selection = getSelection();
  const range = selection && !selection.isCollapsed ? selection.getRangeAt(0) : null;
  const anchor = range?.getBoundingClientRect() ?? new DOMRect(innerWidth / 3, innerHeight / 4);
  const blocks = new TextBlocks(article.content);
  const selected = range ? blocks.stretchesIn(range) : [];
  const shadeAll = () => {
    card.close();
    shade?.();
  };
  const shadeButton =
    shade && el("button", { type: "button", class: "button quiet", onclick: shadeAll }, t("articleShade"));
  if (selected.length === 0) {
    card.open(anchor, "", shadeButton);
    card.say(t(range ? "articleNotArticleText" : "articleSelectFirst"));
    return;
  }

  const status = new JobStatus(signal);
  card.open(anchor, selected.map((stretch) => blocks.textOf(stretch)).join(" "), status.element, shadeButton);
  card.onClose = () => status.cancel();
  let shown: SelectionAuthors | null = null;

  function rest(): void {
    if (shown && !shown.first) status.say("");
    else if (shown?.complete) status.say(howMuchIsRead(shown));
    else
      status.say(shown ? howMuchIsRead(shown) : t("historyStopped"), {
        words: t("historyReadAll"),
        act: () => read(true),
      });
  }

  function read(all: boolean): void {
    status.run({
      task: "who-wrote",
      params: { ...article.revision, blocks: blocks.texts, selected, all },
      show(authors) {
        shown = authors;
        card.showSelection(authors);
      },
      onDone: rest,
      onStop: rest,
    });
  }

  read(false);
}
