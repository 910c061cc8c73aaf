// Comments on YouTube, which goes from video to video without loading a page.

import { t } from "../../overlay/text.ts";
import { Display } from "../comments/display.ts";
import { commentFeature, type PendingSession } from "../comments/session.ts";
import { reportStatus, servePage } from "../page.ts";
import { VideoReader } from "./video-reader.ts";
import { currentVideo, sectionSelector, WatchPage } from "./watch-page.ts";

function prepare(signal: AbortSignal): PendingSession | null {
  const video = currentVideo();
  if (!video) return null;
  return {
    sections: () => document.querySelectorAll(sectionSelector(video)),
    begin(k) {
      const page = new WatchPage(video);
      const display = new Display(page, k, signal);
      page.watch(signal, () => display.refresh());
      new VideoReader(page, display, signal).read();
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
