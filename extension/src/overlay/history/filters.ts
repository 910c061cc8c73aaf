// Which rows to list, and the buttons that choose them. The two fate buttons are also the key to the labels.

import type { Label, Row } from "../../contract/history.ts";
import { el } from "../dom.ts";
import { t } from "../text.ts";

export class Filters {
  readonly element: HTMLElement;
  readonly #on = { surviving: false, extinct: false, significant: false, noBots: false };
  readonly #count = el("span", { class: "muted", role: "status" });

  constructor(onChange: () => void) {
    const toggle = (name: "surviving" | "extinct" | "significant" | "noBots", words: string, hint: string) => {
      const button = el("button", { type: "button", class: `button ${name}`, title: hint }, words);
      button.ariaPressed = "false";
      button.addEventListener("click", () => {
        this.#on[name] = !this.#on[name];
        button.ariaPressed = String(this.#on[name]);
        onChange();
      });
      return button;
    };
    this.element = el(
      "div",
      { class: "filters", role: "group", "aria-label": t("historyFilters") },
      toggle("surviving", t("historySurviving"), t("historySurvivingHint")),
      toggle("extinct", t("historyExtinct"), t("historyExtinctHint")),
      toggle("significant", t("historySignificant"), t("historySignificantHint")),
      toggle("noBots", t("historyNoBots"), t("historyNoBotsHint")),
      this.#count,
    );
  }

  /** A row that is not known yet may still be significant, but it has no label of either fate. */
  passes(row: Row | undefined): boolean {
    if (this.#on.noBots && row?.bot) return false;
    if (this.#on.significant && row?.significant === false) return false;
    return !this.#byFate || this.labelsAmong(row?.labels ?? []).length > 0;
  }

  labelsAmong(labels: Label[]): Label[] {
    return this.#byFate ? labels.filter(({ fate }) => fate && this.#on[fate]) : labels;
  }

  showCount(shown: number, total: number): void {
    this.#count.textContent = Object.values(this.#on).includes(true) ? t("historyShown", shown, total) : "";
  }

  get #byFate(): boolean {
    return this.#on.surviving || this.#on.extinct;
  }
}
