// A comment's text, with what it quotes set apart from the writer's own words.

import { type Child, el } from "../dom.ts";
import { t } from "../text.ts";
import { withTimestamps } from "./timestamps.ts";
import type { PanelView } from "./view.ts";

/** The helper marks each line of a quotation as Markdown does. */
const QUOTED = /^(?:[ \t]*>)+ ?/;
/** In other scripts words are not set apart by spaces, or begin with particles. */
const SPACED_LETTER = String.raw`[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}]`;
/** Chosen so that a marked word falls within the three lines of a cut text, even in a narrow panel. */
const LEAD_IN = 60;

interface TextBlock {
  text: string;
  isQuotation: boolean;
}

export interface TextLook {
  /** Whether to show only a few lines. */
  cut?: boolean;
  /** What to set in bold. It has one group, around the whole match. */
  marked?: RegExp;
}

function blocksOf(text: string): TextBlock[] {
  const blocks: TextBlock[] = [];
  for (const line of text.split("\n")) {
    const isQuotation = QUOTED.test(line);
    const words = line.replace(QUOTED, "");
    const last = blocks.at(-1);
    if (last?.isQuotation === isQuotation) last.text += `\n${words}`;
    else blocks.push({ text: words, isQuotation });
  }
  return blocks.map((block) => ({ ...block, text: block.text.trim() })).filter((block) => block.text);
}

/** The block with the first marked word, or else the writer's first own words after the start of what they quote. */
function excerptOf(blocks: TextBlock[], marked?: RegExp): TextBlock[] {
  const found = marked && blocks.find(({ text }) => marked.test(text));
  if (!found) return blocks.slice(0, blocks[0]?.isQuotation ? 2 : 1);
  const at = found.text.search(marked);
  const start = at > LEAD_IN ? Math.min(found.text.indexOf(" ", at - LEAD_IN) + 1 || at, at) : 0;
  return [{ ...found, text: (start > 0 ? "… " : "") + found.text.slice(start) }];
}

/** A pattern that finds any of the phrases at the start of a word, so that "ai" does not find "said". */
export function patternOf(phrases: string[]): RegExp | undefined {
  const patterns = phrases.filter(Boolean).map((phrase) => {
    const escaped = phrase.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
    return new RegExp(`^${SPACED_LETTER}`, "u").test(phrase) ? `(?<!${SPACED_LETTER})${escaped}` : escaped;
  });
  return patterns.length > 0 ? new RegExp(`(${patterns.join("|")})`, "iu") : undefined;
}

export function drawText(view: PanelView, text: string, name: string, { cut, marked }: TextLook = {}): HTMLElement {
  // A saved report leaves out the text of a hateful comment, and of one with contact details.
  if (!text) return el("p", { class: "text withheld" }, t("withheld"));

  function drawWords(words: string): Child[] {
    return (marked ? words.split(marked) : [words]).flatMap((part, index) => {
      const linked = withTimestamps(view, part, name);
      return index % 2 ? el("mark", {}, ...linked) : linked;
    });
  }

  const blocks = cut ? excerptOf(blocksOf(text), marked) : blocksOf(text);
  return el(
    "div",
    { class: cut ? "text cut" : "text" },
    ...blocks.map((block) => el(block.isQuotation ? "blockquote" : "p", { dir: "auto" }, ...drawWords(block.text))),
  );
}
