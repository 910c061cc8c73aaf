// What commenters ask, and whether the creator has answered.

import type { Comment, Question } from "../../contract/comments.ts";
import { type Child, el } from "../dom.ts";
import { t } from "../text.ts";
import { drawText } from "./comment-text.ts";
import { estimate } from "./points.ts";
import { drawAuthor, drawLikes, drawQuotes, drawWayTo } from "./quotes.ts";
import { opener, type PanelView, unfolder } from "./view.ts";

function drawAnswered({ answered }: Question): Child {
  if (answered === null) return null;
  return el("span", { class: answered ? "tag" : "tag unanswered" }, t(answered ? "answered" : "unanswered"));
}

function drawQuestion(view: PanelView, question: Question): HTMLElement {
  const name = `question:${question.id}`;
  const comment: Comment = view.comments.get(question.id) ?? question;
  const askers = [...new Set([question.id, ...question.members])];
  const isOpen = view.unfolded.has(name);
  const asked = askers.length > 1 ? t("askedBy", estimate(askers.length)) : t("askedOnce");
  return el(
    "li",
    { class: "entry question" },
    el("span", { class: "pill", "aria-hidden": true }, "?"),
    el(
      "div",
      {},
      drawText(view, question.text, name, { cut: true }),
      el(
        "div",
        { class: "byline" },
        drawAuthor(view, comment),
        drawLikes(comment),
        unfolder(view, name, { class: "inline", "data-name": `askers:${name}` }, asked),
        drawAnswered(question),
        drawWayTo(view, comment, name),
      ),
    ),
    opener(view, name, t("openQuestion")),
    isOpen && el("div", { class: "details" }, drawQuotes(view, askers, name)),
  );
}

export function drawQuestions(view: PanelView): HTMLElement {
  const { questions } = view.summary;
  if (questions.length === 0) return el("p", { class: "nothing" }, t("noQuestions"));
  return el("ul", { class: "entries" }, ...questions.map((question) => drawQuestion(view, question)));
}
