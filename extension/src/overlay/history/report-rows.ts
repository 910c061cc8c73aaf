// A report's own history list, a page at a time, so that any length of history draws as fast as a short one.

import type { HistorySummary, Row } from "../../contract/history.ts";
import { el, fill } from "../dom.ts";
import { count, date, t } from "../text.ts";
import type { Period } from "./period.ts";
import { within } from "./period-summary.ts";
import { clock, editor } from "./revisions.ts";
import { type Items, Tree, type View } from "./tree.ts";

const PAGE = 200;

export class ReportRows {
  readonly element: HTMLElement;
  readonly #summary: HistorySummary;
  readonly #view: View;
  readonly #growth: Map<number, number>;
  readonly #list = el("div", { id: "pagehistory" });
  readonly #pagers = [el("div", { class: "pager" }), el("div", { class: "pager" })] as const;
  #period: Period | null = null;
  #tree: Tree | undefined;

  constructor(summary: HistorySummary, view: View) {
    this.#summary = summary;
    this.#view = view;
    this.#growth = growth(summary.revisions);
    this.element = el("div", { class: "report-rows" }, this.#pagers[0], this.#list, this.#pagers[1]);
  }

  /** Lists the newest rows of the period that pass the filters. */
  show(period = this.#period): void {
    this.#period = period;
    const { filters } = this.#view;
    const inPeriod = within(this.#summary.revisions, period);
    const rows = inPeriod.filter((row) => filters.passes(row)).reverse();
    filters.showCount(rows.length, inPeriod.length);
    this.#showPage(rows, 0);
  }

  #showPage(rows: Row[], first: number): void {
    const page = rows.slice(first, first + PAGE);
    const items: Items = new Map();
    this.#tree?.remove();
    fill(this.#list);
    for (const [day, edits] of Map.groupBy(page, ({ time }) => date(time))) {
      const list = el("ul");
      for (const row of edits) items.set(row.id, list.appendChild(this.#drawRow(row)));
      this.#list.append(el("h3", {}, day), list);
    }
    this.#tree = new Tree(this.#list, items, this.#view);
    this.#tree.show(this.#summary);

    const turn = (words: string, to: number) => {
      const onclick = () => {
        this.#showPage(rows, to);
        this.#pagers[0].querySelector<HTMLElement>("[tabindex]")?.focus();
      };
      return el("button", { type: "button", class: "button", disabled: to < 0 || to >= rows.length, onclick }, words);
    };
    for (const pager of this.#pagers) {
      pager.hidden = rows.length <= PAGE;
      const place = el("span", { tabindex: -1 }, t("historyPage", first + 1, first + page.length, rows.length));
      fill(pager, turn(t("historyNewer"), first - PAGE), turn(t("historyOlder"), first + PAGE), place);
    }
  }

  #drawRow(row: Row): HTMLElement {
    const grown = this.#growth.get(row.id);
    return el(
      "li",
      { "data-mw-revid": row.id },
      this.#view.revisions.diffLink(row.id, clock(row.time)),
      editor(row.user),
      grown !== undefined && el("span", { class: "muted" }, `${grown < 0 ? "−" : "+"}${count(Math.abs(grown))}`),
      el("span", { class: "muted" }, t("historyRevision", String(row.id))),
    );
  }
}

/** The bytes that each revision added to the one before. */
function growth(rows: Row[]): Map<number, number> {
  const grown = new Map<number, number>();
  for (const [place, { id, size }] of rows.entries()) {
    const before = rows[place - 1]?.size;
    if (size !== null && typeof before === "number") grown.set(id, size - before);
  }
  return grown;
}
