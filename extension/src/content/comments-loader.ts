// All that runs on YouTube and on allowed sites until the reader nears some comments. Then the background adds the
// rest, which takes several times as long to load.

import { YOUTUBE } from "../shared/features.ts";
import type { ToBackground } from "../shared/messages.ts";
import { likelyThreads } from "./comments/likely-threads.ts";
import { whenNearViewport } from "./comments/near-viewport.ts";
import { currentVideo, sectionSelector } from "./youtube/watch-page.ts";

function sections(): Iterable<Element> {
  if (location.origin !== YOUTUBE) return likelyThreads();
  const video = currentVideo();
  return video ? document.querySelectorAll(sectionSelector(video)) : [];
}

whenNearViewport(sections, new AbortController().signal, () => {
  // After a reload of the extension, this copy has nobody to tell.
  if (chrome.runtime?.id) chrome.runtime.sendMessage<ToBackground>({ type: "comments-near" });
});
