/* Generated from extension/src/content/comment-frame.ts by `npm run build`. Do not edit. */
"use strict";
(() => {
  // src/content/comment-frame.ts
  chrome.runtime.sendMessage({ type: "comment-frame-loaded" });
})();
