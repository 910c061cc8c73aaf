// Detects changes that may have added or deleted comments.

import { isSkipped } from "./capture.ts";
import { ancestorsOf, isElement } from "./nodes.ts";

const QUIET_MS = 400;
const LONGEST_QUIET_MS = 30_000;
const FINGERPRINT_LETTERS = 100;
/** The fingerprint of a change whose text cannot be read here. Such a change always triggers a capture. */
const UNREADABLE = "";
const EVERYTHING = { subtree: true, childList: true, characterData: true };

export class MutationWatcher {
  private readonly observer = new MutationObserver((records) => this.consider(records));
  /** Fingerprints whose capture found no new comments: clocks, counters and carousels. */
  private readonly idle = new Set<string>();
  /** The fingerprints that triggered the next capture. */
  private pending = new Set<string>();
  private readonly matters: (ancestors: Element[]) => boolean;
  private readonly onChange: () => void;
  private timer: number | undefined;
  private quiet = QUIET_MS;

  /** `matters` is given the elements around a change, and says whether comments could be there. */
  constructor(signal: AbortSignal, matters: (ancestors: Element[]) => boolean, onChange: () => void) {
    this.matters = matters;
    this.onChange = onChange;
    this.watch([document]);
    document.addEventListener("load", (event) => this.considerFrame(event.target), { capture: true, signal });
    signal.addEventListener("abort", () => {
      this.observer.disconnect();
      clearTimeout(this.timer);
    });
  }

  watch(roots: Iterable<Node>): void {
    for (const root of roots) this.observer.observe(root, EVERYTHING);
  }

  /** Call when a capture starts, and call the returned function with its outcome. */
  beginCapture(): (foundNew: boolean) => void {
    const { pending } = this;
    this.pending = new Set();
    return (foundNew) => {
      // The delay grows too, for a ticker whose text never repeats.
      this.quiet = foundNew ? QUIET_MS : Math.min(this.quiet * 2, LONGEST_QUIET_MS);
      if (!foundNew) for (const fingerprint of pending) this.idle.add(fingerprint);
      this.idle.delete(UNREADABLE);
    };
  }

  /** The reader did something, such as pressing "More comments", so the next change is captured promptly. */
  expect(): void {
    this.quiet = QUIET_MS;
    if (this.timer === undefined) return;
    clearTimeout(this.timer);
    this.timer = undefined;
    this.schedule();
  }

  /** Schedules a capture. */
  noteChange(fingerprint = UNREADABLE): void {
    if (this.idle.has(fingerprint)) return;
    this.pending.add(fingerprint);
    this.schedule();
  }

  /** Schedules again a capture that could not run. */
  schedule(): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      if ([...this.pending].some((fingerprint) => !this.idle.has(fingerprint))) this.onChange();
    }, this.quiet);
  }

  private consider(records: MutationRecord[]): void {
    for (const { type, target, addedNodes, removedNodes } of records) {
      const ancestors = ancestorsOf(target);
      if (!this.matters(ancestors) || ancestors.some(isSkipped)) continue;
      for (const node of type === "characterData" ? [target] : addedNodes) this.considerNode(node);
      // Where nothing takes their place, a comment may have been deleted.
      if (addedNodes.length === 0) for (const node of removedNodes) this.considerNode(node);
    }
  }

  private considerNode(node: Node): void {
    if (isElement(node) && isSkipped(node)) return;
    const fingerprint = fingerprintOf(node);
    if (fingerprint || hidesText(node)) this.noteChange(fingerprint);
  }

  private considerFrame(target: EventTarget | null): void {
    if (target instanceof HTMLIFrameElement && target.contentDocument && this.matters(ancestorsOf(target)))
      this.noteChange();
  }
}

/** A fingerprint of a node's text. It leaves out digits, so a clock keeps the same one. */
function fingerprintOf(node: Node): string {
  const letters = (node.textContent ?? "").replace(/\P{L}+/gu, "");
  return letters && `${letters.length}:${letters.slice(0, FINGERPRINT_LETTERS)}`;
}

function hidesText(node: Node): boolean {
  return isElement(node) && [node, ...node.querySelectorAll("*")].some((element) => element.shadowRoot);
}
