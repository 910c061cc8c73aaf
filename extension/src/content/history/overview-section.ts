// Reads the whole history once the reader opens the overview, and summarizes the periods that they choose.

import type { HistorySummary, OverviewParams } from "../../contract/history.ts";
import { el } from "../../overlay/dom.ts";
import { Overview, provisional } from "../../overlay/history/overview.ts";
import type { Period } from "../../overlay/history/period.ts";
import type { View } from "../../overlay/history/tree.ts";
import { t } from "../../overlay/text.ts";
import type { Settings } from "../../shared/settings.ts";
import { JobStatus } from "./job-status.ts";
import type { WikiPage } from "./wiki-page.ts";

export class OverviewSection {
  readonly element: HTMLElement;
  readonly button = el("button", { type: "button", class: "button disclosure" }, t("historyOverview"));
  /** Called after each reading, which may have settled what the rows left unknown. */
  onRead = () => {};
  readonly #page: WikiPage;
  readonly #view: View;
  readonly #settings: Settings;
  readonly #overview: Overview;
  readonly #wholeLine: JobStatus;
  readonly #periodLine: JobStatus;
  #started = false;
  #period: Period | null = null;
  #whole: HistorySummary | undefined;
  #findings: HistorySummary | undefined;

  constructor(page: WikiPage, view: View, settings: Settings, signal: AbortSignal) {
    this.#page = page;
    this.#view = view;
    this.#settings = settings;
    this.#overview = new Overview(view, t("historyTimelineHint"), (period) => this.choose(period));
    this.#overview.element.hidden = true;
    this.#wholeLine = new JobStatus(signal);
    this.#periodLine = new JobStatus(signal);
    this.#periodLine.element.classList.add("errors-only");
    this.#overview.timeline.element.after(this.#periodLine.element);
    this.element = el("div", { hidden: true }, this.#wholeLine.element, this.#overview.element);
    this.button.ariaExpanded = "false";
    this.button.addEventListener("click", () => this.toggle(!this.isOpen));
  }

  get isOpen(): boolean {
    return !this.element.hidden;
  }

  toggle(open: boolean): void {
    this.element.hidden = !open;
    this.button.ariaExpanded = String(open);
    if (open && !this.#started) this.#read(false);
  }

  choose(period: Period | null): void {
    this.#period = period;
    this.#overview.timeline.select(period);
    this.#summarizePeriod();
  }

  /** After a change of method. */
  readAgain(): void {
    if (this.#started) this.#read(false);
  }

  /** After a change of k, which needs nothing from the helper. */
  drawFindings(findings = this.#findings): void {
    this.#findings = findings;
    if (findings) this.#overview.showFindings(findings, this.#settings.k);
  }

  #params(all: boolean, period: Period | null): OverviewParams {
    return { ...this.#page.article, method: this.#settings.historyMethod, all, start: null, end: null, ...period };
  }

  #read(all: boolean): void {
    this.#started = true;
    this.#wholeLine.run({
      task: "overview",
      params: this.#params(all, null),
      show: (whole) => this.#showWhole(whole),
      onDone: () => {
        this.#rest();
        if (this.#period) this.#summarizePeriod();
        this.onRead();
      },
      onStop: () => {
        this.#rest();
        if (this.#period && !this.#findings) this.choose(null);
      },
    });
  }

  #showWhole(whole: HistorySummary): void {
    this.#whole = whole;
    this.#view.revisions.learn(whole);
    this.#overview.element.hidden = false;
    this.#overview.timeline.show(whole);
    if (!this.#period) this.drawFindings(whole);
  }

  /** Says how much has been read, and offers the rest. */
  #rest(): void {
    const line = this.#wholeLine;
    if (!this.#whole) line.say(t("historyStopped"), { words: t("historyRetry"), act: () => this.#read(false) });
    else if (this.#whole.complete) line.say(t("historyComplete"));
    else line.say(provisional(this.#whole), { words: t("historyReadAll"), act: () => this.#read(true) });
  }

  #summarizePeriod(): void {
    this.#periodLine.cancel();
    // The first reading asks for the period when it ends.
    if (!this.#whole) return;
    if (!this.#period) {
      this.drawFindings(this.#whole);
      return;
    }
    this.#overview.markStale();
    this.#periodLine.run({
      task: "overview",
      params: this.#params(false, this.#period),
      show: (findings) => this.drawFindings(findings),
      onDone: () => this.#periodLine.say(""),
    });
  }
}
