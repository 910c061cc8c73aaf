// The page as a pruned tree of numbered nodes, in which the helper finds the comments.

import { capture as wanted } from "../../../../helper/gistmark/sources/pages/sites.json";
import { isElement, isOurs, isText, parentOf } from "./nodes.ts";

export type TreeNode = [number: number, tag: string, attributes: Record<string, string>, children: TreeChild[]];
type TreeChild = TreeNode | string;

export interface Capture {
  tree: TreeNode;
  elements: Map<number, Element>;
  /** The shadow roots and frames met on the way, which an observer of the document does not see into. */
  roots: Set<Node>;
}

const SLICE_MS = 8;
const LONGEST_ATTRIBUTE = 1000;
/** Below this depth elements give their text to their ancestor, as JSON parsers refuse deep nesting. */
const DEEPEST = 300;

const READ_ATTRIBUTES = new Set(wanted.attributes);
const FORM_FIELDS = ["input", "textarea", "select"];
/** With scripts on, a noscript element holds its markup as text. */
const SKIPPED_TAGS = new Set([...FORM_FIELDS, ...wanted.prune, "noscript"]);
const HIDING_STYLE = /display:\s*none/;

const numbers = new WeakMap<Element, number>();
let lastNumber = 0;

function numberOf(element: Element): number {
  const number = numbers.get(element) ?? ++lastNumber;
  numbers.set(element, number);
  return number;
}

/** Whether an element holds nothing to read, or holds what the reader is typing. */
export function isSkipped(element: Element): boolean {
  const editable = element.getAttribute("contenteditable");
  return (
    SKIPPED_TAGS.has(element.localName) ||
    (editable !== null && editable !== "false") ||
    element.getAttribute("role") === "textbox" ||
    isOurs(element)
  );
}

function attributesOf(element: Element): Record<string, string> {
  const kept: Record<string, string> = {};
  for (const name of element.getAttributeNames()) {
    if (!READ_ATTRIBUTES.has(name)) continue;
    const value = element.getAttribute(name) ?? "";
    if (name !== "style") kept[name] = value.slice(0, LONGEST_ATTRIBUTE);
    else if (HIDING_STYLE.test(value)) kept[name] = "display:none";
  }
  return kept;
}

/** An open shadow root, or the document of a same-origin frame that is not an editor. */
function innerRoot(element: Element): Node | null {
  if (element.localName !== "iframe") return element.shadowRoot;
  const inner = (element as HTMLIFrameElement).contentDocument;
  return inner?.designMode === "on" ? null : inner;
}

/** Lets the page run. Timers would do, but a tab in the background gets one a second. */
function breathe(): Promise<unknown> {
  const { port1, port2 } = new MessageChannel();
  return new Promise((resolve) => {
    port1.onmessage = resolve;
    port2.postMessage(null);
  }).finally(() => port1.close());
}

/** Captures `scope` inside its bare ancestors, which site rules may name. Works in short slices. */
export async function capture(scope: Element, signal: AbortSignal): Promise<Capture> {
  const elements = new Map<number, Element>();
  const roots = new Set<Node>();
  const waiting: { node: Node; siblings: TreeChild[]; depth: number }[] = [];

  function describe(element: Element, children: TreeChild[]): TreeNode {
    const number = numberOf(element);
    elements.set(number, element);
    return [number, element.localName, attributesOf(element), children];
  }

  function queue(parent: Node, siblings: TreeChild[], depth: number): void {
    for (let node = parent.lastChild; node; node = node.previousSibling) waiting.push({ node, siblings, depth });
  }

  function enter(element: Element, children: TreeChild[], depth: number): void {
    if (element.localName !== "iframe") queue(element, children, depth);
    const root = innerRoot(element);
    if (!root) return;
    roots.add(root);
    queue(root, children, depth);
  }

  let tree = describe(scope, []);
  enter(scope, tree[3], 1);
  for (let ancestor = parentOf(scope); ancestor; ancestor = parentOf(ancestor)) tree = describe(ancestor, [tree]);

  let sliceEnd = performance.now() + SLICE_MS;
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    const { node, siblings, depth } = next;
    if (isText(node)) {
      siblings.push(node.data.trim() ? node.data : node.data.slice(0, 1));
    } else if (isElement(node) && !isSkipped(node)) {
      const children = depth < DEEPEST ? [] : siblings;
      if (children !== siblings) siblings.push(describe(node, children));
      enter(node, children, depth + 1);
    }
    if (performance.now() > sliceEnd) {
      await breathe();
      signal.throwIfAborted();
      sliceEnd = performance.now() + SLICE_MS;
    }
  }
  return { tree, elements, roots };
}
