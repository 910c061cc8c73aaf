// Times in a video: those that comments name, and those most discussed.

import { type Child, el, link } from "../dom.ts";
import { count, plural, t } from "../text.ts";
import type { View } from "./view.ts";

const MOST_MOMENTS = 5;
/** "1:05" and "1:02:03", but neither "10:30 pm" nor a part of a longer number. */
const TIMESTAMP = /(?<![\d:])((?:\d{1,2}:[0-5]\d|\d{1,3}):[0-5]\d)(?!:?\d|\s?[ap]\.?m\b)/i;
const VIDEO_ADDRESS = /^https:\/\/(www\.|m\.)?(youtube\.com|youtu\.be)\//;

function videoAddress({ summary }: View): string | null {
  return summary.url && VIDEO_ADDRESS.test(summary.url) ? summary.url : null;
}

function secondsOf(timestamp: string): number {
  return timestamp.split(":").reduce((seconds, part) => seconds * 60 + Number(part), 0);
}

function timestampOf(seconds: number): string {
  const clock = new Date(seconds * 1000).toISOString().slice("1970-01-01T".length, -".000Z".length);
  return clock.replace(/^(00:)?0?/, "");
}

function timeLink(view: View, timestamp: string, name: string): Child {
  const video = videoAddress(view);
  if (!video) return timestamp;
  const seconds = secondsOf(timestamp);
  const address = new URL(video);
  address.searchParams.set("t", `${seconds}s`);
  const onclick = (event: MouseEvent) => {
    const inNewTab = event.ctrlKey || event.metaKey || event.shiftKey;
    if (!inNewTab && view.page?.seek?.(seconds)) event.preventDefault();
  };
  const attributes = {
    class: "timestamp",
    "data-name": `${name}@${seconds}`,
    title: t("playFrom", timestamp),
    onclick,
  };
  return link(address.href, attributes, timestamp);
}

/** The text, with each timestamp a link into the video. */
export function withTimestamps(view: View, text: string, name: string): Child[] {
  return text.split(TIMESTAMP).map((part, index) => (index % 2 ? timeLink(view, part, name) : part));
}

export function drawMoments(view: View): Child {
  const moments = view.summary.moments.slice(0, MOST_MOMENTS).toSorted((a, b) => a.seconds - b.seconds);
  if (moments.length === 0) return null;
  const items = moments.map(({ seconds, label, members }) =>
    el(
      "li",
      { title: plural("momentMentions", members.length) },
      timeLink(view, timestampOf(seconds), "moment"),
      el("bdi", { class: "label" }, label),
      el("span", { class: "muted" }, `×${count(members.length)}`),
    ),
  );
  return el(
    "div",
    { class: "aside moments" },
    el("span", { class: "caption" }, t("mostDiscussed")),
    el("ul", {}, ...items),
  );
}
