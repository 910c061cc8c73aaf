// YouTube's rendered page. It keeps old videos' comments around and reuses their elements, so only links are trusted.

import type { CommentPage } from "../comments/display.ts";
import { isRendered } from "../comments/nodes.ts";
import { isOnScreen } from "../comments/scrolling.ts";
import { commentSection, isShort } from "./layout.ts";

const COMMENT = "ytd-comment-view-model";
const TIME_LINK = `${COMMENT} #published-time-text a[href]`;
const CHANGES = { subtree: true, childList: true, attributeFilter: ["href", "hidden", "video-id", "visibility"] };

export class WatchPage implements CommentPage {
  readonly video: string;
  private index: Map<string, HTMLElement[]> | null = null;
  private known: Element | null = null;

  constructor(video: string) {
    this.video = video;
  }

  get section(): Element | null {
    if (!this.known?.isConnected || !this.known.checkVisibility()) this.known = commentSection(this.video) ?? null;
    return this.known;
  }

  get showsComments(): boolean {
    return this.timeLinks().some((link) => this.isOnThisVideo(link) && isRendered(link));
  }

  /** Whether the previous video's comments are still in the page. */
  get isStale(): boolean {
    return this.timeLinks().some((link) => !this.isOnThisVideo(link) && isRendered(link));
  }

  /** Calls back, at most once a frame, when the comments on show may have changed. */
  watch(signal: AbortSignal, onChange: () => void): void {
    let frame = 0;
    const observer = new MutationObserver((records) => {
      const { known } = this;
      const touches = ({ target, type }: MutationRecord) =>
        known?.contains(target) || (type === "attributes" && target.contains(known));
      const isRearranged = records.some(({ attributeName }) => attributeName === "visibility");
      if (known?.isConnected && !isRearranged && !records.some(touches)) return;
      if (isRearranged) this.known = null;
      this.index = null;
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(() => signal.aborted || onChange());
    });
    observer.observe(document.body, CHANGES);
    signal.addEventListener("abort", () => observer.disconnect());
  }

  find(id: string): HTMLElement | null {
    this.index ??= this.indexComments();
    // Invisible copies of a reply turn up under other threads.
    return this.index.get(id)?.find(isRendered) ?? null;
  }

  /** YouTube cuts a long comment to four lines. */
  expand(comment: HTMLElement): void {
    comment.querySelector<HTMLElement>("ytd-expander[collapsed] #more:not([hidden])")?.click();
  }

  place(host: HTMLElement): boolean {
    const { section } = this;
    if (section && host.parentNode !== section) section.prepend(host);
    return section !== null;
  }

  seek(seconds: number): boolean {
    const player = isShort() ? "#shorts-player video" : "#movie_player video";
    const video = document.querySelector<HTMLVideoElement>(player);
    // During an advertisement the element plays that instead.
    if (!video || video.closest(".ad-showing")) return false;
    video.currentTime = seconds;
    if (!isOnScreen(video, video.clientHeight / 2)) video.scrollIntoView({ block: "center" });
    return true;
  }

  private timeLinks(): HTMLAnchorElement[] {
    return [...(this.section?.querySelectorAll<HTMLAnchorElement>(TIME_LINK) ?? [])];
  }

  private isOnThisVideo(link: HTMLAnchorElement): boolean {
    return link.href.includes(this.video);
  }

  private indexComments(): Map<string, HTMLElement[]> {
    const index = new Map<string, HTMLElement[]>();
    for (const link of this.timeLinks()) {
      const id = new URLSearchParams(link.search).get("lc");
      const comment = link.closest<HTMLElement>(COMMENT);
      if (id && comment && this.isOnThisVideo(link)) index.set(id, [...(index.get(id) ?? []), comment]);
    }
    return index;
  }
}
