// A period's topics in a saved report, added up from its rows as helper/gistmark/history/overview does.

import type { HistorySummary, Label, Row } from "../../contract/history.ts";
import type { Topics } from "./topics.ts";

/** The paper's methods find popular topics by LDA, which a page cannot run, so a period has none. */
export function periodTopics(whole: HistorySummary, rows: Row[], k: number): Topics {
  const weights = new Map<string, number>();
  for (const { text, weight } of rows.flatMap((row) => row.topics ?? [])) {
    weights.set(text, (weights.get(text) ?? 0) + weight);
  }
  const popular = Array.from(weights, ([text, weight]) => ({ text, weight }));
  // The whole history's topics have the dates that Find gives them.
  const dated = new Map([...whole.surviving, ...whole.extinct].map((label) => [identity(label), label]));
  const labels = rows.flatMap((row) => row.labels).filter(({ weight }) => weight);
  const withFate = (wanted: Label["fate"]) =>
    distinct(labels.filter(({ fate }) => fate === wanted), k).map((label) => dated.get(identity(label)) ?? label);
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
    const repeats = (other: Set<string>) => 2 * own.intersection(other).size > Math.min(own.size, other.size);
    if (![...chosen.values()].some(repeats)) chosen.set(item, own);
    if (chosen.size === k) break;
  }
  return [...chosen.keys()];
}
