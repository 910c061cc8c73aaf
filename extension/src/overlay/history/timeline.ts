// The timeline, and the ways to choose a period on it: drag across it, click a scope, or enter two dates.

import type { HistorySummary, Row, Scope } from "../../contract/history.ts";
import { el, fill } from "../dom.ts";
import { date, t } from "../text.ts";
import type { Period } from "./period.ts";
import { type Band, cover, drawLanes, type Span, scopeBands, scopeName, spanOf } from "./timeline-chart.ts";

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
  #bands: Band[] = [];
  #period: Period | null = null;
  /** While the dates are the reader's own typing, they are left as typed. */
  #isTyped = false;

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
      this.#isTyped = false;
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
    this.#bands = scopeBands(summary, this.#places);
    fill(this.#lanes, ...drawLanes(summary, this.#bands));
    const [first, last] = this.#days([0, this.#rows.length - 1]);
    for (const field of [this.#from, this.#to]) Object.assign(field, { min: first, max: last });
    this.#plot.ariaLabel = t("historyTimelineName", first, last);
    this.select(this.#period);
  }

  select(period: Period | null): void {
    if (period?.start !== this.#period?.start || period?.end !== this.#period?.end) this.#isTyped = false;
    this.#period = period;
    const span = period && spanOf([period.start, period.end], this.#places);
    this.#shade(span);
    this.#whole.disabled = !period;
    if (this.#isTyped) return;
    [this.#from.value, this.#to.value] = this.#days(span ?? [0, this.#rows.length - 1]);
    fill(this.#readout, this.#hint);
  }

  /** Chooses a period for something further down the page, and brings the result into view. */
  reveal(period: Period): void {
    this.#isTyped = false;
    this.#onChoose(period);
    this.element.scrollIntoView({ block: "start" });
    this.#from.focus({ preventScroll: true });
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
    if (!start || !end) return;
    this.#period = isWhole ? null : { start: start.id, end: end.id };
    this.#onChoose(this.#period);
  }

  #followPointer(): void {
    let pressedAt: number | null = null;
    const dragged = (from: number, to: number): Span => [this.#at(Math.min(from, to)), this.#at(Math.max(from, to))];

    this.#plot.addEventListener("pointerdown", (event) => {
      if (event.button !== 0) return;
      pressedAt = event.clientX;
      this.#isTyped = false;
      this.#plot.setPointerCapture(event.pointerId);
    });
    this.#plot.addEventListener("pointermove", ({ clientX, clientY }) => {
      this.#readOut(this.#at(clientX), clientY);
      if (pressedAt !== null) this.#shade(dragged(pressedAt, clientX));
    });
    this.#plot.addEventListener("pointerup", ({ clientX, clientY }) => {
      if (pressedAt === null) return;
      const clicked = Math.abs(clientX - pressedAt) < SLIP;
      const band = clicked ? this.#bandAt(this.#at(clientX), clientY) : undefined;
      this.#choose(band?.span ?? dragged(pressedAt, clientX));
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
      if (!this.#isTyped) return;
      const [from, to] = [this.#from.value, this.#to.value || this.#to.max];
      const first = this.#rows.findIndex((row) => day(row) >= from);
      const last = this.#rows.findLastIndex((row) => day(row) <= to);
      const empty = first < 0 || last < first;
      fill(this.#readout, empty ? t("historyEmptyPeriod") : this.#hint);
      if (empty) this.#whole.disabled = false;
      else this.#choose([first, last]);
    };
    for (const field of [this.#from, this.#to]) {
      field.addEventListener("input", () => {
        this.#isTyped = true;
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

  /** Branches lie within the mainstream's scopes, so a branch is meant only on its own lane. */
  #bandAt(place: number, clientY: number): Band | undefined {
    const { top = 0, bottom = 0 } = this.#lanes.querySelector(".branches")?.getBoundingClientRect() ?? {};
    const own = this.#scopes.get(this.#rows[place]?.scope ?? null);
    const drawn = this.#bands.findLast(({ span: [first, last] }) => first <= place && place <= last);
    const span = spanOf(own?.revisions ?? [], this.#places);
    const meansOwn = !drawn || (top <= clientY && clientY < bottom);
    return meansOwn && own && span ? { scope: own, span } : drawn;
  }

  #readOut(place: number, clientY: number): void {
    const row = this.#rows[place];
    if (!row) return;
    const scope = this.#bandAt(place, clientY)?.scope;
    const parts = [date(row.time), row.size !== null && t("historyBytes", row.size), scope && scopeName(scope)];
    fill(this.#readout, parts.filter(Boolean).join(" · "));
  }
}

/** "2019-03-04", as a date field has it. */
function day(row: Row | undefined): string {
  return row?.time.slice(0, "YYYY-MM-DD".length) ?? "";
}
