/* Generated from extension/src/content/youtube/main-world.ts by `npm run build`. Do not edit. */
"use strict";
(() => {
  // src/content/youtube/events.ts
  var CLIENT_ASKED = "gistmark-client-asked";
  var CLIENT_TOLD = "gistmark-client-told";

  // src/content/youtube/main-world.ts
  document.addEventListener(CLIENT_ASKED, () => {
    const client = typeof ytcfg === "undefined" ? void 0 : ytcfg.get?.("INNERTUBE_CONTEXT")?.client;
    document.dispatchEvent(new CustomEvent(CLIENT_TOLD, { detail: JSON.stringify(client ?? {}) }));
  });
})();
