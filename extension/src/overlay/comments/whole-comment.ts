// A comment that the page has not loaded, drawn at the head of the thread with its replies and its permalink.

import type { Comment } from "../../contract/comments.ts";
import { el } from "../dom.ts";
import { plural, t } from "../text.ts";
import { drawText, patternOf } from "./comment-text.ts";
import { drawAuthor, drawLikes, drawParent, drawPermalink, drawQuotes } from "./quotes.ts";
import { button, type PanelView } from "./view.ts";

export interface WholeComment {
  comment: Comment;
  /** Its place among the picks on show, if it is one. */
  rank?: number;
  sentence?: string;
  close(): void;
}

/** The replies to a comment and the replies to those, each after its parent. */
function repliesTo(id: string, comments: Map<string, Comment>): string[] {
  const children = Map.groupBy(comments.values(), ({ parent }) => parent);
  const found = new Set<string>();
  const waiting = [id];
  for (let next = waiting.pop(); next !== undefined; next = waiting.pop()) {
    if (found.has(next)) continue;
    found.add(next);
    for (const reply of children.get(next)?.toReversed() ?? []) waiting.push(reply.id);
  }
  return [...found].slice(1);
}

export function drawWholeComment(view: PanelView, { comment, rank, sentence = "", close }: WholeComment): HTMLElement {
  const name = `whole:${comment.id}`;
  const parent = view.comments.get(comment.parent ?? "");
  const replies = repliesTo(comment.id, view.comments);
  const marked = sentence === comment.text.trim() ? undefined : patternOf([sentence]);
  return el(
    "article",
    { class: "whole-comment", tabindex: -1, "aria-label": t("wholeComment") },
    rank !== undefined && el("span", { class: "rank" }, String(rank)),
    el(
      "div",
      { class: "whole-heading" },
      el("span", { class: "muted" }, t("notLoaded")),
      button("close-whole", { class: "inline", onclick: close }, t("backToSummary")),
    ),
    parent && drawParent(view, parent, name, true),
    drawText(view, comment.text, name, { marked }),
    el("div", { class: "byline" }, drawAuthor(view, comment), drawLikes(comment), drawPermalink(view, comment, name)),
    replies.length > 0 &&
      el(
        "div",
        { class: "details" },
        el("p", { class: "caption" }, plural("repliesRead", replies.length)),
        drawQuotes(view, replies, name),
      ),
    comment.all_replies_read === false && el("p", { class: "byline" }, t("repliesUnread")),
  );
}
