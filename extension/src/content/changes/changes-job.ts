// Asks the helper what a period changed, and shows each result as more credit is filled in.

import type { ChangesParams } from "../../contract/history.ts";
import { ChangesView, type Lengths } from "../../overlay/changes/view.ts";
import { t } from "../../overlay/text.ts";
import { JobStatus } from "../history/job-status.ts";

/** Short enough that the wiki's own list or diff stays within a screen or two. */
const LENGTHS: Lengths = { review: 5, changes: 12 };

export class ChangesJob {
  readonly status: JobStatus;
  readonly view = new ChangesView(LENGTHS);
  onDone = () => {};
  onFault = (_message: string) => {};

  constructor(signal: AbortSignal) {
    this.status = new JobStatus(signal);
  }

  start(params: ChangesParams): void {
    this.view.clear();
    this.#read(params);
  }

  cancel(): void {
    this.status.cancel();
    this.view.clear();
  }

  #read(params: ChangesParams): void {
    const offerRest = () => {
      const act = () => this.#read({ ...params, all: true });
      if (this.view.element.hasChildNodes())
        this.status.say(t("changesProvisional"), { words: t("historyReadAll"), act });
      else this.status.say(t("historyStopped"), { words: t("historyRetry"), act: () => this.#read(params) });
      this.onDone();
    };
    this.status.run({
      task: "changes",
      params,
      show: (summary) => this.view.show(summary),
      onDone: ({ complete }) => {
        if (!complete) return offerRest();
        this.status.say("");
        this.onDone();
      },
      onFault: this.onFault,
      onStop: offerRest,
    });
  }
}
