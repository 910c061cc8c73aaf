// YouTube's rendered page. It keeps old videos' comments around and reuses their elements, so only links are trusted.

import type { CommentPage } from "../comments/display.ts";
import { isOnScreen, isRendered } from "../comments/nodes.ts";

const COMMENT = "ytd-comment-view-model";
const TIME_LINK = `${COMMENT} #published-time-text a[href]`;
const SHORTS_SECTION = `[target-id=engagement-panel-comments-section]:not([visibility$=HIDDEN]) ytd-comments`;
const CHANGES = { subtree: true, childList: true, attributeFilter: ["href", "hidden", "video-id", "visibility"] };

export function currentVideo(): string | null {
  const { pathname, search } = location;
  if (pathname === "/watch") return new URLSearchParams(search).get("v");
  return pathname.match(/^\/(?:shorts|live)\/([\w-]+)/)?.[1] ?? null;
}

function isShort(): boolean {
  return location.pathname.startsWith("/shorts/");
}

/** The address changes before the page does, and until then the section is the last video's. */
export function sectionSelector(video: string): string {
  if (isShort()) return SHORTS_SECTION;
  return `ytd-comments:not(ytd-watch-flexy[video-id]:not([video-id="${CSS.escape(video)}"]) *)`;
}

export class WatchPage implements CommentPage {
  readonly video: string;
  private index: Map<string, HTMLElement[]> | null = null;
  private known: Element | null = null;

  constructor(video: string) {
    this.video = video;
  }

  get section(): Element | null {
    if (this.known?.isConnected && this.known.checkVisibility()) return this.known;
    this.known = [...document.querySelectorAll(sectionSelector(this.video))].find(isRendered) ?? null;
    return this.known;
  }

  /** Whether comments on the last video linger. */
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
      if (known?.isConnected && !records.some(touches)) return;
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
