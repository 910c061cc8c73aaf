/* Generated from extension/src/content/youtube/main-world.ts by `npm run build`. Do not edit. */
"use strict";
(() => {
  // src/content/youtube/events.ts
  var CONFIG_ASKED = "gistmark-config-asked";
  var CONFIG_TOLD = "gistmark-config-told";

  // src/content/youtube/main-world.ts
  document.addEventListener(CONFIG_ASKED, () => {
    const settings = typeof ytcfg === "undefined" ? void 0 : ytcfg;
    const config = {
      client: settings?.get?.("INNERTUBE_CONTEXT")?.client,
      account: settings?.get?.("SESSION_INDEX"),
      channel: settings?.get?.("DELEGATED_SESSION_ID")
    };
    document.dispatchEvent(new CustomEvent(CONFIG_TOLD, { detail: JSON.stringify(config) }));
  });
})();
