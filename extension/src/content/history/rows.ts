// Labels the rows on screen, while labels are switched on.

import type { HistorySummary } from "../../contract/history.ts";
import { Tree, type View } from "../../overlay/history/tree.ts";
import { plural, t } from "../../overlay/text.ts";
import type { Settings } from "../../shared/settings.ts";
import { reportStatus } from "../page.ts";
import { JobStatus } from "./job-status.ts";
import type { WikiPage } from "./wiki-page.ts";

export class Rows {
  readonly line: JobStatus;
  readonly #page: WikiPage;
  readonly #view: View;
  readonly #settings: Settings;
  #tree: Tree | undefined;
  #summary: HistorySummary | undefined;

  constructor(page: WikiPage, view: View, settings: Settings, signal: AbortSignal) {
    this.#page = page;
    this.#view = view;
    this.#settings = settings;
    this.line = new JobStatus(signal);
    signal.addEventListener("abort", () => this.#removeTree());
  }

  /** Follows the settings, and picks up what has been read since the last time. */
  start(): void {
    const { article, items } = this.#page;
    if (!this.#settings.labels) {
      this.line.cancel();
      this.#removeTree();
      this.#report(t("historyLabelsOff"));
      return;
    }
    // Skip the partial results of a later reading, which know less than the labels already shown.
    const isFirst = !this.#summary;
    this.line.run({
      task: "rows",
      params: { ...article, revisions: [...items.keys()], method: this.#settings.historyMethod },
      onStart: () => {
        this.#plantTree();
        reportStatus("working", t("historyReading"));
      },
      show: (summary) => isFirst && this.#show(summary),
      onDone: (summary) => {
        this.#show(summary);
        this.#report(plural("historyLabelled", items.size));
      },
      onFault: (message) => {
        reportStatus("failed", message);
        // Keep the labels that arrived before the error. If there are none, remove the space reserved for them.
        if (!this.#summary) this.#removeTree();
      },
    });
  }

  draw(): void {
    if (this.#tree) this.#view.filters.showCount(this.#tree.show(this.#summary), this.#page.items.size);
  }

  step(by: 1 | -1): void {
    this.#tree?.step(by);
  }

  #show(summary: HistorySummary): void {
    this.#summary = summary;
    this.#view.revisions.learn(summary);
    this.draw();
  }

  #report(message: string): void {
    this.line.say(message);
    reportStatus("done", message);
  }

  #plantTree(): void {
    this.#tree ??= new Tree(this.#page.list, this.#page.items, this.#view);
    this.#view.filters.element.hidden = false;
    this.draw();
  }

  #removeTree(): void {
    this.#tree?.remove();
    this.#tree = undefined;
    this.#view.filters.element.hidden = true;
  }
}
