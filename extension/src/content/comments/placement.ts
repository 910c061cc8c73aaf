// Places the panel above a thread without breaking the page's layout.

import { ancestorsOf, isRendered } from "./nodes.ts";

/** Elements that may not have a div as a child. */
const STRICT_PARENTS = "table, thead, tbody, tfoot, tr, ul, ol, dl, [role=list], [role=feed], [role=tree]";

/** Whether a new child gets a full line of its own, rather than a column or a cell. */
function stacksChildren(element: Element): boolean {
  if (element.matches(STRICT_PARENTS)) return false;
  const { display, flexDirection } = getComputedStyle(element);
  if (display.endsWith("flex")) return flexDirection === "column";
  return !display.endsWith("grid");
}

function precedes(node: Node, other: Node): boolean {
  return Boolean(node.compareDocumentPosition(other) & Node.DOCUMENT_POSITION_FOLLOWING);
}

/** The thread's headline: the last h1 above `limit` that has its title, or else the first such h2. */
export function headlineOf(title: string, limit: Element): Element | undefined {
  const squeeze = (text: string | null) => (text ?? "").replace(/\s/g, "");
  const titled = (tag: string) =>
    [...document.querySelectorAll(tag)].filter((heading) => {
      const text = squeeze(heading.textContent);
      const isTitle = text && (text.includes(squeeze(title)) || squeeze(title).includes(text));
      return isTitle && precedes(heading, limit) && isRendered(heading);
    });
  return titled("h1").at(-1) ?? titled("h2").at(0);
}

/** Puts the host above the first comment: before the container's child that holds it, but below the headline. */
export function placeAbove(host: HTMLElement, container: Element, first: Element, headline?: Element): boolean {
  const path = ancestorsOf(first);
  const start = Math.max(path.indexOf(container) - 1, 0);
  const inward = path.slice(0, start + 1).reverse();
  const belowHeadline =
    headline && container.contains(headline) ? inward.filter((each) => precedes(headline, each)) : [];
  for (const next of [...belowHeadline, ...path.slice(start)]) {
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
