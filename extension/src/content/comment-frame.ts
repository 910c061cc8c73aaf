// Runs in Disqus's frames, once allowed. It reads nothing: the background decides whether the page around wants more.

import type { ToBackground } from "../shared/messages.ts";

chrome.runtime.sendMessage<ToBackground>({ type: "comment-frame-loaded" });
