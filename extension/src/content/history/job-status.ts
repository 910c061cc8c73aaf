// Runs one job at a time, and shows its progress in a status line. An error shows a message and a retry button.

import { type Child, el, fill } from "../../overlay/dom.ts";
import { duration, t } from "../../overlay/text.ts";
import { isDelay, type Progress } from "../../shared/messages.ts";
import type { ParamsOf, ResultOf, Task } from "../../shared/tasks.ts";
import { explain, runJob } from "../job.ts";

export interface Job<T extends Task> {
  task: T;
  params: ParamsOf<T>;
  /** Called at the start, and at each retry. */
  onStart?(): void;
  /** Gets each partial result, and the last. */
  show(result: ResultOf<T>): void;
  /** Called after the last result is shown, to set the line's final text. */
  onDone(result: ResultOf<T>): void;
  onFault?(message: string): void;
  /** Offers a Stop button, and is called after it in place of `onDone`. */
  onStop?(): void;
}

export class JobStatus {
  readonly element: HTMLElement;
  readonly #signal: AbortSignal;
  readonly #words = el("span", { role: "status" });
  readonly #meter = el("progress", { "aria-label": t("historyProgress"), hidden: true });
  /** One button serves every state, so that the focus stays on it from "Read all" to "Stop" and back. */
  readonly #button = el("button", { type: "button", class: "button", hidden: true });
  #running = new AbortController();

  constructor(signal: AbortSignal) {
    this.#signal = signal;
    this.element = el("div", { class: "job" }, this.#words, this.#meter, this.#button);
  }

  /** Starts the job in place of the one that is running. */
  async run<T extends Task>(job: Job<T>): Promise<void> {
    this.#running.abort();
    this.#running = new AbortController();
    const signal = AbortSignal.any([this.#signal, this.#running.signal]);
    const stop = () => {
      this.#running.abort();
      job.onStop?.();
    };
    this.say(t("historyReading"), job.onStop && { words: t("historyStop"), act: stop });
    this.#showMeter(0, null);
    job.onStart?.();
    try {
      const onProgress = (progress: Progress) => this.#showProgress(progress);
      const result = await runJob(job.task, job.params, { signal, onProgress, onPartial: job.show });
      if (signal.aborted) return;
      job.show(result);
      job.onDone(result);
    } catch (error) {
      if (signal.aborted) return;
      this.say(explain(error), { words: t("historyRetry"), act: () => this.run(job) });
      this.element.dataset.state = "failed";
      job.onFault?.(explain(error));
    }
  }

  cancel(): void {
    this.#running.abort();
    this.say("");
  }

  /** Shows a message while no job runs, with an optional button. */
  say(message: Child, offer?: { words: string; act: () => void }): void {
    this.element.dataset.state = message ? "resting" : "silent";
    this.#words.ariaBusy = "false";
    fill(this.#words, message);
    this.#meter.hidden = true;
    this.#button.hidden = !offer;
    this.#button.textContent = offer?.words ?? "";
    this.#button.onclick = offer?.act ?? null;
  }

  #showProgress({ stage, done, total }: Progress): void {
    fill(this.#words, progressInWords({ stage, done, total }));
    this.#showMeter(done, stage === "texts" || stage === "revisions" ? total : null);
    if (isDelay(stage)) this.element.dataset.state = "delayed";
  }

  #showMeter(done: number, total: number | null): void {
    this.element.dataset.state = "working";
    // Keeps a screen reader from reading out every count.
    this.#words.ariaBusy = "true";
    this.#meter.hidden = false;
    if (total) this.#meter.value = done / total;
    else this.#meter.removeAttribute("value");
  }
}

function progressInWords({ stage, done, total }: Progress): string {
  if (stage === "waiting") return t("historyWaiting", duration(total ?? 0));
  if (stage === "unreachable") return t("historyUnreachable", duration(total ?? 0));
  if (stage === "slow") return t("historySlow");
  if (stage === "analysing") return t("historyAnalysing");
  if (stage === "texts" && total) return t("historyReadingTexts", done, total);
  return stage === "revisions" && done > 0 ? t("historyListing", done) : t("historyReading");
}
