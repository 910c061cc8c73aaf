// "Find a phrase" on the history tab, where the helper answers it.

import { el, fill } from "../../overlay/dom.ts";
import { drawPhraseHistory, findForm } from "../../overlay/history/phrase-history.ts";
import type { Revisions } from "../../overlay/history/revisions.ts";
import { t } from "../../overlay/text.ts";
import { JobStatus } from "./job-status.ts";
import type { WikiPage } from "./wiki-page.ts";

export class Find {
  readonly form: HTMLElement;
  readonly element: HTMLElement;
  readonly #page: WikiPage;
  readonly #revisions: Revisions;
  readonly #line: JobStatus;
  readonly #field: HTMLInputElement;
  readonly #results = el("div", { class: "sightings", role: "status" });

  constructor(page: WikiPage, revisions: Revisions, signal: AbortSignal) {
    this.#page = page;
    this.#revisions = revisions;
    this.#line = new JobStatus(signal);
    const { field, form } = findForm(
      (phrase) => this.search(phrase),
      () => this.#close(),
    );
    this.#field = field;
    this.form = form;
    const onclick = () => {
      this.#close();
      this.#field.focus();
    };
    const close = el("button", { type: "button", class: "button quiet", onclick }, t("historyClose"));
    this.element = el("div", { class: "found", hidden: true }, el("div", {}, this.#results, this.#line.element), close);
  }

  search(phrase: string): void {
    if (!phrase) return;
    this.#field.value = phrase;
    this.#field.focus();
    this.element.hidden = false;
    fill(this.#results);
    this.#read(phrase, false);
  }

  #read(phrase: string, all: boolean): void {
    const offerRest = () =>
      this.#line.say(t("historyFindProvisional"), { words: t("historyReadAll"), act: () => this.#read(phrase, true) });
    this.#line.run({
      task: "find",
      params: { ...this.#page.article, phrase, all },
      show: (found) => {
        const notFound = t(found.complete ? "historyNeverFound" : "historyNotFoundYet");
        fill(this.#results, ...drawPhraseHistory(found, this.#revisions, notFound));
      },
      onDone: ({ complete }) => (complete ? this.#line.say("") : offerRest()),
      onStop: offerRest,
    });
  }

  #close(): void {
    this.#line.cancel();
    this.element.hidden = true;
  }
}
