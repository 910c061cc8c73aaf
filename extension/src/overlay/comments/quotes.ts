// Comments as the panel quotes them: one by itself, or a list that grows on demand.

import type { Comment } from "../../contract/comments.ts";
import { type Child, el, link } from "../dom.ts";
import { plural, shortCount, t } from "../text.ts";
import { drawText } from "./comment-text.ts";
import { videoAddress } from "./timestamps.ts";
import { button, icon, opener, type PanelView, toggle, unfolder } from "./view.ts";

// These four are chosen by reading threads in the panel.
const FIRST_QUOTES = 5;
const FURTHER_QUOTES = 20;
/** A quote with more characters or lines is cut until the reader asks for the rest. */
const LONG_QUOTE = 280;
const LONG_QUOTE_LINES = 6;

/** What a comment and a pick have in common. */
type Signed = { id: string; author?: string | null; permalink?: string | null };

export function drawLikes({ likes }: { likes?: number | null }): Child {
  if (!likes) return null;
  const label = plural("commentLikes", likes);
  return el(
    "span",
    { class: "likes", role: "img", "aria-label": label, title: label },
    icon("like"),
    shortCount(likes),
  );
}

export function drawAuthor(view: PanelView, { id, author }: Signed): Child {
  if (!author) return null;
  return el("bdi", { class: "author" }, view.comments.get(id)?.by_creator ? t("creatorName", author) : author);
}

/** Whether the comment is on another page of a paged thread. */
export function isOnAnotherPage(view: PanelView, { id, permalink }: Signed): boolean {
  if (!view.page || !permalink || videoAddress(view) || view.page.has(id)) return false;
  return permalink.split("#")[0] !== location.href.split("#")[0];
}

export function drawPermalink(view: PanelView, comment: Signed, name: string): Child {
  // A tab of its own keeps the reader's place, and gets out of an embedded frame.
  const attributes = { "data-name": `link:${name}`, target: view.page && "_blank" };
  const drawn = link(comment.permalink, attributes, t(isOnAnotherPage(view, comment) ? "onAnotherPage" : "permalink"));
  return drawn.hasAttribute("href") && drawn;
}

/** A link to a comment: into the thread, or from a report by its permalink. */
export function drawWayTo(view: PanelView, comment: Signed, name: string): Child {
  if (!view.page) return drawPermalink(view, comment, name);
  const onclick = () => view.page?.reveal(comment.id);
  return button(`go:${name}`, { class: "inline", onclick }, t("showInThread"));
}

function drawQuote(view: PanelView, comment: Comment, list: string, marked?: RegExp): HTMLElement {
  const name = `${list}:${comment.id}`;
  const isLong = comment.text.length > LONG_QUOTE || comment.text.split("\n").length > LONG_QUOTE_LINES;
  const isWhole = view.unfolded.has(name);
  return el(
    "li",
    { class: "quote" },
    drawText(view, comment.text, name, { cut: isLong && !isWhole, marked }),
    el(
      "div",
      { class: "byline" },
      drawAuthor(view, comment),
      drawLikes(comment),
      isLong && unfolder(view, name, { class: "inline" }, t(isWhole ? "quoteLess" : "quoteMore")),
      drawWayTo(view, comment, name),
    ),
  );
}

export function drawQuotes(view: PanelView, ids: string[], list: string, marked?: RegExp): HTMLElement {
  let shown = FIRST_QUOTES;
  while (view.unfolded.has(`${list}:beyond:${shown}`)) shown += FURTHER_QUOTES;
  const comments = ids.slice(0, shown).flatMap((id) => view.comments.get(id) ?? []);
  const further = Math.min(ids.length - shown, FURTHER_QUOTES);
  const onclick = () => toggle(view, `${list}:beyond:${shown}`);
  return el(
    "div",
    { class: "quotes" },
    el("ul", {}, ...comments.map((comment) => drawQuote(view, comment, list, marked))),
    further > 0 && button(`further:${list}`, { class: "inline", onclick }, t("quotesFurther", further)),
  );
}

/** The comment that another replies to, in one line or whole. */
export function drawParent(view: PanelView, parent: Comment, name: string, isWhole: boolean): HTMLElement {
  return el(
    "div",
    { class: isWhole ? "parent" : "parent one-line" },
    icon("reply"),
    el("span", {}, parent.author ? t("inReplyToAuthor", parent.author) : t("inReplyTo")),
    drawText(view, parent.text, `parent:${name}`, { cut: !isWhole }),
  );
}

export function drawMostLiked(view: PanelView): Child {
  const comment = view.summary.most_liked;
  if (!comment) return null;
  const name = "most-liked";
  const isOpen = view.unfolded.has(name);
  return el(
    "div",
    { class: isOpen ? "most-liked" : "most-liked one-line" },
    el("span", { class: "caption" }, t("mostLiked")),
    drawText(view, comment.text, name, { cut: !isOpen }),
    el(
      "span",
      { class: "byline" },
      isOpen && drawAuthor(view, comment),
      drawLikes(comment),
      drawWayTo(view, comment, name),
    ),
    opener(view, name, t("mostLikedWhole")),
  );
}
