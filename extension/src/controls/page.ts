// The frame of the extension's own pages: the popup, the options and the first-run page.

import { type Child, el, fill, logo } from "../overlay/dom.ts";
import { t } from "../overlay/text.ts";

export function heading(title: string, logoSize: number, ...beside: Child[]): HTMLElement {
  return el("header", {}, logo(logoSize), el("h1", {}, title), ...beside);
}

export function showPage(title: string, ...children: Child[]): void {
  document.title = title;
  document.documentElement.lang = t("language");
  fill(main(), ...children);
}

/** Tells assistive technology that the page has stopped rearranging itself. */
export function markReady(): void {
  main().removeAttribute("aria-busy");
}

function main(): HTMLElement {
  return document.querySelector("main") as HTMLElement;
}
