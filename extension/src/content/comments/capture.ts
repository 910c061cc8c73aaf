// The page as a pruned tree of numbered nodes, in which the helper finds the comments.

import { capture as wanted } from "../../../../helper/gistmark/sources/pages/sites.json";
import { t } from "../../overlay/text.ts";
import { JobError } from "../job.ts";
import { yieldToPage } from "../yield-to-page.ts";
import { ancestorsOf, isElement, isOurs, isText } from "./nodes.ts";

export interface Capture {
  /** JSON in chunks. A node is `[number, tag, attributes, children]`, and a child is a node or a string. */
  tree: string[];
  elements: Map<number, Element>;
  /** The shadow roots and frames that were found. An observer of the document does not see into them. */
  roots: Set<Node>;
}

const SLICE_MS = 8;
const LONGEST_ATTRIBUTE = 1000;
/** Each element is two levels of JSON, and Python decodes fewer than a thousand. */
const DEEPEST = 450;
const END = "]]";

const READ_ATTRIBUTES = new Set(wanted.attributes);
const FORM_FIELDS = ["input", "textarea", "select"];
/** With scripts on, a noscript element holds its markup as text. */
const SKIPPED_TAGS = new Set([...FORM_FIELDS, ...wanted.prune, "noscript"]);
/** What the helper reads in a style: whether it hides, strikes out or indents. */
const READ_STYLES = /display:\s*none|line-through|(?:margin|padding)-(?:left|inline-start):\s*\d+/g;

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
    const read = name === "style" ? value.match(READ_STYLES)?.join(";") : value.slice(0, LONGEST_ATTRIBUTE);
    if (read !== undefined) kept[name] = read;
  }
  return kept;
}

/** An open shadow root, or the document of a same-origin frame that is not an editor. */
function innerRoot(element: Element): Node | null {
  if (element.localName !== "iframe") return element.shadowRoot;
  const inner = (element as HTMLIFrameElement).contentDocument;
  return inner?.designMode === "on" ? null : inner;
}

/**
 * Captures `top` inside its bare ancestors, which site rules may name. Works in short slices, a chunk each.
 * What comes after the first `most` elements is left out.
 */
export async function capture(top: Element, signal: AbortSignal, most = Infinity): Promise<Capture> {
  const elements = new Map<number, Element>();
  const roots = new Set<Node>();
  const tree: string[] = [];
  /** A stack of what is still to be written. */
  const waiting: (Node | typeof END)[] = [];
  let chunk = "";
  let separator = "";
  let depth = 0;

  function writeText({ data }: Text): void {
    chunk += separator + JSON.stringify(data.trim() ? data : data.slice(0, 1));
    separator = ",";
  }

  function close(): void {
    chunk += END;
    separator = ",";
    depth--;
  }

  function open(element: Element): void {
    const number = numberOf(element);
    elements.set(number, element);
    chunk += `${separator}[${number},${JSON.stringify(element.localName)},${JSON.stringify(attributesOf(element))},[`;
    separator = "";
    if (++depth > DEEPEST) throw new JobError("too-large", t("nestedTooDeeply", DEEPEST));
    waiting.push(END);
  }

  function queueChildren(parent: Node): void {
    for (let node = parent.lastChild; node; node = node.previousSibling) waiting.push(node);
  }

  function enter(element: Element): void {
    open(element);
    if (element.localName !== "iframe") queueChildren(element);
    const root = innerRoot(element);
    if (!root) return;
    roots.add(root);
    queueChildren(root);
  }

  ancestorsOf(top).slice(1).reverse().forEach(open);
  enter(top);
  let sliceEnd = performance.now() + SLICE_MS;
  for (let next = waiting.pop(); next; next = waiting.pop()) {
    if (next === END) close();
    else if (elements.size >= most) continue;
    else if (isText(next)) writeText(next);
    else if (isElement(next) && !isSkipped(next)) enter(next);

    if (performance.now() > sliceEnd) {
      tree.push(chunk);
      chunk = "";
      await yieldToPage();
      signal.throwIfAborted();
      sliceEnd = performance.now() + SLICE_MS;
    }
  }
  return { tree: [...tree, chunk], elements, roots };
}
