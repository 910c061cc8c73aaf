// Times that comments name, as links into the video.

import { type Child, link } from "../dom.ts";
import { t } from "../text.ts";
import type { PanelView } from "./view.ts";

/** "1:05" and "1:02:03", but neither "10:30 pm" nor a part of a longer number. */
const TIMESTAMP = /(?<![\d:])((?:\d{1,2}:[0-5]\d|\d{1,3}):[0-5]\d)(?!:?\d|\s?[ap]\.?m\b)/i;
const VIDEO_ADDRESS = /^https:\/\/(www\.|m\.)?(youtube\.com|youtu\.be)\//;

export function videoAddress({ summary }: PanelView): string | null {
  return summary.url && VIDEO_ADDRESS.test(summary.url) ? summary.url : null;
}

function secondsOf(timestamp: string): number {
  return timestamp.split(":").reduce((seconds, part) => seconds * 60 + Number(part), 0);
}

export function timestampOf(seconds: number): string {
  const clock = new Date(seconds * 1000).toISOString().slice("1970-01-01T".length, -".000Z".length);
  return clock.replace(/^(00:)?0?/, "");
}

function timeLink(view: PanelView, timestamp: string, name: string): Child {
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
export function withTimestamps(view: PanelView, text: string, name: string): Child[] {
  return text.split(TIMESTAMP).map((part, index) => (index % 2 ? timeLink(view, part, name) : part));
}
