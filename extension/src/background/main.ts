// Connects the browser's events to their handlers. The browser may stop this script whenever no helper is running, so
// every listener is added at once and no state is kept.

import { JOB_PORT, type ToBackground } from "../shared/messages.ts";
import { getSettings, watchSettings } from "../shared/settings.ts";
import { registerAllowedSites } from "./allowed-sites.ts";
import { runInCommentFrames, runInTab, runNearComments, stepInTab } from "./inject.ts";
import { JobRouter } from "./jobs.ts";
import { isOwnPage } from "./senders.ts";
import { askWhoWrote, updateMenu, WHO_WROTE } from "./who-wrote.ts";

const router = new JobRouter();

chrome.runtime.onConnect.addListener((port) => {
  if (port.name === JOB_PORT) router.acceptJob(port);
});

chrome.runtime.onMessage.addListener((message: ToBackground, sender, answer) => {
  handle(message, sender).then(answer, () => answer(null));
  return true; // Keeps the channel open for an asynchronous reply.
});

async function handle(message: ToBackground, sender: chrome.runtime.MessageSender): Promise<unknown> {
  const tab = sender.tab?.id ?? chrome.tabs.TAB_ID_NONE;
  switch (message.type) {
    case "check-helper":
      return isOwnPage(sender) ? router.checkHelper(message.afresh) : null;
    case "run-in-tab":
      return isOwnPage(sender) ? runInTab(message.tab) : null;
    case "comments-near":
      // A job is about to come, so the helper can start while the script loads.
      if ((await getSettings()).enabled) router.checkHelper(false);
      return runNearComments(tab);
    case "comment-frame-loaded":
      return runInCommentFrames(tab);
  }
}

chrome.commands.onCommand.addListener((command, tab) => {
  if (tab?.id === undefined) return;
  if (command === WHO_WROTE) askWhoWrote(tab.id);
  else stepInTab(tab.id, command === "next-pick" ? 1 : -1);
});

chrome.contextMenus.onClicked.addListener((_, tab) => {
  if (tab?.id !== undefined) askWhoWrote(tab.id);
});
chrome.runtime.onStartup.addListener(updateMenu);
watchSettings((changed) => "enabled" in changed && updateMenu());

chrome.permissions.onRemoved.addListener(registerAllowedSites);
chrome.permissions.onAdded.addListener(async () => {
  await registerAllowedSites();
  // The permission prompt may have closed the popup that opened it.
  const [tab] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
  if (tab?.id !== undefined) await runInCommentFrames(tab.id);
});

chrome.runtime.onInstalled.addListener(({ reason }) => {
  registerAllowedSites();
  updateMenu();
  if (reason === "install") chrome.tabs.create({ url: "welcome.html" });
});
