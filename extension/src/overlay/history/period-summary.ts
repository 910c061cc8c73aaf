// The summary of a period in a saved report. Its topics are added up from its rows, as in history/overview.

import type { HistorySummary, Label, Row } from "../../contract/history.ts";
import type { Period } from "./period.ts";
import type { Topics } from "./topics.ts";

export function within(rows: Row[], period: Period | null): Row[] {
  if (!period) return rows;
  const place = (wanted: number) => rows.findIndex(({ id }) => id === wanted);
  return rows.slice(place(period.start), place(period.end) + 1);
}

/** It has k topics of each kind. */
export function periodSummary(whole: HistorySummary, period: Period | null, k: number): HistorySummary {
  if (!period) return whole;
  const rows = within(whole.revisions, period);
  const ids = new Set(rows.map(({ id }) => id));
  const inside = ({ revisions }: { revisions: number[] }) => revisions.filter((id) => ids.has(id));
  const touches = (part: { revisions: number[] }) => inside(part).length > 0;
  const scopes = whole.scopes.filter(touches);
  const sizes = scopes.filter(({ kind }) => kind === "branch").map((branch) => inside(branch).length);
  const revisions = sizes.reduce((sum, size) => sum + size, 0);
  return {
    ...whole,
    ...periodTopics(whole, rows, k),
    revisions: rows,
    scopes,
    wars: whole.wars.filter(touches),
    vandalism: whole.vandalism.filter(touches),
    branches: whole.branches && { branches: sizes.length, revisions, largest: Math.max(0, ...sizes) },
  };
}

/** The paper's methods find popular topics by LDA, which a page cannot run, so a period has none. */
function periodTopics(whole: HistorySummary, rows: Row[], k: number): Topics {
  const weights = new Map<string, number>();
  for (const { text, weight } of rows.flatMap((row) => row.topics ?? [])) {
    weights.set(text, (weights.get(text) ?? 0) + weight);
  }
  const popular = Array.from(weights, ([text, weight]) => ({ text, weight }));
  // The whole history's topics have the dates that Find gives them.
  const dated = new Map([...whole.surviving, ...whole.extinct].map((label) => [identity(label), label]));
  const labels = rows.flatMap((row) => row.labels).filter(({ weight }) => weight);
  const withFate = (wanted: Label["fate"]) =>
    distinct(
      labels.filter(({ fate }) => fate === wanted),
      k,
    ).map((label) => dated.get(identity(label)) ?? label);
  return { popular: distinct(popular, k), surviving: withFate("surviving"), extinct: withFate("extinct") };
}

function identity({ revision, text }: Label): string {
  return `${revision} ${text}`;
}

/** The heaviest k, none of which has most of the words of a heavier one. */
function distinct<T extends { text: string; weight?: number }>(items: T[], k: number): T[] {
  const chosen = new Map<T, Set<string>>();
  for (const item of items.toSorted((a, b) => (b.weight ?? 0) - (a.weight ?? 0))) {
    const own = new Set(item.text.toLowerCase().split(" "));
    const repeats = (other: Set<string>) =>
      2 * [...own].filter((word) => other.has(word)).length > Math.min(own.size, other.size);
    if (![...chosen.values()].some(repeats)) chosen.set(item, own);
    if (chosen.size === k) break;
  }
  return [...chosen.keys()];
}
