// Checks who sent a message. Pages cannot reach the background, and a content script is limited to its own site.

import { FEATURES } from "../shared/features.ts";
import type { Task } from "../shared/tasks.ts";

type Sender = chrome.runtime.MessageSender;

/** The popup, the options or the first-run page. */
export function isOwnPage(sender: Sender): boolean {
  return sender.url?.startsWith(chrome.runtime.getURL("")) ?? false;
}

export function mayRun(sender: Sender, task: Task): boolean {
  if (isOwnPage(sender)) return task === "clear-cache";
  const { tab, origin = "" } = sender;
  const mayAsk = FEATURES.filter(
    ({ page, needsOrigin }) => (page.origin ?? origin) === origin && (!needsOrigin || /^https?:/.test(origin)),
  );
  return tab !== undefined && mayAsk.some(({ tasks }) => tasks.includes(task));
}
