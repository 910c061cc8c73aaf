// A label is a button that opens its card. The signs for change and fate are drawn by label.css.

import { type Child, el, fill } from "../dom.ts";
import { t } from "../text.ts";
import type { LabelCard } from "./label-card.ts";
import type { Label } from "./summary.ts";

export function labelButton(label: Label, card: LabelCard): HTMLElement {
  const button = el("button", {
    // The rows stand inside the page's compare form.
    type: "button",
    class: "gm-label",
    "data-gistmark-fate": label.fate ?? "unknown",
    "data-gistmark-change": label.replaces ? "replaced" : label.change,
  });

  function unfold(): void {
    button.classList.remove("gm-folded");
    button.title = spoken(label);
    button.ariaLabel = button.title;
    fill(button, el("span", { dir: "auto" }, ...wording(label)));
    button.addEventListener("click", () => card.attach(button, label));
  }

  if (!label.folded) unfold();
  else {
    button.classList.add("gm-folded");
    button.title = t("historyFoldedHint");
    button.append(el("span", {}, t(label.change === "added" ? "historyFoldedAddition" : "historyFoldedRemoval")));
    button.addEventListener("click", unfold, { once: true });
  }
  return button;
}

/** The phrase, or old → new after its context. */
export function wording(label: Label): Child[] {
  if (!label.replaces) return [label.text];
  return [
    el("bdi", { class: "gm-lead" }, lead(label)),
    el("del", { dir: "auto" }, label.replaces),
    el("span", { class: "gm-arrow" }, " → "),
    el("ins", { dir: "auto" }, label.text),
  ];
}

const LEAD_LENGTH = 26;

/** What a changed fact is about: its field's name, or the words just before it. */
function lead({ context, text }: Label): string {
  if (!context) return "";
  const place = context.indexOf(text);
  if (place < 0) return `${context}: `;
  if (place <= LEAD_LENGTH) return context.slice(0, place);
  const before = context.slice(place - LEAD_LENGTH, place);
  return `…${before.slice(before.trimEnd().indexOf(" ") + 1)}`;
}

function spoken(label: Label): string {
  const change = label.replaces
    ? t("historyLabelReplaced", label.replaces, label.text)
    : t(label.change === "added" ? "historyLabelAdded" : "historyLabelRemoved", label.text);
  return `${change} · ${fateName(label)}`;
}

export function fateName({ fate }: Label): string {
  if (!fate) return t("historyFateUnknown");
  return t(fate === "surviving" ? "historySurviving" : "historyExtinct");
}
