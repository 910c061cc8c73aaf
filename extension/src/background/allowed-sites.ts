// Makes Gistmark run by itself on the sites that the reader allowed.

import { automaticScripts, COMMENT_FRAMES } from "../shared/features.ts";
import { allowedSites } from "../shared/sites.ts";

/** Updates the registered scripts to match the permissions. The lock keeps two quick changes from interleaving. */
export async function registerAllowedSites(): Promise<void> {
  await navigator.locks.request("register", async () => {
    const wanted = scriptsFor(await allowedSites());
    await chrome.scripting.unregisterContentScripts();
    if (wanted.length > 0) await chrome.scripting.registerContentScripts(wanted);
  });
}

function scriptsFor(allowed: string[]): chrome.scripting.RegisteredContentScript[] {
  const frames = COMMENT_FRAMES.filter(({ site }) => allowed.includes(site));
  const sites = allowed.filter((pattern) => !frames.some(({ site }) => site === pattern));
  return [
    ...automaticScripts(sites.map((pattern) => pattern.replace(/\/\*$/, ""))),
    ...frames.map(({ id, address }) => ({ id, js: ["comment-frame.js"], matches: [`${address}*`], allFrames: true })),
  ];
}
