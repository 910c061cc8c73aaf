// Runs among YouTube's own scripts, the only place from which its configuration can be read.

import { CLIENT_ASKED, CLIENT_TOLD } from "./events.ts";

declare const ytcfg: { get?(name: "INNERTUBE_CONTEXT"): { client?: object } | undefined } | undefined;

document.addEventListener(CLIENT_ASKED, () => {
  const client = typeof ytcfg === "undefined" ? undefined : ytcfg.get?.("INNERTUBE_CONTEXT")?.client;
  document.dispatchEvent(new CustomEvent(CLIENT_TOLD, { detail: JSON.stringify(client ?? {}) }));
});
