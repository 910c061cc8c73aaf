// The first-run page: confirms the connection to the helper, and says where Gistmark works.

import { HelperNotice } from "../controls/helper-notice.ts";
import { heading, markReady, showPage } from "../controls/page.ts";
import { el, svg } from "../overlay/dom.ts";
import { type TextKey, t } from "../overlay/text.ts";

const SKETCHES = {
  video: "M6 5h12a3 3 0 0 1 3 3v8a3 3 0 0 1-3 3H6a3 3 0 0 1-3-3V8a3 3 0 0 1 3-3zM10 9l5 3-5 3z",
  thread: "M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-6l-5 4v-4H6a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3zM8 9h8M8 12.5h5",
  history: "M7 3v18M7 17c6 0 10-1 10-7M17 10a2.5 2.5 0 1 0 0-5 2.5 2.5 0 0 0 0 5z",
};

function use(sketch: string, title: TextKey, help: TextKey): HTMLElement {
  return el(
    "div",
    { class: "item use" },
    svg("svg", { viewBox: "0 0 24 24", "aria-hidden": true }, svg("path", { d: sketch })),
    el("div", {}, el("h3", {}, t(title)), el("p", { class: "muted" }, t(help))),
  );
}

const helper = new HelperNotice();
const uses = el(
  "div",
  { class: "card" },
  use(SKETCHES.video, "welcomeVideo", "welcomeVideoHelp"),
  use(SKETCHES.thread, "welcomePage", "welcomePageHelp"),
  use(SKETCHES.history, "welcomeHistory", "welcomeHistoryHelp"),
);
showPage(
  t("welcomeTitle"),
  heading(t("welcomeTitle"), 40),
  el("p", { class: "lead muted" }, t("extensionDescription")),
  helper.element,
  el("section", {}, el("h2", {}, t("welcomeUses")), uses),
);
helper.check(true).then(markReady);
