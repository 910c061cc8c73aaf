// The panel as a page of its own, for `gistmark comments --html`.

import { el, link } from "../dom.ts";
import { t } from "../text.ts";
import { Panel } from "./panel.ts";
import type { Reading } from "./reading.ts";

const data: Reading & { k: number } = JSON.parse(document.getElementById("gistmark-data")?.textContent ?? "");
const panel = new Panel(data.k, null);
panel.show(data);
const { title, url } = data.summary;
const heading = el(
  "h1",
  { dir: "auto", style: "margin: 0; font-size: 22px; line-height: 1.3; overflow-wrap: anywhere" },
  link(url, { style: "color: inherit" }, title || t("untitledThread")),
);
document.getElementById("gistmark-report")?.append(heading, panel.host);
