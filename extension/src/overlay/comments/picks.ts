// One pick: its best sentence, which opens to the whole text, why it was chosen, and whom it speaks for.

import type { Pick, Reason } from "../../contract/comments.ts";
import { type Child, el } from "../dom.ts";
import { plural, type TextKey, t } from "../text.ts";
import { drawText, patternOf } from "./comment-text.ts";
import { drawAuthor, drawLikes, drawParent, drawPermalink, drawQuotes, isOnAnotherPage } from "./quotes.ts";
import { button, onFirstClick, opener, type PanelView, toggle, tool, unfolder } from "./view.ts";

const REASONS: Record<Reason, TextKey> = {
  informative: "reasonInformative",
  representative: "reasonRepresentative",
  echoed: "reasonEchoed",
  minority: "reasonMinority",
  liked: "reasonLiked",
  question: "reasonQuestion",
  ranked: "reasonRanked",
};

export interface RankedPick {
  pick: Pick;
  rank: number;
  dismiss(): void;
}

function pickName(pick: Pick): string {
  return `pick:${pick.id}`;
}

function drawPickText(view: PanelView, pick: Pick, isWhole: boolean): HTMLElement {
  const { text, sentence } = pick;
  const isAll = text.trim() === sentence;
  if (isWhole) return drawText(view, text, pickName(pick), { marked: patternOf(isAll ? [] : [sentence]) });
  const drawn = drawText(view, sentence || text, pickName(pick), { cut: true });
  drawn.classList.toggle("after-more", !text.trimStart().startsWith(sentence));
  drawn.classList.toggle("before-more", !text.trimEnd().endsWith(sentence));
  return drawn;
}

function drawReason(caption: TextKey, ...words: Child[]): HTMLElement {
  return el("p", { class: "why" }, el("span", { class: "caption" }, t(caption)), " ", ...words);
}

function drawDetails(view: PanelView, pick: Pick): HTMLElement {
  const reasons = pick.reasons.map((reason) => t(REASONS[reason])).join(" ");
  const theme = view.summary.themes.find(({ id, rest }) => id === pick.theme && !rest);
  const similar = pick.speaks_for.length;
  return el(
    "div",
    { class: "details" },
    reasons && drawReason("whyChosen", reasons),
    theme?.label && drawReason(theme.lead ? "pickPoint" : "pickTheme", el("bdi", {}, theme.label)),
    similar > 0 && el("p", { class: "caption" }, plural("speaksForThese", similar)),
    similar > 0 && drawQuotes(view, pick.speaks_for, pickName(pick)),
  );
}

function drawRank(view: PanelView, { pick, rank }: RankedPick): Child {
  if (!view.page) return el("span", { class: "rank" }, String(rank));
  const label = t("goToPick", rank);
  const onclick = () => view.page?.reveal(pick.id);
  return button(`go:${pickName(pick)}`, { class: "rank", "aria-label": label, title: label, onclick }, String(rank));
}

export function drawPick(view: PanelView, ranked: RankedPick): HTMLElement {
  const { pick, rank, dismiss } = ranked;
  const name = pickName(pick);
  const isOpen = view.unfolded.has(name);

  // A shortcut for the pointer. The rank and the chevron do the same for the keyboard.
  function onclick(event: MouseEvent): void {
    const isOnControl = (event.target as Element).closest("a, button");
    if (isOnControl || String(getSelection())) return;
    if (view.page) view.page.reveal(pick.id);
    else toggle(view, name);
  }

  const similar = pick.speaks_for.length;
  const byline = el(
    "div",
    { class: "byline" },
    drawAuthor(view, pick),
    drawLikes(pick),
    similar > 0 &&
      unfolder(view, name, { class: "inline", "data-name": `similar:${name}` }, plural("speaksFor", similar)),
    pick.reasons.includes("minority") && el("span", { class: "tag" }, t("minorityView")),
    (isOpen || !view.page || isOnAnotherPage(view, pick)) && drawPermalink(view, pick, name),
  );
  return el(
    "li",
    { class: isOpen ? "entry pick open" : "entry pick", "data-id": pick.id },
    drawRank(view, ranked),
    el(
      "div",
      { class: "gist", onclick },
      pick.parent && drawParent(view, pick.parent, name, isOpen),
      drawPickText(view, pick, isOpen),
      byline,
    ),
    el(
      "div",
      { class: "tools" },
      opener(view, name, t("openPick", rank)),
      // Named by rank, so that after a dismissal the focus lands on the pick that moves up.
      tool(`dismiss:${rank}`, t("dismissPick", rank), "close", { onclick: onFirstClick(dismiss) }),
    ),
    isOpen && drawDetails(view, pick),
  );
}
