// Find in a saved report, which has no helper. It reads the index of history/overview/find_index.py, and follows the
// rules of history/lineage/find.py; a browser test holds the two to the same answers.

import type { Attribution, PhraseHistory, Sighting } from "../../contract/history.ts";

const PLACES = ["prose", "reference"] as const;
type IndexedPlace = (typeof PLACES)[number];

export interface FindIndex {
  keys: string[];
  origins: number[][];
  lines: Record<IndexedPlace, number[]>[];
  edits: (Attribution & { gone: number[]; come: number[] })[];
}

type Answer = Pick<PhraseHistory, "stands" | "places" | "written" | "reworded" | "sightings">;

const BRIEF_MS = 3_600_000;
const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}\p{sc=Lao}\p{sc=Khmer}\p{sc=Myanmar}]`;
const SYMBOL = String.raw`[\p{Sc}+%#°±]`;
const NUMBER = String.raw`(?:(?<![\p{L}\p{N}_)%])(?<![\d)%] )[-−])?\p{N}+(?:[.,]\p{N}+)*`;
const TOKEN = String.raw`${NUMBER}|${UNSPACED}\p{M}*|(?:(?!${UNSPACED})[\p{L}\p{M}\u00ad])+|${SYMBOL}`;

export async function unpackIndex(packed: string): Promise<FindIndex> {
  const bytes = Uint8Array.from(atob(packed), (letter) => letter.charCodeAt(0));
  return new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).json();
}

export function findInIndex(index: FindIndex, phrase: string): Answer {
  // Footnote marks are left out, and failing that what a template adds to a measure, such as "(21 km)".
  const plain = phrase.replace(/\[[^[\]]{1,60}\]/g, " ");
  const found = search(index, plain);
  return found.written ? found : search(index, plain.replace(/\([^()]*\d[^()]*\)/g, " "));
}

function search(index: FindIndex, phrase: string): Answer {
  const pattern = patternFor(phrase);
  const count = (text: string) => (pattern && text.match(pattern)?.length) ?? 0;
  const mentions = index.lines.map((line) => ({
    prose: count(joined(index, line.prose)),
    reference: sum(line.reference.map((text) => count(joined(index, [text])))),
  }));

  const totals = { prose: 0, reference: 0 };
  const arrivals: Partial<Record<IndexedPlace, number>> = {};
  const sightings: Sighting[] = [];
  for (const [at, { gone, come, ...edit }] of index.edits.entries()) {
    const held = (lines: number[], place: IndexedPlace) => sum(lines.map((line) => mentions[line]?.[place] ?? 0));
    const changes = PLACES.map((place) => ({ place, net: held(come, place) - held(gone, place) }));
    for (const { place, net } of changes) {
      totals[place] += net;
      if (net > 0) arrivals[place] ??= at;
    }
    const [lost, gained] = [changes.find(({ net }) => net < 0), changes.find(({ net }) => net > 0)];
    const shared = { ...edit, mentions: totals.prose + totals.reference, brief: false };
    if (lost) sightings.push({ ...shared, change: "removed", place: lost.place });
    if (gained) sightings.push({ ...shared, change: "added", place: gained.place });
  }
  markBriefAbsences(sightings);

  const places = PLACES.filter((place) => totals[place] > 0);
  const place = places[0] ?? PLACES.find((place) => place in arrivals);
  const arrival = place && arrivals[place];
  const line = index.edits[arrival ?? -1]?.come.find((line) => mentions[line]?.prose);
  const origins = place === "prose" && pattern ? originsIn(index, index.lines[line ?? -1]?.prose ?? [], pattern) : [];
  const [written = null, ...reworded] = credited(origins, arrival).flatMap((at) => index.edits[at] ?? []);
  return { stands: places.length > 0, places, written, reworded, sightings };
}

/** Matches the phrase in keys that have a space on each side. The text may have symbols that the phrase leaves out. */
function patternFor(phrase: string): RegExp | undefined {
  const keys = phrase.match(new RegExp(TOKEN, "gu"))?.map((token) =>
    token
      .normalize("NFKC")
      .replace(/\u00ad|,(?=\d{3}(?!\d))/g, "")
      .replace("−", "-")
      .toUpperCase()
      .toLowerCase()
      .replaceAll("ς", "σ")
      .replace(/[$+.]/g, "\\$&"),
  );
  return keys && new RegExp(` ${keys.join(`(?: ${SYMBOL})* `)}(?= )`, "gu");
}

function joined(index: FindIndex, texts: number[]): string {
  return ` ${texts.map((text) => index.keys[text]).join(" ")} `;
}

function originsIn(index: FindIndex, texts: number[], pattern: RegExp): number[] {
  const text = joined(index, texts);
  const [match] = text.matchAll(pattern);
  if (!match) return [];
  const spaces = (part: string) => part.split(" ").length - 1;
  const start = spaces(text.slice(0, match.index));
  const origins = texts.flatMap((text) => index.origins[text] ?? []);
  return origins.slice(start, start + spaces(match[0])).filter(Boolean);
}

/** The edit by which most of the words had been written, and then those that wrote the rest. */
function credited(origins: number[], arrival: number | undefined): number[] {
  if (arrival === undefined) return [];
  const edits = (some: number[]) => some.map((origin) => Math.abs(origin) - 1).sort((one, other) => one - other);
  const telling = origins.filter((origin) => origin > 0);
  const counted = edits(telling.length > 0 ? telling : origins);
  const first = counted[Math.floor(counted.length / 2)] ?? arrival;
  return [...new Set([first, ...edits(origins).filter((at) => at > first), arrival])];
}

function markBriefAbsences(sightings: Sighting[]): void {
  let added = -Infinity;
  for (const [start, removal] of sightings.entries()) {
    const before = sightings[start - 1]?.mentions ?? 0;
    if (removal.mentions > before && !removal.brief) added = Date.parse(removal.time);
    if (removal.mentions >= before || !removal.exact || Date.parse(removal.time) - added <= BRIEF_MS) continue;
    const end = sightings.findIndex(({ mentions }, place) => place > start && mentions >= before);
    const mended = sightings[end];
    if (mended?.mentions !== before || Date.parse(mended.time) - Date.parse(removal.time) > BRIEF_MS) continue;
    for (const sighting of sightings.slice(start, end + 1)) sighting.brief = true;
  }
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}
