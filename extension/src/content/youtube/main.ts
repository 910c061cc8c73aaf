// Comments on YouTube, which goes from video to video without loading a page.

import { t } from "../../overlay/text.ts";
import { Display } from "../comments/display.ts";
import { commentFeature, type Waiting } from "../comments/session.ts";
import { reportStatus, servePage } from "../page.ts";
import { Pager } from "./pager.ts";
import { currentVideo, sectionSelector, WatchPage } from "./watch-page.ts";

function prepare(signal: AbortSignal): Waiting | null {
  const video = currentVideo();
  if (!video) return null;
  return {
    signs: () => document.querySelectorAll(sectionSelector(video)),
    begin(k) {
      const page = new WatchPage(video);
      const display = new Display(page, k, signal);
      page.watch(signal, () => display.refresh());
      new Pager(page, display, signal).read();
      return { display };
    },
  };
}

const feature = commentFeature(prepare);
const checkVideo = servePage({
  ...feature,
  identity: currentVideo,
  wake: () => (currentVideo() ? feature.wake?.() : reportStatus("empty", t("openAVideo"))),
});
document.addEventListener("yt-navigate-start", checkVideo);
document.addEventListener("yt-navigate-finish", checkVideo);
