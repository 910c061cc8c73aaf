// Lays listed rows out in lanes, as `git log --graph` does. Lane 0 is the mainstream.

import type { Row } from "../../contract/history.ts";

/** The gutter's width is fixed, so further branches at once share the last lane. */
const BRANCH_LANES = [1, 2, 3];

export interface Node {
  /** Undefined while the helper has said nothing about the revision. */
  row: Row | undefined;
  lane: number;
  /** On a branch: the place of the parent, or of the first row older than it. Past the end, the line leaves the page. */
  joins: number;
  /** Whether the row at `joins` is the parent itself. A filter or the page's end can hide it. */
  parentListed: boolean;
}

/** The ids come newest first. */
export function layOut(ids: number[], rows: Map<number, Row>): Node[] {
  const places = new Map(ids.map((id, place) => [id, place]));
  const takenUntil = new Map<number, number>();
  const inherited = new Map<number, number>();

  return ids.map((id, place) => {
    const row = rows.get(id);
    if (row?.mainstream !== false) return { row, lane: 0, joins: place, parentListed: false };

    const free = BRANCH_LANES.find((lane) => (takenUntil.get(lane) ?? 0) <= place);
    const lane = inherited.get(id) ?? free ?? BRANCH_LANES.length;
    const parent = row.parent ?? 0;
    const joins = places.get(parent) ?? firstOlder(ids, parent, place);
    takenUntil.set(lane, Math.max(joins, takenUntil.get(lane) ?? 0));
    if (!inherited.has(parent)) inherited.set(parent, lane);
    return { row, lane, joins, parentListed: places.has(parent) };
  });
}

function firstOlder(ids: number[], than: number, after: number): number {
  const place = ids.findIndex((id, place) => place > after && id < than);
  return place < 0 ? ids.length : place;
}
