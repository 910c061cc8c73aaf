// The page that `gistmark changes --html` writes.

import type { ChangeSummary } from "../../contract/history.ts";
import { el, logo, shadowHost } from "../dom.ts";
import panelCss from "../history/panel.css";
import reportCss from "../history/report.css";
import { t } from "../text.ts";
import changesCss from "./changes.css";
import { ChangesView } from "./view.ts";

const summary: ChangeSummary = JSON.parse(document.getElementById("gistmark-data")?.textContent ?? "");
const view = new ChangesView({ review: 10, changes: 500 });
view.show(summary);
const { host, root } = shadowHost(panelCss + reportCss + changesCss);
root.append(
  el("h1", {}, logo(28), el("bdi", {}, summary.title)),
  el("section", { class: "card panel" }, el("h2", { class: "bar" }, t("changesTitle")), view.element),
);
document.getElementById("gistmark-report")?.append(host);
