// Shades the article on screen, filling it in as the history is read.

import type { PageAuthors } from "../../contract/history.ts";
import type { AuthorCard } from "../../overlay/article/card.ts";
import { TextBlocks } from "../../overlay/article/text-blocks.ts";
import { AuthorsView } from "../../overlay/article/view.ts";
import { el } from "../../overlay/dom.ts";
import { plural, t } from "../../overlay/text.ts";
import { JobStatus } from "../history/job-status.ts";
import { reportStatus } from "../page.ts";
import type { WikiArticle } from "./wiki-article.ts";

/** Until the signal aborts. The legend's own button calls `close`. */
export function shadeArticle(article: WikiArticle, card: AuthorCard, signal: AbortSignal, close: () => void): void {
  const blocks = new TextBlocks(article.content);
  const status = new JobStatus(signal);
  const name = t("articleClose");
  const closeButton = el(
    "button",
    { type: "button", class: "button close", "aria-label": name, title: name, onclick: close },
    "×",
  );
  const view = new AuthorsView(blocks, card, signal, status.element, closeButton);
  let shown: PageAuthors | null = null;

  function rest(): void {
    const words = shown ? howMuchIsRead(shown) : t("historyStopped");
    status.say(words, shown?.complete ? undefined : { words: t("historyReadAll"), act: () => read(true) });
    reportStatus("done", words);
  }

  function read(all: boolean): void {
    status.run({
      task: "authors",
      params: { ...article.revision, blocks: blocks.texts, all },
      onStart: () => reportStatus("working", t("articleShading")),
      show(authors) {
        shown = authors;
        view.show(authors);
      },
      onDone: rest,
      onFault: (message) => reportStatus("failed", message),
      // More was fetched after the last partial result.
      onStop: all ? () => (shown ? read(false) : rest()) : undefined,
    });
  }

  read(true);
}

export function howMuchIsRead({ complete, read, total }: Pick<PageAuthors, "complete" | "read" | "total">): string {
  return complete ? plural("articleReadAll", total) : t("articleReadSome", read, total);
}
