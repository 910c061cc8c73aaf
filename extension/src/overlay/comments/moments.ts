// The moments of a video that comments name most often.

import type { Moment } from "../../contract/comments.ts";
import { el } from "../dom.ts";
import { plural, t } from "../text.ts";
import { drawQuotes } from "./quotes.ts";
import { timestampOf, withTimestamps } from "./timestamps.ts";
import { opener, type PanelView, unfolder } from "./view.ts";

function drawMoment(view: PanelView, { seconds, label, members }: Moment): HTMLElement {
  const name = `moment:${seconds}`;
  const timestamp = timestampOf(seconds);
  return el(
    "li",
    { class: "entry moment" },
    el("span", { class: "pill" }, ...withTimestamps(view, timestamp, name)),
    el(
      "div",
      {},
      label && el("p", { class: "text", dir: "auto" }, label),
      el(
        "div",
        { class: "byline" },
        unfolder(
          view,
          name,
          { class: "inline", "data-name": `naming:${name}` },
          plural("momentMentions", members.length),
        ),
      ),
    ),
    opener(view, name, t("openMoment", timestamp)),
    view.unfolded.has(name) && el("div", { class: "details" }, drawQuotes(view, members, name)),
  );
}

export function drawMoments(view: PanelView): HTMLElement {
  return el("ul", { class: "entries" }, ...view.summary.moments.map((moment) => drawMoment(view, moment)));
}
