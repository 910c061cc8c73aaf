// The timeline, and the ways to choose a period on it: drag across it, click a scope, or enter two dates.

import type { HistorySummary, Row, Scope } from "../../contract/history.ts";
import { el, fill } from "../dom.ts";
import { date, t } from "../text.ts";
import type { Period } from "./period.ts";
import { cover, drawLanes, type Span, scopeName, spanOf } from "./timeline-chart.ts";

/** A pointer that moved less than this many pixels has clicked. */
const SLIP = 4;
/** A date field reports every digit as it is typed. */
const TYPING_MS = 500;

export class Timeline {
  readonly element: HTMLElement;
  readonly #onChoose: (period: Period | null) => void;
  readonly #lanes = el("div", { class: "lanes" });
  readonly #selection = el("div", { class: "selection", hidden: true });
  readonly #plot = el("div", { class: "plot", role: "img" }, this.#lanes, this.#selection);
  readonly #readout = el("p", { class: "readout muted" });
  readonly #hint: string;
  readonly #from = el("input", { type: "date", class: "field" });
  readonly #to = el("input", { type: "date", class: "field" });
  readonly #whole = el("button", { type: "button", class: "button", disabled: true }, t("historyWhole"));
  #rows: Row[] = [];
  #places = new Map<number, number>();
  #scopes = new Map<number | null, Scope>();
  #period: Period | null = null;

  constructor(hint: string, onChoose: (period: Period | null) => void) {
    this.#onChoose = onChoose;
    this.#hint = hint;
    this.#readout.append(hint);
    const names = [t("historySize"), t("historyScopes"), t("historyBranches"), t("historyWars")];
    const captions = el("div", { class: "lanes captions muted" }, ...names.map((name) => el("span", {}, name)));
    const dates = [el("label", {}, t("historyFrom"), this.#from), el("label", {}, t("historyTo"), this.#to)];
    this.element = el(
      "div",
      { class: "timeline" },
      el("div", { class: "chart" }, captions, this.#plot),
      el("div", { class: "period" }, this.#readout, ...dates, this.#whole),
    );
    this.#whole.addEventListener("click", () => {
      onChoose(null);
      // The button is now disabled, and would drop the focus.
      this.#from.focus();
    });
    this.#followPointer();
    this.#followDates();
  }

  show(summary: HistorySummary): void {
    this.#rows = summary.revisions;
    this.#places = new Map(this.#rows.map((row, place) => [row.id, place]));
    this.#scopes = new Map(summary.scopes.map((scope) => [scope.id, scope]));
    fill(this.#lanes, ...drawLanes(summary, this.#places));
    const [first, last] = this.#days([0, this.#rows.length - 1]);
    for (const field of [this.#from, this.#to]) Object.assign(field, { min: first, max: last });
    this.#plot.ariaLabel = t("historyTimelineName", first, last);
    this.select(this.#period);
  }

  select(period: Period | null): void {
    this.#period = period;
    const span = period && spanOf([period.start, period.end], this.#places);
    this.#shade(span);
    this.#whole.disabled = !period;
    const [first, last] = this.#days(span ?? [0, this.#rows.length - 1]);
    // A date that is being typed is left alone.
    if (!this.#from.matches(":focus")) this.#from.value = first;
    if (!this.#to.matches(":focus")) this.#to.value = last;
  }

  #days([first, last]: Span): [string, string] {
    return [day(this.#rows[first]), day(this.#rows[last])];
  }

  #shade(span: Span | null): void {
    this.#selection.hidden = !span;
    if (span) this.#selection.style.cssText = cover(span, this.#rows.length);
  }

  #choose([first, last]: Span): void {
    const [start, end] = [this.#rows[first], this.#rows[last]];
    const isWhole = first === 0 && last === this.#rows.length - 1;
    if (start && end) this.#onChoose(isWhole ? null : { start: start.id, end: end.id });
  }

  #followPointer(): void {
    let pressedAt: number | null = null;
    const dragged = (from: number, to: number): Span => [this.#at(Math.min(from, to)), this.#at(Math.max(from, to))];

    this.#plot.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      pressedAt = event.clientX;
      this.#plot.setPointerCapture(event.pointerId);
    });
    this.#plot.addEventListener("pointermove", ({ clientX }) => {
      this.#readOut(this.#at(clientX));
      if (pressedAt !== null) this.#shade(dragged(pressedAt, clientX));
    });
    this.#plot.addEventListener("pointerup", ({ clientX }) => {
      if (pressedAt === null) return;
      const clicked = Math.abs(clientX - pressedAt) < SLIP;
      this.#choose(clicked ? this.#scopeAround(this.#at(clientX)) : dragged(pressedAt, clientX));
    });
    this.#plot.addEventListener("lostpointercapture", () => {
      pressedAt = null;
      this.select(this.#period);
    });
    this.#plot.addEventListener("pointerleave", () => fill(this.#readout, this.#hint));
  }

  #followDates(): void {
    let typing: number | undefined;
    const choose = () => {
      const [from, to] = [this.#from.value, this.#to.value || this.#to.max];
      const first = this.#rows.findIndex((row) => day(row) >= from);
      const last = this.#rows.findLastIndex((row) => day(row) <= to);
      const empty = first < 0 || last < first;
      fill(this.#readout, empty ? t("historyEmptyPeriod") : this.#hint);
      if (!empty) this.#choose([first, last]);
    };
    for (const field of [this.#from, this.#to]) {
      field.addEventListener("input", () => {
        clearTimeout(typing);
        typing = setTimeout(choose, TYPING_MS);
      });
    }
  }

  /** The place of the revision under the pointer. */
  #at(clientX: number): number {
    const { left, width } = this.#plot.getBoundingClientRect();
    const place = Math.floor(((clientX - left) / width) * this.#rows.length);
    return Math.max(0, Math.min(place, this.#rows.length - 1));
  }

  #scopeAround(place: number): Span {
    const scope = this.#scopes.get(this.#rows[place]?.scope ?? null);
    return spanOf(scope?.revisions ?? [], this.#places) ?? [place, place];
  }

  #readOut(place: number): void {
    const row = this.#rows[place];
    if (!row) return;
    const scope = this.#scopes.get(row.scope);
    const parts = [date(row.time), row.size !== null && t("historyBytes", row.size), scope && scopeName(scope)];
    fill(this.#readout, parts.filter(Boolean).join(" · "));
  }
}

/** "2019-03-04", as a date field has it. */
function day(row: Row | undefined): string {
  return row?.time.slice(0, "YYYY-MM-DD".length) ?? "";
}
