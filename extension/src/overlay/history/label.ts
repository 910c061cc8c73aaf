// A label is a button that opens its card. The signs for change and fate are drawn by label.css.

import type { Label } from "../../contract/history.ts";
import { el } from "../dom.ts";
import { t } from "../text.ts";
import type { LabelCard } from "./label-card.ts";
import { labelText } from "./label-text.ts";
import type { Revisions } from "./revisions.ts";
import { open } from "./row-overflow.ts";

/** One button stands for all the folded labels, whose text stays out of the page until it is clicked. */
export function labelButtons(labels: Label[], card: LabelCard): HTMLElement[] {
  const folded = labels.filter((label) => label.folded);
  return labels.flatMap((label) => {
    if (!label.folded) return labelButton(label, card);
    if (label !== folded[0]) return [];
    return label.text ? foldedButton(label, folded, card) : foldedLink(label, card.revisions);
  });
}

function labelButton(label: Label, card: LabelCard): HTMLElement {
  const button = chip(label, inWords(label), el("span", { dir: "auto" }, ...labelText(label)));
  button.addEventListener("click", () => card.attach(button, label));
  return button;
}

function foldedWords({ change, restored, revision }: Label, revisions: Revisions): string {
  if (restored) return t("historyFoldedRestoration");
  return t(change === "added" && revisions.get(revision)?.reverted ? "historyFoldedAddition" : "historyFoldedRemoval");
}

/** A saved report has no folded text to show. */
function foldedLink(label: Label, revisions: Revisions): HTMLElement {
  const link = revisions.diffLink(label.revision, foldedWords(label, revisions));
  for (const [name, value] of Object.entries(marks(label, t("historyFoldedLinkHint")))) link.setAttribute(name, value);
  link.classList.add("gm-folded");
  return link;
}

function foldedButton(label: Label, folded: Label[], card: LabelCard): HTMLElement {
  const button = chip(label, t("historyFoldedHint"), el("span", {}, foldedWords(label, card.revisions)));
  button.classList.add("gm-folded");
  button.addEventListener("click", () => {
    const [line, buttons] = [button.closest(".gm-line"), folded.map((one) => labelButton(one, card))];
    if (line) open(line);
    button.replaceWith(...buttons);
    buttons[0]?.focus();
  });
  return button;
}

function chip(label: Label, title: string, words: HTMLElement): HTMLButtonElement {
  // The rows stand inside the page's compare form.
  return el("button", { type: "button", ...marks(label, title) }, words);
}

function marks(label: Label, title: string): Record<string, string> {
  return {
    class: "gm-label",
    title,
    "data-gistmark-fate": label.fate ?? "unknown",
    "data-gistmark-change": label.restored ? "restored" : label.replaces ? "replaced" : label.change,
  };
}

function inWords(label: Label): string {
  return `${changeInWords(label)} · ${fateName(label)}`;
}

function changeInWords({ change, replaces, restored, text }: Label): string {
  if (restored) return t("historyLabelRestored", text);
  if (replaces) return t("historyLabelReplaced", replaces, text);
  return t(change === "added" ? "historyLabelAdded" : "historyLabelRemoved", text);
}

export function fateName({ fate }: Label): string {
  if (!fate) return t("historyFateUnknown");
  return t(fate === "surviving" ? "historySurviving" : "historyExtinct");
}
