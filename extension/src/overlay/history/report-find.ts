// "Find a phrase" in a saved report. The index is unpacked at the first search.

import type { HistorySummary } from "../../contract/history.ts";
import { el, fill } from "../dom.ts";
import { t } from "../text.ts";
import { type FindIndex, findInIndex, unpackIndex } from "./find-index.ts";
import { drawPhraseHistory, findForm } from "./phrase-history.ts";
import type { Revisions } from "./revisions.ts";

export class ReportFind {
  readonly element = el("div", { class: "sightings", role: "status" });
  readonly #form = findForm(
    (phrase) => this.search(phrase),
    () => fill(this.element),
  );
  readonly form = this.#form.form;
  readonly #summary: HistorySummary;
  readonly #packed: string;
  readonly #revisions: Revisions;
  #index: Promise<FindIndex> | undefined;

  constructor(summary: HistorySummary, packed: string, revisions: Revisions) {
    this.#summary = summary;
    this.#packed = packed;
    this.#revisions = revisions;
  }

  async search(phrase: string): Promise<void> {
    if (!phrase) return;
    this.#form.field.value = phrase;
    this.#form.field.focus();
    this.#index ??= unpackIndex(this.#packed);
    const { title, index_url, complete } = this.#summary;
    const unknown = { revision: null, searched: null, first_wording: null, reads_now: null };
    const found = { title, index_url, complete, phrase, ...unknown, ...findInIndex(await this.#index, phrase) };
    fill(this.element, ...drawPhraseHistory(found, this.#revisions, t("historyNotInReport")));
  }
}
