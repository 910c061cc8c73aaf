// A label is a button that opens its card. The signs for change and fate are drawn by label.css.

import type { Label } from "../../contract/history.ts";
import { el } from "../dom.ts";
import { t } from "../text.ts";
import type { LabelCard } from "./label-card.ts";
import { labelText } from "./label-text.ts";
import { open } from "./row-overflow.ts";

/** One button stands for all the folded labels, whose text stays out of the page until it is clicked. */
export function labelButtons(labels: Label[], card: LabelCard): HTMLElement[] {
  const folded = labels.filter((label) => label.folded);
  return labels.flatMap((label) => {
    if (!label.folded) return labelButton(label, card);
    return label === folded[0] ? foldedButton(label, () => folded.map((one) => labelButton(one, card))) : [];
  });
}

function labelButton(label: Label, card: LabelCard): HTMLElement {
  const button = chip(label, inWords(label), el("span", { dir: "auto" }, ...labelText(label)));
  button.addEventListener("click", () => card.attach(button, label));
  return button;
}

function foldedButton(label: Label, unfolded: () => HTMLElement[]): HTMLElement {
  const words = t(label.change === "added" ? "historyFoldedAddition" : "historyFoldedRemoval");
  const button = chip(label, t("historyFoldedHint"), el("span", {}, words));
  button.classList.add("gm-folded");
  button.addEventListener("click", () => {
    const [line, buttons] = [button.closest(".gm-line"), unfolded()];
    if (line) open(line);
    button.replaceWith(...buttons);
    buttons[0]?.focus();
  });
  return button;
}

function chip(label: Label, title: string, words: HTMLElement): HTMLButtonElement {
  const attributes = {
    // The rows stand inside the page's compare form.
    type: "button",
    class: "gm-label",
    title,
    "data-gistmark-fate": label.fate ?? "unknown",
    "data-gistmark-change": label.replaces ? "replaced" : label.change,
  };
  return el("button", attributes, words);
}

function inWords(label: Label): string {
  const change = label.replaces
    ? t("historyLabelReplaced", label.replaces, label.text)
    : t(label.change === "added" ? "historyLabelAdded" : "historyLabelRemoved", label.text);
  return `${change} · ${fateName(label)}`;
}

export function fateName({ fate }: Label): string {
  if (!fate) return t("historyFateUnknown");
  return t(fate === "surviving" ? "historySurviving" : "historyExtinct");
}
