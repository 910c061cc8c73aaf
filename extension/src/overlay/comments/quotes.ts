// Comments as the panel quotes them: one by itself, or a list that grows on demand.

import type { Comment, Pick } from "../../contract/comments.ts";
import { type Child, el, link } from "../dom.ts";
import { plural, shortCount, t } from "../text.ts";
import { withTimestamps } from "./timestamps.ts";
import { button, icon, opener, type PanelView, toggle, unfolder } from "./view.ts";

const FIRST_QUOTES = 5;
const FURTHER_QUOTES = 20;
/** A longer quote is cut to a few lines until the reader asks for the rest. */
const LONG_QUOTE = 280;

export function drawLikes({ likes }: Comment | Pick): Child {
  if (!likes) return null;
  const label = plural("commentLikes", likes);
  return el(
    "span",
    { class: "likes", role: "img", "aria-label": label, title: label },
    icon("like"),
    shortCount(likes),
  );
}

export function drawAuthor({
  author,
  by_creator,
}: {
  id: string;
  author?: string | null;
  by_creator?: boolean;
}): Child {
  if (!author) return null;
  return el("bdi", { class: "author" }, by_creator ? t("creatorName", author) : author);
}

export function drawPermalink(view: PanelView, { permalink }: Comment | Pick, name: string): Child {
  // A tab of its own keeps the reader's place, and gets out of an embedded frame.
  const permalinked = link(permalink, { "data-name": `link:${name}`, target: view.page && "_blank" }, t("permalink"));
  return permalinked.hasAttribute("href") && permalinked;
}

/** The way to a comment: into the page if it is there, else by its permalink. */
export function drawWayTo(view: PanelView, comment: Comment, name: string): Child {
  if (!view.page?.has(comment.id)) return drawPermalink(view, comment, name);
  const onclick = () => view.page?.reveal(comment.id);
  return button(`go:${name}`, { class: "inline", onclick }, t("showInThread"));
}

export function drawText(view: PanelView, text: string, name: string): HTMLElement {
  return el("p", { class: "text", dir: "auto" }, ...withTimestamps(view, text, name));
}

function drawQuote(view: PanelView, comment: Comment, list: string): HTMLElement {
  const name = `${list}:${comment.id}`;
  const isLong = comment.text.length > LONG_QUOTE;
  const isWhole = view.unfolded.has(name);
  return el(
    "li",
    { class: isLong && !isWhole ? "quote cut" : "quote" },
    drawText(view, comment.text, name),
    el(
      "div",
      { class: "byline" },
      drawAuthor(comment),
      drawLikes(comment),
      isLong && unfolder(view, name, { class: "inline" }, t(isWhole ? "quoteLess" : "quoteMore")),
      drawWayTo(view, comment, name),
    ),
  );
}

export function drawQuotes(view: PanelView, ids: string[], list: string): HTMLElement {
  let shown = FIRST_QUOTES;
  while (view.unfolded.has(`${list}:beyond:${shown}`)) shown += FURTHER_QUOTES;
  const comments = ids.slice(0, shown).flatMap((id) => view.comments.get(id) ?? []);
  const further = Math.min(ids.length - shown, FURTHER_QUOTES);
  const onclick = () => toggle(view, `${list}:beyond:${shown}`);
  return el(
    "div",
    { class: "quotes" },
    el("ul", {}, ...comments.map((comment) => drawQuote(view, comment, list))),
    further > 0 && button(`further:${list}`, { class: "inline", onclick }, t("quotesFurther", further)),
  );
}

export function drawMostLiked(view: PanelView): Child {
  const comment = view.summary.most_liked;
  if (!comment) return null;
  const name = "most-liked";
  return el(
    "div",
    { class: view.unfolded.has(name) ? "most-liked open" : "most-liked" },
    el("span", { class: "caption" }, t("mostLiked")),
    drawText(view, comment.text, name),
    el("span", { class: "byline" }, drawLikes(comment), drawWayTo(view, comment, name)),
    opener(view, name, t("mostLikedWhole")),
  );
}
