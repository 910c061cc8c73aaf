// Who may ask for what. Pages cannot reach the background at all; these rules also hold a content script to its site.

import { YOUTUBE } from "../shared/sites.ts";
import type { Task } from "../shared/tasks.ts";

type Sender = chrome.runtime.MessageSender;

/** The popup, the options or the first-run page. */
export function isOwnPage(sender: Sender): boolean {
  return sender.url?.startsWith(chrome.runtime.getURL("")) ?? false;
}

export function mayRun(sender: Sender, task: Task): boolean {
  const inPage = sender.tab !== undefined && !isOwnPage(sender);
  switch (task) {
    case "comments":
    case "rerank":
      return inPage;
    case "youtube":
      return sender.origin === YOUTUBE;
    case "rows":
    case "overview":
    case "find":
      // The cache is filed by origin, which a sandboxed page or a local file lacks.
      return inPage && /^https?:/.test(sender.origin ?? "");
    case "clear-cache":
      return isOwnPage(sender);
    default:
      return false;
  }
}
