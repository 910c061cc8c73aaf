// Runs among YouTube's own scripts, the only place from which its configuration can be read.

import { CONFIG_ASKED, CONFIG_TOLD, type PageConfig } from "./events.ts";

interface YouTubeSettings {
  INNERTUBE_CONTEXT: Pick<PageConfig, "client">;
  SESSION_INDEX: string | number;
  DELEGATED_SESSION_ID: string;
}

declare const ytcfg:
  | { get?<Name extends keyof YouTubeSettings>(name: Name): YouTubeSettings[Name] | undefined }
  | undefined;

document.addEventListener(CONFIG_ASKED, () => {
  const settings = typeof ytcfg === "undefined" ? undefined : ytcfg;
  const config: PageConfig = {
    client: settings?.get?.("INNERTUBE_CONTEXT")?.client,
    account: settings?.get?.("SESSION_INDEX"),
    channel: settings?.get?.("DELEGATED_SESSION_ID"),
  };
  document.dispatchEvent(new CustomEvent(CONFIG_TOLD, { detail: JSON.stringify(config) }));
});
