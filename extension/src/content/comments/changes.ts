// Tells when a page may show comments that it did not show before.

import { isSkipped } from "./capture.ts";
import { isElement, lineage } from "./nodes.ts";

const QUIET_MS = 400;
const LONGEST_QUIET_MS = 30_000;
/** More letters than a clock or a counter has. */
const PROSE = 24;
const EVERYTHING = { subtree: true, childList: true, characterData: true };

export class Changes {
  private readonly observer = new MutationObserver((records) => this.consider(records));
  private readonly shortTexts = new Set<string>();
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

  /** Each look that finds nothing new doubles the wait, so a carousel cannot keep the helper busy. */
  learn(wasFruitful: boolean): void {
    this.quiet = wasFruitful ? QUIET_MS : Math.min(this.quiet * 2, LONGEST_QUIET_MS);
  }

  /** The reader did something, such as pressing "More comments", so what follows is worth a prompt look. */
  expect(): void {
    this.quiet = QUIET_MS;
    if (this.timer === undefined) return;
    clearTimeout(this.timer);
    this.timer = undefined;
    this.schedule();
  }

  schedule(): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      this.onChange();
    }, this.quiet);
  }

  private consider(records: MutationRecord[]): void {
    if (this.timer === undefined && records.some((record) => this.isNews(record))) this.schedule();
  }

  private considerFrame(target: EventTarget | null): void {
    if (target instanceof HTMLIFrameElement && target.contentDocument && this.matters(lineage(target))) this.schedule();
  }

  private isNews({ type, target, addedNodes }: MutationRecord): boolean {
    const ancestors = lineage(target);
    if (!this.matters(ancestors) || ancestors.some(isSkipped)) return false;
    return (type === "characterData" ? [target] : [...addedNodes]).some((node) => this.saysSomething(node));
  }

  /** A clock only ever repeats a few words around its digits. */
  private saysSomething(node: Node): boolean {
    if (isElement(node) && isSkipped(node)) return false;
    if (isElement(node) && [node, ...node.querySelectorAll("*")].some((each) => each.shadowRoot)) return true;
    const letters = (node.textContent ?? "").replace(/\P{L}+/gu, "");
    if (letters.length >= PROSE) return true;
    const isNew = letters !== "" && !this.shortTexts.has(letters);
    this.shortTexts.add(letters);
    return isNew;
  }
}
