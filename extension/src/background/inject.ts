// Puts the script of a page's feature into its tab, and the comments' script into that tab's comment frames.

import { COMMENT_FRAMES, type CommentFrame, FEATURES, type PageFeature } from "../shared/features.ts";
import type { PageKind, ToPage } from "../shared/messages.ts";

/**
 * Runs the first of the features that is for the tab's page.
 * Null where none is, or where no extension may run, such as the browser's own pages.
 */
export async function runInTab(tabId: number, features = FEATURES): Promise<PageKind | null> {
  const target = { tabId };
  const looked = chrome.scripting.executeScript({ target, func: inspectPage, args: [features, COMMENT_FRAMES] });
  const page = (await looked.catch(() => []))[0]?.result;
  const feature = features.find(({ name }) => page?.matching.includes(name));
  if (!page || !feature) return null;

  const { name, mainWorldScript } = feature;
  if (!(await isServed(tabId, name))) {
    if (mainWorldScript) {
      await chrome.scripting.executeScript({ target, files: [`${name}-main-world.js`], world: "MAIN" });
    }
    await chrome.scripting.executeScript({ target, files: [`${name}.js`] });
  }
  await runInCommentFrames(tabId);
  return { feature: name, url: page.url, link: page.links[name] ?? null, commentFrame: page.commentFrame };
}

/** Called by the comments loader. The reader did not ask for anything, so no other feature may start. */
export function runNearComments(tabId: number): Promise<PageKind | null> {
  return runInTab(
    tabId,
    FEATURES.filter(({ automatic }) => automatic?.when === "near-comments"),
  );
}

/** Allowing a provider does not switch Gistmark on for every site that embeds it: the page around must be running it. */
export async function runInCommentFrames(tabId: number): Promise<void> {
  const isAllowed = await Promise.all(
    COMMENT_FRAMES.map(({ site }) => chrome.permissions.contains({ origins: [site] })),
  );
  const allowed = COMMENT_FRAMES.filter((_, place) => isAllowed[place]);
  if (allowed.length === 0 || !(await isServed(tabId))) return;
  const frames = await chrome.scripting.executeScript({
    target: { tabId, allFrames: true },
    func: () => location.href,
    // A lazy frame may never become idle.
    injectImmediately: true,
  });
  const frameIds = frames
    .filter((frame) => allowed.some(({ address }) => frame?.result?.startsWith(address)))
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

/** Whether this feature, or without a name any feature, runs in the tab. */
function isServed(tabId: number, feature?: string): Promise<boolean> {
  return chrome.tabs.sendMessage<ToPage>(tabId, { type: "ping", feature }, { frameId: 0 }).then(Boolean, () => false);
}

/** Runs in the page, so it can use nothing from this file. */
function inspectPage(features: PageFeature[], frames: CommentFrame[]) {
  const matching = features.filter(
    ({ page: { origin = location.origin, body = "*" } }) => origin === location.origin && document.body.matches(body),
  );
  const linkOf = ({ popup: { link } }: PageFeature) =>
    link && document.querySelector<HTMLAnchorElement>(link.selector)?.href;
  const isEmbedded = ({ address, mount }: CommentFrame) =>
    document.querySelector(`${mount}, iframe[src*="${address.replace("https:", "")}"]`);
  return {
    url: location.href,
    matching: matching.map(({ name }) => name),
    links: Object.fromEntries(matching.map((feature) => [feature.name, linkOf(feature)])),
    commentFrame: frames.find(isEmbedded)?.id ?? null,
  };
}
