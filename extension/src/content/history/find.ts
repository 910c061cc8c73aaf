// "Find a phrase": every time that it came and went, and who did it.

import type { PhraseHistory, Sighting } from "../../contract/history.ts";
import { type Child, el, fill } from "../../overlay/dom.ts";
import type { Revisions } from "../../overlay/history/revisions.ts";
import { cameAndWent } from "../../overlay/history/wars.ts";
import { t } from "../../overlay/text.ts";
import { JobStatus } from "./job-status.ts";
import type { WikiPage } from "./wiki-page.ts";

export class Find {
  readonly form: HTMLElement;
  readonly element: HTMLElement;
  readonly #page: WikiPage;
  readonly #revisions: Revisions;
  readonly #line: JobStatus;
  readonly #field = el("input", { type: "search", class: "field", dir: "auto" });
  readonly #results = el("div", { class: "sightings", role: "status" });

  constructor(page: WikiPage, revisions: Revisions, signal: AbortSignal) {
    this.#page = page;
    this.#revisions = revisions;
    this.#line = new JobStatus(signal);
    this.#field.placeholder = t("historyFind");
    this.#field.ariaLabel = t("historyFind");
    this.#field.addEventListener("input", () => !this.#field.value && this.#close());
    // The skin's shortcuts, such as "/", see only the panel and would take the keys.
    this.#field.addEventListener("keydown", (event) => event.stopPropagation());

    const onsubmit = (event: Event) => {
      event.preventDefault();
      this.search(this.#field.value.trim());
    };
    const submit = el("button", { class: "button" }, t("historyFindButton"));
    this.form = el("form", { class: "find-form", onsubmit }, this.#field, submit);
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
      show: (found) => fill(this.#results, ...this.#draw(found)),
      onDone: ({ complete }) => (complete ? this.#line.say("") : offerRest()),
      onStop: offerRest,
    });
  }

  #close(): void {
    this.#line.cancel();
    this.element.hidden = true;
  }

  #draw(found: PhraseHistory): Child[] {
    const item = (sighting: Sighting) =>
      el(
        "li",
        {},
        el("b", {}, t(sighting.change === "added" ? "historyAdded" : "historyRemoved")),
        this.#revisions.describe(sighting.revision, sighting),
        !sighting.exact && el("span", { class: "muted" }, ` ${t("historyInexact")}`),
      );
    return [
      el("p", {}, el("q", { dir: "auto" }, found.phrase), " ", verdict(found)),
      found.sightings.length > 0 && el("ol", { tabindex: 0 }, ...found.sightings.map(item)),
    ];
  }
}

function verdict({ sightings, stands, complete }: PhraseHistory): string {
  if (sightings.length === 0) return t(complete ? "historyNeverFound" : "historyNotFoundYet");
  const came = sightings.filter(({ change }) => change === "added").length;
  const now = stands === null ? "" : t(stands ? "historyStands" : "historyGone");
  return `${cameAndWent(came, sightings.length - came)}. ${now}`;
}
