// A changed sentence, with removed words struck through and added words underlined.

import type { MarkedText } from "../../contract/history.ts";
import { type Child, el } from "../dom.ts";
import { t } from "../text.ts";

export function markedWords(parts: MarkedText[], field: string | null): Child[] {
  const words = parts.flatMap(({ text, change }, place) => {
    if (!change) return [text];
    const arrow = change === "added" && parts[place - 1]?.change === "removed";
    // Spaces at either end stay unmarked, unless they are all that changed.
    const [, before = "", core = text, after = ""] = text.match(/^(\s*)(\S(?:.*\S)?)(\s*)$/s) ?? [];
    const marked = el(change === "added" ? "ins" : "del", {}, core);
    return [arrow && el("span", { class: "arrow", "aria-hidden": true }), before, marked, after];
  });
  return [field && el("span", { class: "field-name" }, `${field}: `), ...words];
}

/** Folded words stay out of the page until clicked. A saved report does not hold them at all. */
export function foldable(folded: boolean, held: boolean, words: () => Child[]): HTMLElement {
  const shown = () => el("p", { class: "words", dir: "auto", tabindex: folded ? -1 : null }, ...words());
  if (!folded) return shown();
  if (!held) return el("p", { class: "words muted" }, t("changesWithheld"));
  const button = el("button", { type: "button", class: "words folded" }, t("changesFolded"));
  button.addEventListener("click", () => {
    const unfolded = shown();
    button.replaceWith(unfolded);
    unfolded.focus();
  });
  return button;
}
