// The toolbar icon's badge shows how far a tab's newest job has come.

import { isDelay, type Progress } from "../shared/messages.ts";

const WORKING = "…";

export class Badges {
  /** By job, oldest first. */
  readonly #shown = new Map<string, { tab: number; text: string }>();

  constructor() {
    chrome.action.setBadgeBackgroundColor({ color: "#ffd75e" });
    chrome.action.setBadgeTextColor({ color: "#123832" });
  }

  add(job: string, tab: number | undefined): void {
    if (tab === undefined) return;
    this.#shown.set(job, { tab, text: WORKING });
    this.#paint(tab);
  }

  show(job: string, { stage, done, total }: Progress): void {
    const badge = this.#shown.get(job);
    const text = total && !isDelay(stage) ? `${Math.min(99, Math.floor((100 * done) / total))}%` : WORKING;
    if (!badge || text === badge.text) return;
    badge.text = text;
    this.#paint(badge.tab);
  }

  remove(job: string): void {
    const badge = this.#shown.get(job);
    this.#shown.delete(job);
    if (badge) this.#paint(badge.tab);
  }

  #paint(tabId: number): void {
    const text = [...this.#shown.values()].findLast(({ tab }) => tab === tabId)?.text ?? "";
    // The tab may have closed.
    chrome.action.setBadgeText({ tabId, text }).catch(() => {});
  }
}
