// The highlights in the page. Sites reuse elements, so each call reassigns every rank.

import { addStyles } from "../../overlay/dom.ts";
import css from "./highlights.css";
import { scrollToElement } from "./scrolling.ts";

const RANK = "data-gistmark-rank";
const FLASH = [{ backgroundColor: "#1a9d8b59" }, {}];
const FLASH_MS = 1200;

export class Highlights {
  private readonly signal: AbortSignal;
  private readonly styled = new WeakSet<Node>();
  private ranks = new Map<Element, number>();

  constructor(signal: AbortSignal) {
    this.signal = signal;
    signal.addEventListener("abort", () => this.set(new Map()));
  }

  get elements(): Element[] {
    return [...this.ranks.keys()];
  }

  set(ranks: Map<Element, number>): void {
    for (const element of this.ranks.keys()) {
      if (!ranks.has(element)) element.removeAttribute(RANK);
    }
    for (const [element, rank] of ranks) {
      this.style(element.getRootNode() as Document | ShadowRoot);
      if (element.getAttribute(RANK) !== String(rank)) element.setAttribute(RANK, String(rank));
    }
    this.ranks = ranks;
  }

  /** Scrolls to a comment, and takes the keyboard and screen readers there too. */
  reveal(element: HTMLElement): void {
    scrollToElement(element);
    element.animate(FLASH, FLASH_MS);
    if (!element.hasAttribute("tabindex")) {
      element.tabIndex = -1;
      const restore = () => element.removeAttribute("tabindex");
      element.addEventListener("blur", restore, { once: true });
      this.signal.addEventListener("abort", restore);
    }
    element.focus({ preventScroll: true });
  }

  /** A document's styles do not enter its shadow roots or frames. */
  private style(root: Document | ShadowRoot): void {
    if (this.styled.has(root)) return;
    this.styled.add(root);
    addStyles(root, css, this.signal);
  }
}
