// Turns a list of revisions, a wiki's or a report's, into a labelled tree: a gutter beside it, and a line under each row.
// Both take their room at once and never change size, so no row moves as labels arrive.

import type { HistorySummary, Row } from "../../contract/history.ts";
import { type Child, el, fill } from "../dom.ts";
import { t } from "../text.ts";
import { followPageScheme } from "../theme.ts";
import { scopeColours } from "./colours.ts";
import type { Filters } from "./filters.ts";
import { layOut } from "./graph.ts";
import { drawGutter } from "./gutter.ts";
import { labelButtons } from "./label.ts";
import type { LabelCard } from "./label-card.ts";
import { redraw } from "./redraw.ts";
import type { Revisions } from "./revisions.ts";
import { type Note, notesFor } from "./row-notes.ts";
import { fit } from "./row-overflow.ts";

const FILTERED = "data-gistmark-filtered";

/** What the parts of one history's view share. */
export interface View {
  revisions: Revisions;
  card: LabelCard;
  filters: Filters;
}

/** A list's rows by revision id, newest first. */
export type Items = Map<number, HTMLElement>;

export class Tree {
  readonly #list: HTMLElement;
  readonly #items: Items;
  readonly #view: View;
  readonly #lines = new Map<number, HTMLElement>();
  readonly #gutter = el("div", { class: "gm-gutter", "aria-hidden": true });
  readonly #resizes = new ResizeObserver(() => this.#followSize());
  #summary: HistorySummary | undefined;
  #listed: number[];
  #width: number | undefined;

  constructor(list: HTMLElement, items: Items, view: View) {
    this.#list = list;
    this.#items = items;
    this.#view = view;
    this.#listed = [...items.keys()];
    for (const [id, item] of items) this.#lines.set(id, item.appendChild(el("div", { class: "gm-line" })));
    for (const element of [this.#gutter, ...this.#lines.values()]) followPageScheme(element);
    list.before(this.#gutter);
    this.#resizes.observe(list);
  }

  /** Draws a summary, or the last one again after the filters changed. Returns how many rows are listed. */
  show(summary = this.#summary): number {
    this.#summary = summary;
    if (!summary) return this.#listed.length;
    const { revisions, filters } = this.#view;
    const rows = this.#rows();
    this.#listed = [...this.#items.keys()].filter((id) => filters.passes(rows.get(id)));
    this.#hideAllBut(new Set(this.#listed));

    const colours = scopeColours(summary.scopes);
    const known = this.#listed.flatMap((id) => rows.get(id) ?? []);
    const drawn: HTMLElement[] = [];
    for (const [id, note] of notesFor(known, summary, revisions, filters)) {
      const line = this.#lines.get(id);
      if (line && redraw(line, note, () => this.#drawNote(note))) drawn.push(line);
      if (note.scope) line?.style.setProperty("--gm-scope", colours.get(note.scope.id) ?? null);
    }
    fit(drawn);
    this.#drawGutter();
    return this.#listed.length;
  }

  /** Moves the focus to the first label of the next or the previous row that has one. */
  step(by: 1 | -1): void {
    const labelled = this.#listedLines().filter((line) => line.querySelector("button"));
    const focused = labelled.findIndex((line) => line.contains(document.activeElement));
    const next = focused < 0 ? labelled.find((line) => line.getBoundingClientRect().top > 0) : labelled[focused + by];
    next?.scrollIntoView({ block: "center" });
    next?.querySelector("button")?.focus();
  }

  remove(): void {
    this.#resizes.disconnect();
    this.#view.card.close();
    for (const element of [this.#gutter, ...this.#lines.values()]) element.remove();
    for (const element of this.#list.querySelectorAll(`[${FILTERED}]`)) element.removeAttribute(FILTERED);
  }

  #listedLines(): HTMLElement[] {
    return this.#listed.flatMap((id) => this.#lines.get(id) ?? []);
  }

  #rows(): Map<number, Row> {
    return new Map(this.#summary?.revisions.filter(({ id }) => this.#items.has(id)).map((row) => [row.id, row]));
  }

  #hideAllBut(listed: Set<number>): void {
    for (const [id, item] of this.#items) item.toggleAttribute(FILTERED, !listed.has(id));
    for (const day of this.#list.querySelectorAll(":scope > ul")) {
      const empty = !day.querySelector(`:scope > li:not([${FILTERED}])`);
      for (const element of [day.previousElementSibling, day]) element?.toggleAttribute(FILTERED, empty);
    }
  }

  #drawNote({ labels, remark, inWar, section, scope, net }: Note): Child[] {
    const { card } = this.#view;
    const group = (kind: string, { title, labels }: NonNullable<Note["net"]>) =>
      el("span", { class: `gm-group ${kind}` }, el("bdi", { class: "gm-title" }, title), ...labelButtons(labels, card));
    const heading = section !== null && `§ ${section || t("changesLead")}`;
    const words = [
      remark && el("bdi", { class: "gm-remark", title: remark }, remark),
      inWar && el("bdi", { class: "gm-war" }, t("historyInWar")),
      heading && el("bdi", { class: "gm-section", title: heading }, heading),
    ];
    return [
      el(
        "span",
        { class: "gm-group gm-own" },
        labels.length > 0 && el("span", { class: "gm-group" }, ...labelButtons(labels, card)),
        words.some(Boolean) && el("span", { class: "gm-group gm-words" }, ...words),
      ),
      net && group("gm-net", net),
      scope && group("gm-scope", scope),
    ];
  }

  #followSize(): void {
    if (this.#width !== this.#list.clientWidth) fit(this.#listedLines());
    this.#width = this.#list.clientWidth;
    this.#drawGutter();
  }

  #drawGutter(): void {
    // Nothing has a size before the list is in the page. The observer calls again once it is.
    if (!this.#list.isConnected) return;
    const items = this.#listed.flatMap((id) => this.#items.get(id) ?? []);
    const origin = this.#gutter.getBoundingClientRect().top;
    const inset = items[0] ? middleOfFirstLine(items[0]) : 0;
    const nodes = layOut(this.#listed, this.#rows()).map((node, place) => {
      const { top = 0, bottom = 0 } = items[place]?.getBoundingClientRect() ?? {};
      return { ...node, y: Math.round(top - origin + inset), bottom: Math.round(bottom - origin) };
    });
    const { runs = [], scopes = [] } = this.#summary ?? {};
    fill(this.#gutter, drawGutter(nodes, runs, scopeColours(scopes)));
  }
}

function middleOfFirstLine(item: HTMLElement): number {
  const { paddingTop, fontSize } = getComputedStyle(item);
  return Number.parseFloat(paddingTop) + 0.8 * Number.parseFloat(fontSize);
}
