// Scrolling to comments, and telling what is in sight, where the comments may have a scroller of their own.

import { ancestorsOf } from "./nodes.ts";

/** Chosen to clear the bars that sites fix at the top of the window. YouTube's is 56 pixels high. */
const FIXED_BAR = 80;
/** Room for a highlight's outline and rank. */
const MARGIN = 24;

/** The box around the element that scrolls, or null if that is the page itself. */
function nearestScroller(element: Element): Element | null {
  const scrolls = (box: Element) =>
    !box.matches("html, body") &&
    box.ownerDocument === element.ownerDocument &&
    box.scrollHeight > box.clientHeight &&
    /auto|scroll/.test(getComputedStyle(box).overflowY);
  return ancestorsOf(element).slice(1).find(scrolls) ?? null;
}

/** The part of the window through which the element could be seen. */
export function visibleBand(element: Element): { top: number; bottom: number } {
  const { top = 0, bottom = Infinity } = nearestScroller(element)?.getBoundingClientRect() ?? {};
  return { top: Math.max(top, 0), bottom: Math.min(bottom, window.innerHeight) };
}

/** Whether the element is in sight, leaving out `edge` pixels at the top and the bottom. */
export function isOnScreen(element: Element, edge = 0): boolean {
  const { top, bottom, height } = element.getBoundingClientRect();
  const band = visibleBand(element);
  return height > 0 && bottom > band.top + edge && top < band.bottom - edge;
}

export function scrollAround(element: Element, distance: number): void {
  (nearestScroller(element) ?? window).scrollBy({ top: distance, behavior: "instant" });
}

/** Centres the element, or shows its start if it is too tall. A video beside the comments stays where it is. */
export function scrollToElement(element: Element): void {
  const scroller = nearestScroller(element);
  if (scroller && !isOnScreen(scroller, FIXED_BAR)) scroller.scrollIntoView({ block: "center", behavior: "instant" });
  const { top, height } = element.getBoundingClientRect();
  const band = visibleBand(element);
  const spare = (band.bottom - band.top - height) / 2;
  if (scroller) {
    scrollAround(element, top - band.top - Math.max(spare, MARGIN));
    return;
  }
  // Only this scrolls the page around a frame.
  element.scrollIntoView({ block: spare > FIXED_BAR ? "center" : "start", behavior: "instant" });
  const covered = FIXED_BAR - element.getBoundingClientRect().top;
  if (covered > 0) scrollAround(element, -covered);
}
