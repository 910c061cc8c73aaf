// The panel as a page of its own, for `gistmark comments --html`.

import { Panel } from "./panel.ts";
import type { Reading } from "./reading.ts";

const data: Reading & { k: number } = JSON.parse(document.getElementById("gistmark-data")?.textContent ?? "");
const panel = new Panel(data.k, null);
panel.show(data);
document.getElementById("gistmark-report")?.append(panel.host);
