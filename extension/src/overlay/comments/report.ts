// The panel as a page of its own, for `gistmark comments --html`.

import { el, link } from "../dom.ts";
import { t } from "../text.ts";
import { Panel } from "./panel.ts";
import type { Reading } from "./reading.ts";
import { type SearchMarks, WordSearch } from "./search/by-words.ts";

const data: Reading & { k: number; marks: SearchMarks } = JSON.parse(
  document.getElementById("gistmark-data")?.textContent ?? "",
);
const panel = new Panel(data.k, null, ({ comments }) => {
  const words = new WordSearch(comments, data.marks);
  return async function* (asked) {
    yield words.search(asked);
  };
});
panel.show(data);
const { title, url } = data.summary;
const heading = el(
  "h1",
  { dir: "auto", style: "margin: 0; font-size: 22px; line-height: 1.3; overflow-wrap: anywhere" },
  link(url, { style: "color: inherit" }, title || t("untitledThread")),
);
document.getElementById("gistmark-report")?.append(heading, panel.host);
