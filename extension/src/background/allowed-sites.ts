// Makes Gistmark run by itself on the sites that the reader allowed.

import { allowedSites, COMMENT_FRAME_ADDRESS, COMMENT_FRAME_SITE, YOUTUBE } from "../shared/sites.ts";

const HISTORY_PATH = "*action=history*";

/** Brings the registered scripts in line with the permissions. The lock keeps two quick changes from interleaving. */
export async function registerAllowedSites(): Promise<void> {
  await navigator.locks.request("register", async () => {
    const wanted = scriptsFor(await allowedSites());
    await chrome.scripting.unregisterContentScripts();
    if (wanted.length > 0) await chrome.scripting.registerContentScripts(wanted);
  });
}

function scriptsFor(allowed: string[]): chrome.scripting.RegisteredContentScript[] {
  const sites = allowed.filter((pattern) => pattern !== COMMENT_FRAME_SITE);
  const histories = sites.map((pattern) => pattern.replace(/\*$/, HISTORY_PATH));
  const frames = allowed.includes(COMMENT_FRAME_SITE) ? [`${COMMENT_FRAME_ADDRESS}*`] : [];
  const scripts: chrome.scripting.RegisteredContentScript[] = [
    {
      id: "comments-loader",
      js: ["comments-loader.js"],
      matches: sites,
      excludeMatches: [...histories, `${YOUTUBE}/*`],
    },
    { id: "history", js: ["history.js"], matches: histories, runAt: "document_start" },
    { id: "comment-frame", js: ["comment-frame.js"], matches: frames, allFrames: true },
  ];
  return scripts.filter((script) => script.matches?.length);
}
