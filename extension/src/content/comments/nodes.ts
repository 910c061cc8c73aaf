// Walking a page whose comments may lie in shadow roots and frames, where `instanceof` and `contains` stop.

export function isElement(node: Node): node is Element {
  return node.nodeType === Node.ELEMENT_NODE;
}

export function isText(node: Node): node is Text {
  return node.nodeType === Node.TEXT_NODE;
}

export function isOurs(element: Element): boolean {
  return element.hasAttribute("data-gistmark");
}

/** The element around a node: its parent, its shadow root's host, or the frame that shows its document. */
export function parentOf(node: Node): Element | null {
  const parent = node.parentNode ?? node;
  if (parent !== node && isElement(parent)) return parent;
  if (parent === document) return null;
  return (parent as ShadowRoot).host ?? (parent as Document).defaultView?.frameElement ?? null;
}

/** The elements around a node, innermost first, starting with the node if it is one. */
export function ancestorsOf(node: Node): Element[] {
  const elements = isElement(node) ? [node] : [];
  for (let ancestor = parentOf(node); ancestor; ancestor = parentOf(ancestor)) elements.push(ancestor);
  return elements;
}

export function isRendered(element: Element): boolean {
  return element.getClientRects().length > 0;
}
