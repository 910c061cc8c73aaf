// Comments on YouTube, which goes from video to video without loading a page.

import { t } from "../../overlay/text.ts";
import { Display } from "../comments/display.ts";
import { commentFeature, type PendingSession } from "../comments/session.ts";
import { reportStatus, servePage } from "../page.ts";
import { currentVideo, sectionsToApproach, wasSidePanelUsed, whenSidePanelIsUsed } from "./layout.ts";
import { RecentVideos } from "./recent-videos.ts";
import { VideoReader } from "./video-reader.ts";
import { WatchPage } from "./watch-page.ts";

function prepare(recent: RecentVideos, signal: AbortSignal): PendingSession | null {
  const video = currentVideo();
  if (!video) return null;
  return {
    sections: sectionsToApproach,
    whenWanted(waiting, begin) {
      // Showing what is already read needs no helper, so it need not wait for the reader.
      if (recent.isRead(video) || wasSidePanelUsed(video)) begin();
      else whenSidePanelIsUsed(waiting, begin);
    },
    begin(k) {
      const page = new WatchPage(video);
      const display = new Display(page, k, signal);
      page.watch(signal, () => display.refresh());
      new VideoReader(page, display, recent.open(video), signal).start();
      return { display };
    },
  };
}

const feature = commentFeature(prepare.bind(null, new RecentVideos()));
const checkVideo = servePage({
  ...feature,
  identity: currentVideo,
  wake: () => (currentVideo() ? feature.wake?.() : reportStatus("empty", t("openAVideo"))),
});
document.addEventListener("yt-navigate-start", checkVideo);
document.addEventListener("yt-navigate-finish", checkVideo);
