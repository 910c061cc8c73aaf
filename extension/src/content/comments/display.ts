// Keeps a page's panel and highlights in step, and avoids changing them while the user is reading them.

import { type Status, sampleSize } from "../../overlay/comments/header.ts";
import { Panel } from "../../overlay/comments/panel.ts";
import type { Reading } from "../../overlay/comments/reading.ts";
import { plural } from "../../overlay/text.ts";
import { watchSettings } from "../../shared/settings.ts";
import { reportStatus } from "../page.ts";
import { Highlights } from "./highlights.ts";
import { isRendered } from "./nodes.ts";
import { isOnScreen, scrollAround, scrollToElement, visibleBand } from "./scrolling.ts";
import { helperSearcher } from "./search.ts";

/** Picks shown for less time than this may be replaced even while the pointer rests on them. */
const GRACE_MS = 2500;
/** With less of the panel in the window, no pick can be seen. */
const PANEL_EDGE = 120;

/** The site-specific operations that the display needs. */
export interface CommentPage {
  find(id: string): HTMLElement | null;
  /** Puts the panel above the thread, unless it is there already, and says whether there was a place. */
  place(host: HTMLElement): boolean;
  /** Opens a comment that the site has cut short. */
  expand?(comment: HTMLElement): void;
  seek?(seconds: number): boolean;
}

export class Display {
  private readonly site: CommentPage;
  private readonly signal: AbortSignal;
  private readonly panel: Panel;
  private readonly highlights: Highlights;
  /** A reading that is held back until the reader scrolls away or asks for it. */
  private held: { reading: Reading; isAwaited: boolean; coming: number } | null = null;
  private graceEnd = 0;
  private status: Status = {};
  private mayFloat = false;
  private visited: string | null = null;

  constructor(site: CommentPage, k: number, signal: AbortSignal) {
    this.site = site;
    this.signal = signal;
    this.highlights = new Highlights(signal);
    this.panel = new Panel(
      k,
      { has: (id) => this.has(id), reveal: (id) => this.reveal(id), scrollTo: scrollToElement, seek: site.seek },
      (reading) => helperSearcher(reading, signal),
    );
    this.panel.onRedraw = () => {
      this.mark();
      this.report();
    };
    this.panel.onClose = () => this.allowFloating(false);
    this.panel.show(null);
    watchSettings((changed) => changed.k && this.panel.setK(changed.k), signal);
    const releaseIfFree = () => this.mayRelease() && this.release();
    addEventListener("scroll", releaseIfFree, { capture: true, passive: true, signal });
    document.addEventListener("visibilitychange", releaseIfFree, { signal });
    this.panel.host.addEventListener("pointerleave", releaseIfFree);
    signal.addEventListener("abort", () => this.panel.host.remove());
  }

  /**
   * Shows a reading if that does not change what the reader is looking at, and otherwise offers it. `isAwaited` marks
   * the result of work that the panel showed as in progress. `isDraft` marks a reading on words alone, which a refined
   * one of the same comments will follow.
   */
  offer(reading: Reading, isAwaited: boolean, isDraft = false): void {
    if (this.signal.aborted) return;
    const isFirst = !this.panel.reading;
    if (isFirst) this.graceEnd = performance.now() + GRACE_MS;
    const { total, stated_total } = reading.summary;
    const isGrowing = !isAwaited && Boolean(this.status.activity);
    const coming = isGrowing ? (stated_total ?? total) : isDraft ? total : 0;
    this.held = { reading, isAwaited, coming };
    if (isFirst || this.mayRelease()) this.release();
    else this.panel.header.offerUpdate(() => this.release());
  }

  /** Shows the reading that is held back, if any. */
  release(): void {
    if (!this.held) return;
    const { reading, coming } = this.held;
    const { host } = this.panel;
    const before = host.getBoundingClientRect();
    this.held = null;
    this.panel.show(reading.summary.total > 0 ? reading : null, coming);
    this.place();
    // Scroll anchoring is off on some pages, so a change of height above the viewport would move the text.
    const band = visibleBand(host);
    const isReadingThread = before.top < band.top && before.bottom < (band.top + band.bottom) / 2;
    if (isReadingThread) scrollAround(host, host.getBoundingClientRect().bottom - before.bottom);
  }

  showStatus(status: Status): void {
    if (this.signal.aborted) return;
    this.status = status;
    this.panel.header.showStatus(status);
    this.place();
    this.report();
  }

  /** A panel with no thread to stand above appears only for a reader who asked. */
  allowFloating(allowed: boolean): void {
    this.mayFloat = allowed;
    this.place();
  }

  /** Updates the display after the page added, removed or moved comments. */
  refresh(): void {
    this.place();
    this.mark();
  }

  /** Goes to the next or the previous pick. Past either end lies the panel. */
  step(by: 1 | -1): void {
    const stops = [null, ...this.panel.picks.map(({ id }) => id)];
    const here = Math.max(stops.indexOf(this.visited), 0);
    this.reveal(stops.at((here + by) % stops.length) ?? null);
  }

  private has(id: string): boolean {
    const element = this.site.find(id);
    return element !== null && isRendered(element);
  }

  private reveal(id: string | null): void {
    this.visited = id;
    const element = id !== null && this.has(id) && this.site.find(id);
    if (element) {
      this.site.expand?.(element);
      this.highlights.reveal(element);
    } else if (id === null) this.panel.focus();
    else this.panel.showWhole(id);
  }

  private mark(): void {
    const ranks = new Map<Element, number>();
    for (const [place, { id }] of this.panel.picks.entries()) {
      const element = this.site.find(id);
      if (element) ranks.set(element, place + 1);
    }
    this.highlights.set(ranks);
  }

  private mayRelease(): boolean {
    if (!this.held) return false;
    const { panel } = this;
    const seen = this.highlights.elements.filter((element) => isOnScreen(element));
    const seesPanel = isOnScreen(panel.host, PANEL_EDGE);
    if (document.hidden || (!seesPanel && seen.length === 0)) return true;

    const isAtPick = seen.some((element) => this.visited !== null && element === this.site.find(this.visited));
    if (seesPanel && panel.isInUse) return false;
    if (panel.isPointedAt && performance.now() > this.graceEnd) return false;
    return panel.looksLike(this.held.reading) || (this.held.isAwaited && !isAtPick);
  }

  private place(): void {
    if (this.signal.aborted) return;
    const { host } = this.panel;
    const hasNews = Boolean(this.panel.reading || this.status.notice);
    const isPlaced = (hasNews || Boolean(this.status.activity)) && this.site.place(host);
    // Once placed above a thread, the panel hides with it, so that it never covers a full-screen video.
    if (isPlaced) this.mayFloat = false;
    const floats = !isPlaced && hasNews && this.mayFloat && !this.status.popupOnly;
    host.toggleAttribute("data-floating", floats);
    if (floats && host.parentNode !== document.body) document.body.append(host);
    if (!isPlaced && !floats) host.remove();
  }

  private report(): void {
    const { activity, notice = "", failed } = this.status;
    const summary = this.panel.reading?.summary;
    if (failed) reportStatus("failed", notice);
    else if (activity) reportStatus("working", activity);
    else if (summary?.total) {
      const sample = sampleSize(summary.total, summary.stated_total);
      reportStatus("done", plural("picksShown", this.panel.picks.length, sample));
    } else if (notice) reportStatus("empty", notice);
  }
}
