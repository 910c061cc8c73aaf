// Runs in Disqus's frames, once allowed. It reads nothing: the background decides whether to inject the full script.

import type { ToBackground } from "../shared/messages.ts";

chrome.runtime.sendMessage<ToBackground>({ type: "comment-frame-loaded" });
