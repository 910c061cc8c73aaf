// A browser paints the rows before the page is parsed, and they would then jump to make room for the labels.

import { el } from "../../overlay/dom.ts";
import { getSettings } from "../../shared/settings.ts";

// An animation, so that a page that loads slowly shows its rows after a second whatever happens.
const HIDE_ROWS = `
  @keyframes gm-hide-rows { from, to { visibility: hidden; } }
  #mw-history-compare, #mw-history-compare ~ * { animation: gm-hide-rows 1s; }
`;

/** Calls `start` once the page is parsed, and hides the rows until it has reserved space for the labels. */
export function startHidden(start: () => void): void {
  if (document.readyState !== "loading") {
    start();
    return;
  }
  const style = document.documentElement.appendChild(el("style"));
  // Only text set this way passes a page's content security policy in Firefox.
  style.textContent = HIDE_ROWS;
  getSettings().then(({ enabled }) => enabled || style.remove());
  document.addEventListener("DOMContentLoaded", () => {
    start();
    // Starting waits for the settings too, and the answers come in order.
    getSettings().finally(() => style.remove());
  });
}
