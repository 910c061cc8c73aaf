// Tells when a page may show comments that it did not show before.

import { isSkipped } from "./capture.ts";
import { isElement, lineage } from "./nodes.ts";

const QUIET_MS = 400;
const LONGEST_QUIET_MS = 30_000;
const WORDING_LETTERS = 100;
/** The wording of a change whose text cannot be seen from outside, which is always worth a look. */
const UNREADABLE = "";
const EVERYTHING = { subtree: true, childList: true, characterData: true };

export class Changes {
  private readonly observer = new MutationObserver((records) => this.consider(records));
  /** Wordings that once led to a look which found nothing: clocks, counters and carousels. */
  private readonly idle = new Set<string>();
  /** The wordings that led to the coming look. */
  private suspects = new Set<string>();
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

  /** Call as a look begins, and call the result with what came of it. */
  beginLook(): (wasFruitful: boolean) => void {
    const { suspects } = this;
    this.suspects = new Set();
    return (wasFruitful) => {
      // The wait grows too, for a ticker whose words are always new.
      this.quiet = wasFruitful ? QUIET_MS : Math.min(this.quiet * 2, LONGEST_QUIET_MS);
      if (!wasFruitful) for (const wording of suspects) this.idle.add(wording);
      this.idle.delete(UNREADABLE);
    };
  }

  /** The reader did something, such as pressing "More comments", so what follows is worth a prompt look. */
  expect(): void {
    this.quiet = QUIET_MS;
    if (this.timer === undefined) return;
    clearTimeout(this.timer);
    this.timer = undefined;
    this.schedule();
  }

  /** Asks for a look soon. */
  suspect(wording = UNREADABLE): void {
    if (this.idle.has(wording)) return;
    this.suspects.add(wording);
    this.schedule();
  }

  /** Asks again for a look that came at a bad time. */
  schedule(): void {
    this.timer ??= setTimeout(() => {
      this.timer = undefined;
      if ([...this.suspects].some((wording) => !this.idle.has(wording))) this.onChange();
    }, this.quiet);
  }

  private consider(records: MutationRecord[]): void {
    for (const { type, target, addedNodes } of records) {
      const ancestors = lineage(target);
      if (!this.matters(ancestors) || ancestors.some(isSkipped)) continue;
      for (const node of type === "characterData" ? [target] : addedNodes) this.considerNode(node);
    }
  }

  private considerNode(node: Node): void {
    if (isElement(node) && isSkipped(node)) return;
    const wording = wordingOf(node);
    if (wording || hidesText(node)) this.suspect(wording);
  }

  private considerFrame(target: EventTarget | null): void {
    if (target instanceof HTMLIFrameElement && target.contentDocument && this.matters(lineage(target))) this.suspect();
  }
}

/** A short stand-in for a node's text. It leaves out digits, so a clock always says the same. */
function wordingOf(node: Node): string {
  const letters = (node.textContent ?? "").replace(/\P{L}+/gu, "");
  return letters && `${letters.length}:${letters.slice(0, WORDING_LETTERS)}`;
}

function hidesText(node: Node): boolean {
  return isElement(node) && [node, ...node.querySelectorAll("*")].some((element) => element.shadowRoot);
}
