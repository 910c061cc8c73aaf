// Draws a history's lanes: size, scopes, branches and edit wars. Every revision is equally wide, so a burst of edits
// stays readable, and the dates below show the pace. The drawing's size does not grow with the history.

import type { HistorySummary, Row, Scope } from "../../contract/history.ts";
import { el, svg } from "../dom.ts";
import { shortCount, t } from "../text.ts";
import { scopeColours } from "./colours.ts";

const MOST_COLUMNS = 400;
// As shares of the whole width.
const NARROWEST_SCOPE = 0.004;
const NARROWEST_NAMED_SCOPE = 0.06;
const NARROWEST_TICK = 0.1;
const DAY_MS = 86_400_000;

/** The first and last places of some revisions among all. */
export type Span = [first: number, last: number];

export function spanOf(ids: number[], places: Map<number, number>): Span | null {
  const known = ids.flatMap((id) => places.get(id) ?? []);
  const [first, last] = [known[0], known.at(-1)];
  return first === undefined || last === undefined ? null : [first, last];
}

export function cover([first, last]: Span, total: number): string {
  return `left: ${(100 * first) / total}%; width: ${(100 * (last - first + 1)) / total}%`;
}

export function scopeName(scope: Scope): string {
  const readable = scope.labels.filter((label) => !label.folded);
  return readable.map((label) => label.text).join(" · ");
}

/** A scope, and the stretch of the timeline that it covers. */
export interface Band {
  scope: Scope;
  span: Span;
}

/** The mainstream's scopes that are wide enough to see. */
export function scopeBands({ scopes }: HistorySummary, places: Map<number, number>): Band[] {
  return scopes.flatMap((scope) => {
    const span = scope.kind === "mainstream" && spanOf(scope.revisions, places);
    return span && shareOf(span, places.size) >= NARROWEST_SCOPE ? [{ scope, span }] : [];
  });
}

export function drawLanes(summary: HistorySummary, bands: Band[]): HTMLElement[] {
  const rows = summary.revisions;
  const columns = inColumns(rows);
  const sizes = mainstreamSizes(columns);
  const inWar = new Set(summary.wars.flatMap((war) => war.revisions));
  const tally = (counts: (row: Row) => boolean) => steps(columns.map((column) => column.filter(counts).length));
  const largest = el("span", { class: "largest" }, t("historyBytes", shortCount(Math.max(...sizes))));
  return [
    el("div", { class: "lane sizes" }, steps(sizes), largest),
    el("div", { class: "lane scopes" }, ...drawBands(summary, bands)),
    el(
      "div",
      { class: "lane branches" },
      tally((row) => row.mainstream === false),
    ),
    el(
      "div",
      { class: "lane wars" },
      tally((row) => inWar.has(row.id)),
    ),
    el("div", { class: "lane dates" }, ...dateTicks(rows)),
  ];
}

function inColumns(rows: Row[]): Row[][] {
  const length = Math.min(rows.length, MOST_COLUMNS);
  const edge = (column: number) => Math.round((column * rows.length) / length);
  return Array.from({ length }, (_, column) => rows.slice(edge(column), edge(column + 1)));
}

/** Leaves out reverted revisions, since one huge vandal edit would flatten the rest of the chart. */
function mainstreamSizes(columns: Row[][]): number[] {
  let size = 0;
  return columns.map((column) => {
    size = column.findLast((row) => row.mainstream !== false && row.size !== null)?.size ?? size;
    return size;
  });
}

function steps(heights: number[]): SVGElement {
  const top = Math.max(1, ...heights);
  const outline = heights.map((height) => `V${(100 - (100 * height) / top).toFixed(1)}h1`).join("");
  return svg(
    "svg",
    { viewBox: `0 0 ${heights.length} 100`, preserveAspectRatio: "none" },
    svg("path", { class: "area", d: `M0 100${outline}V100z` }),
    svg("path", { class: "outline", d: `M0 100${outline}` }),
  );
}

function drawBands({ scopes, revisions }: HistorySummary, bands: Band[]): HTMLElement[] {
  const colours = scopeColours(scopes);
  return bands.map(({ scope, span }) => {
    const style = `${cover(span, revisions.length)}; --gm-scope: ${colours.get(scope.id)}`;
    return el(
      "span",
      { style, dir: "auto" },
      shareOf(span, revisions.length) >= NARROWEST_NAMED_SCOPE && scopeName(scope),
    );
  });
}

function shareOf([first, last]: Span, total: number): number {
  return (last - first + 1) / total;
}

/** Marks where a year, a month or a day begins, as far as there is room. */
function dateTicks(rows: Row[]): HTMLElement[] {
  const days = (Date.parse(rows.at(-1)?.time ?? "") - Date.parse(rows[0]?.time ?? "")) / DAY_MS;
  const [prefix, parts] = tickUnit(days);
  const format = new Intl.DateTimeFormat(t("language"), { ...parts, timeZone: "UTC" });
  const ticks: HTMLElement[] = [];
  let free = 0;
  for (const [place, { time }] of rows.entries()) {
    const share = place / rows.length;
    const begins = !rows[place - 1]?.time.startsWith(time.slice(0, prefix.length));
    if (!begins || share < free || share > 1 - NARROWEST_TICK / 2) continue;
    ticks.push(el("span", { style: `left: ${100 * share}%` }, format.format(new Date(time))));
    free = share + NARROWEST_TICK;
  }
  return ticks;
}

function tickUnit(days: number): [prefix: string, Intl.DateTimeFormatOptions] {
  if (days > 1500) return ["YYYY", { year: "numeric" }];
  if (days > 90) return ["YYYY-MM", { year: "numeric", month: "short" }];
  return ["YYYY-MM-DD", { month: "short", day: "numeric" }];
}
