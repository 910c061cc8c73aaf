// The toolbar icon's badge shows how far a tab's newest job has come.

import { isDelay, type Progress } from "../shared/messages.ts";

const WORKING = "…";
const badges = new Set<Badge>();

export class Badge {
  private readonly tab: number | undefined;
  private text = WORKING;

  constructor(tab: number | undefined) {
    this.tab = tab;
    badges.add(this);
    this.paint();
  }

  show({ stage, done, total }: Progress): void {
    const text = total && !isDelay(stage) ? `${Math.min(99, Math.floor((100 * done) / total))}%` : WORKING;
    if (text === this.text) return;
    this.text = text;
    this.paint();
  }

  remove(): void {
    badges.delete(this);
    this.paint();
  }

  private paint(): void {
    if (this.tab === undefined) return;
    const text = [...badges].findLast((badge) => badge.tab === this.tab)?.text ?? "";
    // The tab may have closed.
    chrome.action.setBadgeText({ tabId: this.tab, text }).catch(() => {});
  }
}

export function colourBadge(): void {
  chrome.action.setBadgeBackgroundColor({ color: "#ffd75e" });
  chrome.action.setBadgeTextColor({ color: "#123832" });
}
