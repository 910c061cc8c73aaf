// All that runs on YouTube and on allowed sites until the reader turns to some comments. Then the background adds the
// rest, which takes several times as long to load.

import { YOUTUBE } from "../shared/features.ts";
import type { ToBackground } from "../shared/messages.ts";
import { likelyThreads } from "./comments/likely-threads.ts";
import { whenNearViewport } from "./comments/near-viewport.ts";
import { rememberSidePanelUse, sectionsToApproach, whenSidePanelIsUsed } from "./youtube/layout.ts";

const waiting = new AbortController();

function load(): void {
  waiting.abort();
  // After the extension is reloaded, this old script can no longer send messages.
  if (chrome.runtime?.id) chrome.runtime.sendMessage<ToBackground>({ type: "comments-near" });
}

const isYouTube = location.origin === YOUTUBE;
whenNearViewport(isYouTube ? sectionsToApproach : likelyThreads, waiting.signal, load);
if (isYouTube) {
  whenSidePanelIsUsed(waiting.signal, () => {
    rememberSidePanelUse();
    load();
  });
}
