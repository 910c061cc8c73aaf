// Search in the page's panel. The helper keeps an index of the reading, and is sent the comments when it has none.

import type { Reading } from "../../overlay/comments/reading.ts";
import type { Matches, Searcher, SearchQuery } from "../../overlay/comments/search/box.ts";
import { WordSearch } from "../../overlay/comments/search/by-words.ts";
import { explain, runJob } from "../job.ts";

/** Chosen to be longer than the gap between two keys, as a search by meaning holds up the next one by words. */
const TYPING_PAUSE_MS = 250;

class HelperIndex {
  /** Pages on plain http have no randomUUID. */
  private readonly key = crypto.getRandomValues(new Uint32Array(4)).join("-");
  private readonly reading: Reading;
  private readonly signal: AbortSignal;
  private indexing: Promise<Matches> | null = null;

  constructor(reading: Reading, signal: AbortSignal) {
    this.reading = reading;
    this.signal = signal;
  }

  async search(asked: SearchQuery, meaning: boolean): Promise<Matches> {
    const { key, signal } = this;
    const params = { key, ...asked, meaning };
    try {
      await this.indexing;
      const found = await runJob("search-comments", params, { signal });
      if (found.indexed) return found;
      if (this.indexing) return this.search(asked, meaning);
      this.indexing = runJob("search-comments", { ...params, comments: this.reading.comments }, { signal });
      return await this.indexing.finally(() => {
        this.indexing = null;
      });
    } catch (error) {
      throw new Error(explain(error));
    }
  }
}

export function helperSearcher(reading: Reading, signal: AbortSignal): Searcher {
  const helper = new HelperIndex(reading, signal);
  const inPage = new WordSearch(reading.comments);
  return async function* (asked, superseded) {
    // The page answers first, as the helper may be starting or busy. Only the helper can tell questions and timestamps.
    if (!asked.questions && !asked.timestamps) yield inPage.search(asked);
    yield await helper.search(asked, false);
    await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS));
    if (!superseded.aborted) yield await helper.search(asked, true);
  };
}
