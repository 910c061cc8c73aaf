// Puts the right script into a tab after a click or a call from the comments loader, and into that tab's comment frames.

import type { PageKind, ToPage } from "../shared/messages.ts";
import { COMMENT_FRAME_ADDRESS, COMMENT_FRAME_SITE, runsByItself, YOUTUBE } from "../shared/sites.ts";

/** Null where no extension may run, such as the browser's own pages. */
export async function runInTab(tabId: number): Promise<PageKind | null> {
  const target = { tabId };
  const looked = chrome.scripting.executeScript({ target, func: lookAtPage, args: [COMMENT_FRAME_ADDRESS] });
  const page = (await looked.catch(() => []))[0]?.result;
  if (!page) return null;

  const kind = kindOf(page);
  if (kind !== "article" && !(await isServed(tabId))) {
    if (kind === "youtube") {
      await chrome.scripting.executeScript({ target, files: ["youtube-main-world.js"], world: "MAIN" });
    }
    await chrome.scripting.executeScript({ target, files: [`${kind}.js`] });
  }
  await runInCommentFrames(tabId);
  return { kind, url: page.url, historyUrl: page.historyUrl, commentFrame: page.commentFrame };
}

/** Allowing Disqus does not switch Gistmark on for every site that embeds it: the page around must be running it. */
export async function runInCommentFrames(tabId: number): Promise<void> {
  if (!(await chrome.permissions.contains({ origins: [COMMENT_FRAME_SITE] })) || !(await isServed(tabId))) return;
  const frames = await chrome.scripting.executeScript({
    target: { tabId, allFrames: true },
    func: () => location.href,
    // A lazy frame may never become idle.
    injectImmediately: true,
  });
  const frameIds = frames
    .filter((frame) => frame?.result?.startsWith(COMMENT_FRAME_ADDRESS))
    .map((frame) => frame.frameId);
  if (frameIds.length === 0) return;
  await chrome.scripting.executeScript({ target: { tabId, frameIds }, files: ["comments.js"] });
}

/** The shortcuts count as a click, so they also start Gistmark where it is not yet running. */
export async function stepInTab(tabId: number, by: 1 | -1): Promise<void> {
  if (!(await isServed(tabId))) await runInTab(tabId);
  // Nobody listens where Gistmark cannot run.
  await chrome.tabs.sendMessage<ToPage>(tabId, { type: "step", by }).catch(() => {});
}

function isServed(tabId: number): Promise<boolean> {
  return chrome.tabs.sendMessage<ToPage>(tabId, { type: "ping" }, { frameId: 0 }).then(Boolean, () => false);
}

function kindOf(page: ReturnType<typeof lookAtPage>): PageKind["kind"] {
  if (page.isHistory) return "history";
  if (new URL(page.url).origin === YOUTUBE) return "youtube";
  // Talk pages have comments, and so may the articles of other people's wikis.
  return page.isSubject && runsByItself(page.url) ? "article" : "comments";
}

/** Runs in the page, so it can use nothing from this file. */
function lookAtPage(frameAddress: string) {
  return {
    url: location.href,
    isHistory: document.body.matches(".mediawiki.action-history"),
    isSubject: document.body.matches(".mediawiki.ns-subject"),
    historyUrl:
      document.querySelector<HTMLAnchorElement>(".mediawiki #ca-history a, .mediawiki a#ca-history")?.href ?? null,
    commentFrame: document.querySelector(`iframe[src*="${frameAddress.replace("https:", "")}"]`) !== null,
  };
}
