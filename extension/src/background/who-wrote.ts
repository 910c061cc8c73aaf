// "Who wrote this?" in the context menu of selected text, and as a shortcut. Either counts as a click on the page.

import { FEATURES, WIKIMEDIA } from "../shared/features.ts";
import type { ToPage } from "../shared/messages.ts";
import { getSettings } from "../shared/settings.ts";
import { runInTab } from "./inject.ts";

/** The name of the command and of the menu's entry. */
export const WHO_WROTE = "who-wrote";

/** A menu can go only by the address. These are MediaWiki's usual forms: https://www.mediawiki.org/wiki/Manual:Short_URL */
const WIKI_ADDRESSES = [...WIKIMEDIA.map((site) => `${site}/*`), "*://*/*wiki/*", "*://*/w/*", "*://*/*index.php*"];

/** The entry is there while Gistmark is on. The lock keeps two quick changes from adding it twice. */
export async function updateMenu(): Promise<void> {
  await navigator.locks.request("menu", async () => {
    await chrome.contextMenus.removeAll();
    if (!(await getSettings()).enabled) return;
    chrome.contextMenus.create({
      id: WHO_WROTE,
      title: chrome.i18n.getMessage("articleMenu"),
      contexts: ["selection"],
      documentUrlPatterns: WIKI_ADDRESSES,
    });
  });
}

/** This also serves the pages of a wiki on which the toolbar button picks comments. */
export async function askWhoWrote(tabId: number): Promise<void> {
  const article = FEATURES.filter(({ name }) => name === "article");
  const onAnyPage = article.map((feature) => ({ ...feature, page: { body: ".mediawiki.action-view" } }));
  if (await runInTab(tabId, onAnyPage)) await chrome.tabs.sendMessage<ToPage>(tabId, { type: "who-wrote" });
}
