// Shades text with the CSS Custom Highlight API, which changes no node of the page: links and selection work as before.

import type { Stretch } from "../../contract/history.ts";
import { addStyles } from "../dom.ts";
import type { TextBlocks } from "./text-blocks.ts";

/** Each style has its own underline or darkness, so that colour is never the only cue. */
const LOOKS: Record<string, { colour: string; depth: number; line?: string }> = {
  "editor-1": { colour: "255 190 0", depth: 0.26 },
  "editor-2": { colour: "60 140 255", depth: 0.2, line: "dotted" },
  "editor-3": { colour: "20 175 130", depth: 0.2, line: "dashed" },
  "editor-4": { colour: "240 90 160", depth: 0.2, line: "double" },
  "editor-5": { colour: "150 110 255", depth: 0.22, line: "wavy" },
  "editor-6": { colour: "245 115 30", depth: 0.22, line: "solid" },
  others: { colour: "128 134 140", depth: 0.17 },
  "age-1": { colour: "255 110 0", depth: 0.36, line: "solid" },
  "age-2": { colour: "255 140 0", depth: 0.28, line: "dashed" },
  "age-3": { colour: "255 170 0", depth: 0.2, line: "dotted" },
  "age-4": { colour: "255 190 0", depth: 0.13 },
  "age-5": { colour: "128 134 140", depth: 0.12 },
  "long-fight": { colour: "240 60 50", depth: 0.32, line: "wavy" },
  "short-fight": { colour: "245 130 30", depth: 0.26, line: "dashed" },
  chosen: { colour: "255 190 0", depth: 0.28, line: "solid" },
};

/** The declarations of a look. The colours are translucent and faint, so that links stay readable on light and dark pages. */
export function lookStyle(look: string): string {
  const { colour, depth, line } = LOOKS[look] ?? {};
  const underline = line ? `text-decoration: underline ${line} rgb(${colour}) 1px; text-underline-offset: 3px;` : "";
  return `background-color: rgb(${colour} / ${depth}); ${underline}`;
}

export class Shading {
  readonly #blocks: TextBlocks;

  constructor(blocks: TextBlocks, signal: AbortSignal) {
    this.#blocks = blocks;
    const rules = Object.keys(LOOKS).map((look) => `::highlight(gistmark-${look}) { ${lookStyle(look)} }`);
    addStyles(document, rules.join("\n"), signal);
    signal.addEventListener("abort", () => this.paint([]));
  }

  /** Replaces all the shading. */
  paint(groups: { look: string | null; spans: Stretch[] }[]): void {
    const byLook = Map.groupBy(groups, ({ look }) => look);
    for (const look of Object.keys(LOOKS)) {
      const highlight = new Highlight();
      for (const span of byLook.get(look)?.flatMap(({ spans }) => spans) ?? []) {
        for (const range of this.#blocks.ranges(span)) highlight.add(range);
      }
      if (highlight.size > 0) CSS.highlights.set(`gistmark-${look}`, highlight);
      else CSS.highlights.delete(`gistmark-${look}`);
    }
  }
}
