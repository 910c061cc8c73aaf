// One pick: its best sentence, which opens to the whole text, why it was chosen, and whom it speaks for.

import type { Comment, Pick, Reason } from "../../contract/comments.ts";
import { type Child, el, fill } from "../dom.ts";
import { plural, type TextKey, t } from "../text.ts";
import { drawAuthor, drawLikes, drawPermalink, drawQuotes } from "./quotes.ts";
import { drawThemeName } from "./themes.ts";
import { withTimestamps } from "./timestamps.ts";
import { button, icon, opener, type PanelView, toggle, tool } from "./view.ts";

const REASONS: Record<Reason, TextKey> = {
  informative: "reasonInformative",
  representative: "reasonRepresentative",
  echoed: "reasonEchoed",
  minority: "reasonMinority",
  liked: "reasonLiked",
  question: "reasonQuestion",
  ranked: "reasonRanked",
};

export interface PickList {
  pick: Pick;
  rank: number;
  /** A pick that the page does not show is given whole. */
  whole: boolean;
  dismiss(): void;
}

function pickName(pick: Pick): string {
  return `pick:${pick.id}`;
}

function drawParent(parent: Comment): HTMLElement {
  return el(
    "p",
    { class: "parent" },
    icon("reply"),
    el("span", {}, parent.author ? t("inReplyToAuthor", parent.author) : t("inReplyTo")),
    el("span", { class: "parent-text", dir: "auto" }, parent.text),
  );
}

function drawPickText(view: PanelView, pick: Pick, whole: boolean): HTMLElement {
  const linked = (text: string) => withTimestamps(view, text, pickName(pick));
  const start = pick.text.indexOf(pick.sentence);
  const before = pick.text.slice(0, start).trimStart();
  const after = pick.text.slice(start + pick.sentence.length).trimEnd();
  const text = el("p", { class: "text", dir: "auto" });
  if (start < 0 || !(before || after)) {
    fill(text, ...linked(pick.text));
  } else if (whole) {
    fill(text, ...linked(before), el("mark", {}, ...linked(pick.sentence)), ...linked(after));
  } else {
    fill(text, ...linked(pick.sentence));
    text.classList.toggle("after-more", Boolean(before));
    text.classList.toggle("before-more", Boolean(after));
  }
  text.classList.toggle("excerpt", !whole);
  return text;
}

function drawDetails(view: PanelView, pick: Pick): HTMLElement {
  const reasons = pick.reasons.map((reason) => t(REASONS[reason])).join(" ");
  const similar = pick.speaks_for.length;
  return el(
    "div",
    { class: "details" },
    reasons && el("p", { class: "why" }, el("span", { class: "caption" }, t("whyChosen")), " ", reasons),
    el("p", { class: "caption" }, similar > 0 ? plural("speaksForThese", similar) : t("speaksForItself")),
    similar > 0 && drawQuotes(view, pick.speaks_for, pickName(pick)),
  );
}

function drawRank(view: PanelView, { pick, rank }: PickList): Child {
  if (!view.page?.has(pick.id)) return el("span", { class: view.page ? "rank absent" : "rank" }, String(rank));
  const label = t("goToPick", rank);
  const onclick = () => view.page?.reveal(pick.id);
  return button(`go:${pickName(pick)}`, { class: "rank", "aria-label": label, title: label, onclick }, String(rank));
}

export function drawPick(view: PanelView, listing: PickList): HTMLElement {
  const { pick, rank, whole, dismiss } = listing;
  const name = pickName(pick);
  const isOpen = view.unfolded.has(name);

  // A shortcut for the pointer. The rank and the chevron do the same for the keyboard.
  function onclick(event: MouseEvent): void {
    const isOnControl = (event.target as Element).closest("a, button");
    if (isOnControl || String(getSelection())) return;
    if (view.page?.has(pick.id)) view.page.reveal(pick.id);
    else toggle(view, name);
  }

  const byline = el(
    "div",
    { class: "byline" },
    drawAuthor(pick),
    drawLikes(pick),
    pick.speaks_for.length > 0 && el("span", {}, plural("speaksFor", pick.speaks_for.length)),
    pick.reasons.includes("minority") && el("span", { class: "tag" }, t("minorityView")),
    drawThemeName(view, pick.theme),
    (isOpen || !view.page?.has(pick.id)) && drawPermalink(view, pick, name),
  );
  return el(
    "li",
    { class: isOpen ? "entry pick open" : "entry pick", "data-id": pick.id, tabindex: -1 },
    drawRank(view, listing),
    el(
      "div",
      { class: "gist", onclick },
      pick.parent && drawParent(pick.parent),
      drawPickText(view, pick, whole || isOpen),
      byline,
    ),
    el(
      "div",
      { class: "tools" },
      opener(view, name, t("openPick", rank)),
      // Named by rank, so that the keyboard lands on the pick that moves up.
      tool(`dismiss:${rank}`, t("dismissPick", rank), "close", { onclick: dismiss }),
    ),
    isOpen && drawDetails(view, pick),
  );
}
