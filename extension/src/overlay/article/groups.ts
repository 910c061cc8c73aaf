// Sorts an article's text into the groups of a legend: by author, by age or by dispute.

import type { PageAuthors, TextOrigin, WrittenSpan } from "../../contract/history.ts";
import { editorName } from "../history/revisions.ts";
import { date, t } from "../text.ts";

export const MODES = ["author", "age", "dispute"] as const;
export type Mode = (typeof MODES)[number];

/** As many as shading.ts has looks for. More would be hard to tell apart. */
export const COLOURED_EDITORS = 6;

/** The oldest text is one group, and each later group is smaller, since new text is what an editor looks for. */
const AGE_SHARES = [0.05, 0.15, 0.35, 0.65];
/** A dispute of so many edits has reverted each side three times, which is Wikipedia's limit for a day. */
const LONG_FIGHT = 7;

export interface Group {
  /** Stays the same while more of the history is read. */
  id: string;
  label: string;
  share: number;
  /** A look in shading.ts, or null for text that is shaded only when chosen. */
  look: string | null;
  spans: WrittenSpan[];
}

type Origins = Map<number, TextOrigin>;

export function originsById({ origins }: PageAuthors): Origins {
  return new Map(origins.map((origin) => [origin.revision, origin]));
}

/** Text from templates is in no group. */
export function groupsOf(authors: PageAuthors, mode: Mode): Group[] {
  const origins = originsById(authors);
  const spans = authors.spans.filter(({ revision }) => revision !== null);
  const originOf = (span: WrittenSpan) => origins.get(span.revision ?? 0) as TextOrigin;
  const total = wordsIn(spans);
  const group = (id: string, label: string, look: string | null, own: WrittenSpan[] = []): Group => {
    return { id, label, look, spans: own, share: total && wordsIn(own) / total };
  };
  const groups = { author: byAuthor, age: byAge, dispute: byDispute }[mode](spans, originOf, group);
  return groups.filter((each) => each.spans.length > 0);
}

type OriginOf = (span: WrittenSpan) => TextOrigin;
type MakeGroup = (id: string, label: string, look: string | null, spans?: WrittenSpan[]) => Group;

function byAuthor(spans: WrittenSpan[], originOf: OriginOf, group: MakeGroup): Group[] {
  const bySureness = Map.groupBy(spans, (span) => originOf(span).certainty);
  const editors = [...Map.groupBy(bySureness.get("sure") ?? [], (span) => originOf(span).user)]
    .map(([user, own]) => group(`editor ${user ?? ""}`, editorName(user), null, own))
    .sort((one, other) => other.share - one.share)
    .map((editor, rank) => ({ ...editor, look: rank < COLOURED_EDITORS ? `editor-${rank + 1}` : "others" }));
  return [
    ...editors,
    group("unread", t("articleNotKnownYet"), null, bySureness.get("unread")),
    group("hidden", t("articleAfterHidden"), null, bySureness.get("hidden")),
  ];
}

function byAge(spans: WrittenSpan[], originOf: OriginOf, group: MakeGroup): Group[] {
  const dayOf = (time: string) => time.slice(0, "0000-00-00".length);
  const days = [...Map.groupBy(spans, (span) => dayOf(originOf(span).time))].sort(([one], [other]) =>
    other.localeCompare(one),
  );
  const total = wordsIn(spans);
  let newer = 0;
  const steps = Map.groupBy(days, ([, own]) => {
    const step = AGE_SHARES.filter((share) => newer >= share * total).length;
    newer += wordsIn(own);
    return step;
  });
  return [...steps].map(([step, ofStep]) => {
    const own = ofStep.flatMap(([, ofDay]) => ofDay);
    // Text that is not dated exactly may be older than the revision in which it was first seen.
    const times = own.flatMap((span) => [originOf(span).earliest ?? [], originOf(span).time].flat()).sort();
    return group(`age ${step}`, dateRange(times[0] ?? "", times.at(-1) ?? ""), `age-${step + 1}`, own);
  });
}

function byDispute(spans: WrittenSpan[], _: OriginOf, group: MakeGroup): Group[] {
  const kinds = Map.groupBy(spans, ({ turns }) => (turns >= LONG_FIGHT ? "long" : turns > 0 ? "short" : "none"));
  return [
    group("long fight", t("articleLongFight"), "long-fight", kinds.get("long")),
    group("short fight", t("articleShortFight"), "short-fight", kinds.get("short")),
    group("no fight", t("articleNoFight"), null, kinds.get("none")),
  ];
}

export function dateRange(first: string, last: string): string {
  return date(first) === date(last) ? date(last) : `${date(first)} – ${date(last)}`;
}

export function wordsIn(spans: WrittenSpan[]): number {
  return spans.reduce((sum, { words }) => sum + words, 0);
}
