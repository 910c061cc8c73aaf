// Reads an article's text as blocks (paragraphs, items, headings, cells), and maps places in them back to the page.

import type { Stretch } from "../../contract/history.ts";

/** What the wiki adds to an article: footnotes and their marks, notices, navigation and controls. */
const NOT_ARTICLE_TEXT = [
  "style, script, noscript, math, svg, [data-gistmark]",
  ".reference, .references, .mw-editsection, .toc, .mwe-math-element, .mw-collapsible-toggle",
  ".noprint, .metadata, .hatnote, .shortdescription, .navbox, .sidebar, [role=navigation]",
].join(",");

const BLOCKS = "p, li, dt, dd, td, th, caption, figcaption, blockquote, pre, div, section, h1, h2, h3, h4, h5, h6";

interface TextPart {
  node: Text;
  block: number;
  /** Where the node's text starts in the block's. */
  offset: number;
}

export class TextBlocks {
  readonly texts: string[] = [];
  readonly #parts: TextPart[][] = [];
  readonly #partOf = new Map<Node, TextPart>();
  /** Whether the next text goes on in the last block. */
  #isOpen = false;

  constructor(root: Element) {
    this.#read(root);
  }

  /** One range for each text node, which leaves out footnote marks. Static ranges cost the page nothing as it changes. */
  ranges({ block, start, end }: Stretch): StaticRange[] {
    return (this.#parts[block] ?? [])
      .filter(({ node, offset }) => offset < end && offset + node.length > start)
      .map(
        ({ node, offset }) =>
          new StaticRange({
            startContainer: node,
            startOffset: Math.max(start - offset, 0),
            endContainer: node,
            endOffset: Math.min(end - offset, node.length),
          }),
      );
  }

  /** The boxes on screen that a stretch fills. */
  boxes(stretch: Stretch): DOMRect[] {
    const live = new Range();
    return this.ranges(stretch).flatMap(({ startContainer, startOffset, endOffset }) => {
      live.setStart(startContainer, startOffset);
      live.setEnd(startContainer, endOffset);
      return [...live.getClientRects()];
    });
  }

  /** The blocks that an element's own text belongs to. */
  blocksOf(element: Element): Set<number> {
    return new Set([...element.childNodes].flatMap((node) => this.#partOf.get(node)?.block ?? []));
  }

  /** What a selection holds of each block. */
  stretchesIn(selected: Range): Stretch[] {
    return this.#parts.flatMap((parts, block) => {
      const touched = parts.filter(({ node }) => selected.intersectsNode(node));
      const [first, last] = [touched[0], touched.at(-1)];
      if (!first || !last) return [];
      const start = first.offset + (first.node === selected.startContainer ? selected.startOffset : 0);
      const end = last.offset + (last.node === selected.endContainer ? selected.endOffset : last.node.length);
      return this.textOf({ block, start, end }).trim() ? [{ block, start, end }] : [];
    });
  }

  textOf({ block, start, end }: Stretch): string {
    return this.texts[block]?.slice(start, end) ?? "";
  }

  #read(parent: Element): void {
    for (const node of parent.childNodes) {
      if (node instanceof Text) {
        this.#add(node);
      } else if (node instanceof HTMLBRElement) {
        if (this.#isOpen) this.texts[this.texts.length - 1] += "\n";
      } else if (node instanceof Element && !node.matches(NOT_ARTICLE_TEXT)) {
        const isBlock = node.matches(BLOCKS);
        this.#isOpen &&= !isBlock;
        this.#read(node);
        this.#isOpen &&= !isBlock;
      }
    }
  }

  #add(node: Text): void {
    if (!this.#isOpen) {
      if (!node.data.trim()) return;
      this.texts.push("");
      this.#parts.push([]);
      this.#isOpen = true;
    }
    const block = this.texts.length - 1;
    const part = { node, block, offset: this.texts[block]?.length ?? 0 };
    this.#parts[block]?.push(part);
    this.#partOf.set(node, part);
    // A line break in the markup is a space to the reader.
    this.texts[block] += node.data.replaceAll("\n", " ");
  }
}
