// What a period changed: the changes worth a look, then the net change by section, then the markup in a line.

import type { ChangeSummary, MarkupChange, SectionChanges, TextChange } from "../../contract/history.ts";
import { type Child, el, fill } from "../dom.ts";
import { date, plural, t } from "../text.ts";
import { Credits } from "./credits.ts";
import { markupGroups, otherChanges } from "./markup.ts";
import { drawReviewItem } from "./review.ts";
import { foldable, markedWords } from "./sentence.ts";

const KINDS = { added: "changesAdded", removed: "changesRemoved", reworded: "changesReworded" } as const;

/** How many entries each list has until the reader asks for all. */
export interface Lengths {
  review: number;
  changes: number;
}

export class ChangesView {
  readonly element = el("div", { class: "changes" });
  readonly #lengths: Lengths;
  /** What the reader has opened, which stays open as credit is filled in. */
  readonly #opened = new Set<string>();

  constructor(lengths: Lengths) {
    this.#lengths = lengths;
  }

  clear(): void {
    this.#opened.clear();
    fill(this.element);
  }

  show(summary: ChangeSummary): void {
    const credits = new Credits(summary);
    fill(this.element, extent(summary, credits), this.#review(summary, credits), this.#net(summary, credits));
  }

  #review({ review }: ChangeSummary, credits: Credits): Child {
    if (review.length === 0) return null;
    const list = (most: number) =>
      el("ol", { class: "review" }, ...review.slice(0, most).map((item) => drawReviewItem(item, credits)));
    return el(
      "section",
      { "aria-label": t("changesReview") },
      el("header", {}, el("h3", {}, t("changesReview")), el("p", { class: "muted" }, t("changesReviewHint"))),
      ...this.#shortened("review", review.length, list),
    );
  }

  #net(summary: ChangeSummary, credits: Credits): Child {
    const others = otherChanges(summary);
    if (summary.sections.length === 0 && !others) return null;
    const major = only(summary.sections, ({ minor }) => !minor);
    const minor = only(summary.sections, ({ minor }) => minor);
    const list = (most: number) => el("div", {}, ...drawSections(major, credits, most));
    const markup = () =>
      markupGroups(summary.markup).flatMap(({ title, changes }) => [el("h4", {}, title), drawList(changes, credits)]);
    const also = t("changesAlso", others);
    return el(
      "section",
      { "aria-label": t("changesNet") },
      el("header", {}, el("h3", {}, t("changesNet"))),
      ...this.#shortened("changes", size(major), list),
      minor.length > 0 &&
        this.#details("minor", plural("changesMinor", size(minor)), () => drawSections(minor, credits, Infinity)),
      summary.markup.length > 0 ? this.#details("markup", also, markup) : others && el("p", { class: "also" }, also),
    );
  }

  #shortened(name: keyof Lengths, length: number, list: (most: number) => HTMLElement): Child[] {
    const most = this.#opened.has(name) ? length : this.#lengths[name];
    const shown = list(most);
    const more = el("button", { type: "button", class: "button quiet" }, t("changesShowAll", length));
    more.addEventListener("click", () => {
      this.#opened.add(name);
      const whole = list(length);
      shown.replaceWith(whole);
      more.remove();
      const next = whole.querySelectorAll("li")[most];
      next?.setAttribute("tabindex", "-1");
      next?.focus();
    });
    return [shown, length > most && more];
  }

  #details(name: string, title: string, body: () => Child[]): HTMLElement {
    const inside = el("div", {});
    const details = el("details", { class: "also", open: this.#opened.has(name) }, el("summary", {}, title), inside);
    const follow = () => {
      this.#opened[details.open ? "add" : "delete"](name);
      if (details.open && !inside.hasChildNodes()) fill(inside, ...body());
    };
    details.addEventListener("toggle", follow);
    follow();
    return details;
  }
}

function extent(summary: ChangeSummary, credits: Credits): HTMLElement {
  const { base, end, edits, sections } = summary;
  if (!end) return el("p", { class: "extent" }, t("changesNoPage"));
  if (edits === 0) return el("p", { class: "extent" }, t("changesNoEdits", date(end.time)));
  const span = base ? t("changesSpan", date(base.time), date(end.time)) : t("changesSpanFromCreation", date(end.time));
  return el(
    "p",
    { class: "extent" },
    sections.length === 0 && !otherChanges(summary) && el("b", {}, t("changesNothing")),
    el("span", {}, span),
    edits !== null && el("span", {}, plural("changesEdits", edits)),
    credits.wholeDiff(),
  );
}

function only(sections: SectionChanges[], test: (change: TextChange) => boolean): SectionChanges[] {
  return sections
    .map((section) => ({ ...section, changes: section.changes.filter(test) }))
    .filter(({ changes }) => changes.length > 0);
}

function size(sections: SectionChanges[]): number {
  return sections.reduce((sum, { changes }) => sum + changes.length, 0);
}

function drawSections(sections: SectionChanges[], credits: Credits, most: number): Child[] {
  let room = most;
  return sections.flatMap(({ heading, changes, folded }) => {
    const shown = changes.slice(0, room);
    room -= shown.length;
    const title = folded ? t("changesFoldedHeading") : heading || t("changesLead");
    return shown.length > 0 ? [el("h4", { dir: "auto" }, title), drawList(shown, credits)] : [];
  });
}

/** Neighbours with the same edits behind them share one line of credit, under the last of them. */
function drawList(changes: (TextChange | MarkupChange)[], credits: Credits): HTMLElement {
  const credit = (change?: TextChange | MarkupChange) => JSON.stringify([change?.revisions, change?.unread]);
  const words = (change: TextChange | MarkupChange) =>
    markedWords(
      change.kind === "reworded" ? change.parts : [{ text: change.text, change: null }],
      "field" in change ? change.field : null,
    );
  const items = changes.map((change, place) =>
    el(
      "li",
      { "data-kind": change.kind },
      el("span", { class: "sign", role: "img", "aria-label": t(KINDS[change.kind]), title: t(KINDS[change.kind]) }),
      foldable(change.folded, change.text !== "", () => words(change)),
      credit(change) !== credit(changes[place + 1]) && credits.of(change),
    ),
  );
  return el("ul", {}, ...items);
}
