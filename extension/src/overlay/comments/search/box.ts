// The Search tab. Its field is never redrawn, as that would break off typing in an input method.

import { type Child, el } from "../../dom.ts";
import { plural, type TextKey, t } from "../../text.ts";
import { patternOf } from "../comment-text.ts";
import { drawQuotes } from "../quotes.ts";
import type { Reading } from "../reading.ts";
import { videoAddress } from "../timestamps.ts";
import { button, type PanelView, replace } from "../view.ts";

const FILTERS = { creator: "filterCreator", questions: "filterQuestions", timestamps: "filterTimestamps" } as const;
type SearchFilter = keyof typeof FILTERS;

export type SearchQuery = { query: string } & Record<SearchFilter, boolean>;

export interface Matches {
  by_words: string[];
  by_meaning: string[];
}

/** Gives the ids that match, best first, perhaps in several steps. It fails with words for the reader. */
export type Searcher = (asked: SearchQuery, superseded: AbortSignal) => AsyncIterable<Matches>;

/** The words of a query, and what it has in quotation marks. */
export function phrasesOf(query: string): string[] {
  return [...query.matchAll(/["“]([^"“”]+)["”]|[^\s"“”]+/g)].map(([word, quoted]) => quoted ?? word);
}

export class SearchBox {
  readonly element: HTMLElement;
  private readonly searcherFor: (reading: Reading) => Searcher;
  private readonly field = el("input", { class: "field", type: "search", dir: "auto", autocomplete: "off" });
  private readonly filters = new Map<SearchFilter, HTMLElement>();
  private readonly tally = el("p", { class: "caption", role: "status" });
  private readonly results = el("div", { class: "results" });
  private asked: SearchQuery = { query: "", creator: false, questions: false, timestamps: false };
  private shown: { reading: Reading; view: PanelView } | null = null;
  private found: { matches: Matches; query: string } | null = null;
  /** Made at the first search of a reading. */
  private searcher: Searcher | null = null;
  private running = new AbortController();

  constructor(searcherFor: (reading: Reading) => Searcher) {
    this.searcherFor = searcherFor;
    this.field.placeholder = t("searchPlaceholder");
    this.field.ariaLabel = t("searchPlaceholder");
    // A search is a job, and the page's scripts can reach these controls.
    this.field.addEventListener("input", (event) => event.isTrusted && this.ask({ query: this.field.value.trim() }));
    for (const [name, label] of Object.entries(FILTERS) as [SearchFilter, TextKey][]) {
      const onclick = (event: MouseEvent) => event.isTrusted && this.ask({ [name]: !this.asked[name] });
      this.filters.set(name, button(name, { class: "button", "aria-pressed": false, onclick }, t(label)));
    }
    const controls = el("div", { class: "search-controls" }, this.field, ...this.filters.values());
    this.element = el("search", { hidden: true }, controls, this.tally, this.results);
  }

  get isInUse(): boolean {
    return !this.element.hidden && !this.isBlank;
  }

  /** The empty search readies the index while the reader begins to type. */
  open(): void {
    this.field.focus({ preventScroll: true });
    this.search();
  }

  show(reading: Reading, view: PanelView): void {
    const isNew = this.shown?.reading !== reading;
    this.shown = { reading, view };
    if (isNew) {
      this.running.abort();
      this.found = this.searcher = null;
      this.filters.get("creator")?.toggleAttribute("hidden", !reading.comments.some((comment) => comment.by_creator));
      this.filters.get("timestamps")?.toggleAttribute("hidden", !videoAddress(view) && !view.summary.moments.length);
      if (this.isInUse) this.search();
    }
    this.draw();
  }

  private get isBlank(): boolean {
    return !Object.values(this.asked).some(Boolean);
  }

  private ask(change: Partial<SearchQuery>): void {
    this.asked = { ...this.asked, ...change };
    for (const [name, filter] of this.filters) filter.ariaPressed = String(this.asked[name]);
    this.search();
  }

  private async search(): Promise<void> {
    if (!this.shown) return;
    this.running.abort();
    this.running = new AbortController();
    const { signal } = this.running;
    const { asked, isBlank } = this;
    this.searcher ??= this.searcherFor(this.shown.reading);
    try {
      for await (const matches of this.searcher(asked, signal)) {
        // Redraw only when the results change, so that a text selection is kept.
        const found = isBlank ? null : { matches, query: asked.query };
        if (signal.aborted || JSON.stringify(found) === JSON.stringify(this.found)) continue;
        this.found = found;
        this.draw();
      }
    } catch (error) {
      if (signal.aborted) return;
      this.found = null;
      this.draw();
      this.tally.textContent = (error as Error).message;
    }
  }

  private draw(): void {
    if (!this.shown) return;
    const { view } = this.shown;
    const { total } = view.summary;
    const matching = this.found?.matches.by_words.length;
    const tally = matching === undefined ? plural("searchHint", total) : plural("searchMatches", matching, total);
    if (this.tally.textContent !== tally) this.tally.textContent = tally;
    replace(this.results, ...this.drawResults(view));
  }

  private drawResults(view: PanelView): Child[] {
    if (!this.found) return [];
    const { matches, query } = this.found;
    const { by_words, by_meaning } = matches;
    return [
      by_words.length > 0 && drawQuotes(view, by_words, `found:${query}`, patternOf(phrasesOf(query))),
      by_meaning.length > 0 && el("p", { class: "caption" }, plural("searchByMeaning", by_meaning.length)),
      by_meaning.length > 0 && drawQuotes(view, by_meaning, `related:${query}`),
    ];
  }
}
