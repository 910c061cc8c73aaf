// What commenters keep asking, and whether the creator has answered.

import type { Question } from "../../contract/comments.ts";
import { type Child, el } from "../dom.ts";
import { count, plural, t } from "../text.ts";
import { drawAuthor, drawLikes, drawQuotes, drawText, drawWayTo } from "./quotes.ts";
import { opener, type PanelView } from "./view.ts";

function drawAnswered({ answered }: Question): Child {
  if (answered === null) return null;
  return el("span", { class: answered ? "tag" : "tag unanswered" }, t(answered ? "answered" : "unanswered"));
}

function drawQuestion(view: PanelView, question: Question): HTMLElement {
  const name = `question:${question.id}`;
  const comment = view.comments.get(question.id) ?? question;
  const askers = [...new Set([question.id, ...question.members])];
  const isOpen = view.unfolded.has(name);
  const text = drawText(view, question.text, name);
  text.classList.add("excerpt");
  return el(
    "li",
    { class: "entry question" },
    el("span", { class: "pill", "aria-hidden": true }, `${count(askers.length)}×`),
    el(
      "div",
      {},
      text,
      el(
        "div",
        { class: "byline" },
        drawAuthor(comment),
        drawLikes(comment),
        el("span", {}, plural("askedTimes", askers.length)),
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
