// Finds the panel a place above a thread, without upsetting the layout around it.

import { ancestorsOf, isRendered } from "./nodes.ts";

/** A div may not be their child. */
const STRICT_PARENTS = "table, thead, tbody, tfoot, tr, ul, ol, dl, [role=list], [role=feed], [role=tree]";

/** Whether a new child gets a full line of its own, rather than a column or a cell. */
function stacksChildren(element: Element): boolean {
  if (element.matches(STRICT_PARENTS)) return false;
  const { display, flexDirection } = getComputedStyle(element);
  if (display.endsWith("flex")) return flexDirection === "column";
  return !display.endsWith("grid");
}

/** Puts the host as close above the first comment as the container and its ancestors allow. */
export function placeAbove(host: HTMLElement, container: Element, first: Element): boolean {
  const path = ancestorsOf(first);
  const outward = path.slice(Math.max(path.indexOf(container) - 1, 0));
  for (const next of outward) {
    if (next === document.body) break;
    const parent = next.parentElement;
    if (next.ownerDocument !== document || (parent && !stacksChildren(parent))) continue;
    next.before(host);
    // It may have landed in a closed section, or in a custom element with no slot for it.
    if (isRendered(host)) return true;
  }
  host.remove();
  return false;
}
