// Lets the page's own radio buttons choose the overview's period.

import { el, shadowHost } from "../../overlay/dom.ts";
import type { Period } from "../../overlay/history/period.ts";
import { t } from "../../overlay/text.ts";
import type { OverviewSection } from "./overview-section.ts";

const CSS = ":host { display: inline-block; vertical-align: middle; } .button { margin: 4px 8px; }";

/** An open overview follows the radio buttons. A closed one waits for a button, as most choices are meant for Compare. */
export function followCompareForm(form: HTMLElement, overview: OverviewSection, signal: AbortSignal): void {
  function follow({ target }: Event): void {
    if (overview.isOpen && (target as Element).matches("[type=radio]")) overview.choose(chosenPeriod(form));
  }

  function summarize(): void {
    overview.choose(chosenPeriod(form));
    overview.toggle(true);
    overview.button.focus();
    overview.button.scrollIntoView({ block: "center" });
  }

  form.addEventListener("change", follow, { signal });
  for (const compare of form.querySelectorAll(".mw-history-compareselectedversions-button")) {
    const { host, root } = shadowHost(CSS, "span");
    root.append(el("button", { type: "button", class: "button", onclick: summarize }, t("historySummarizeSelected")));
    compare.after(host);
    signal.addEventListener("abort", () => host.remove());
  }
}

export function chosenPeriod(form: HTMLElement): Period | null {
  // In the page's order, which is newest first.
  const [newer, older] = form.querySelectorAll<HTMLInputElement>("input:is([name=diff], [name=oldid]):checked");
  return newer && older ? { start: Number(older.value), end: Number(newer.value) } : null;
}
