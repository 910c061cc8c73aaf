// Wires the browser's events to their handlers. The browser may stop this script whenever no helper is running,
// so every listener is added at once and nothing is remembered.

import { JOB_PORT, type ToBackground, type ToPage } from "../shared/messages.ts";
import { registerAllowedSites } from "./allowed.ts";
import { colourBadge } from "./badge.ts";
import { runInCommentFrames, runInTab } from "./inject.ts";
import { acceptJob, checkHelper } from "./jobs.ts";
import { isOwnPage } from "./senders.ts";

colourBadge();

chrome.runtime.onConnect.addListener((port) => {
  if (port.name === JOB_PORT) acceptJob(port);
});

chrome.runtime.onMessage.addListener((message: ToBackground, sender, answer) => {
  handle(message, sender).then(answer, () => answer(null));
  return true; // The answer comes later.
});

async function handle(message: ToBackground, sender: chrome.runtime.MessageSender): Promise<unknown> {
  if (message.type === "comment-frame-loaded") return sender.tab?.id && runInCommentFrames(sender.tab.id);
  if (!isOwnPage(sender)) return null;
  return message.type === "check-helper" ? checkHelper(message.afresh) : runInTab(message.tab);
}

chrome.commands.onCommand.addListener((command, tab) => {
  if (tab?.id === undefined) return;
  const step: ToPage = { type: "step", by: command === "next-pick" ? 1 : -1 };
  // Most tabs have nobody listening.
  chrome.tabs.sendMessage(tab.id, step).catch(() => {});
});

chrome.permissions.onRemoved.addListener(registerAllowedSites);
chrome.permissions.onAdded.addListener(async () => {
  await registerAllowedSites();
  // The browser's question may have closed the popup that asked it.
  const [tab] = await chrome.tabs.query({ active: true, lastFocusedWindow: true });
  if (tab?.id !== undefined) await runInCommentFrames(tab.id);
});

chrome.runtime.onInstalled.addListener(({ reason }) => {
  registerAllowedSites();
  if (reason === "install") chrome.tabs.create({ url: "welcome.html" });
});
