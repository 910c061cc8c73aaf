// Decides what the line under each row says.

import { duration, t } from "../text.ts";
import type { Filters } from "./filters.ts";
import type { Revisions } from "./revisions.ts";
import type { HistorySummary, Label, Row } from "./summary.ts";

export interface Note {
  labels: Label[];
  /** The edit's fate or kind, in words. */
  remark: string;
  inWar: boolean;
  /** On the newest listed row of a scope. */
  scope?: { id: number; title: string; labels: Label[] };
  /** On one row of an editor's consecutive edits. */
  net?: { title: string; labels: Label[] };
}

/** A note for each listed row, by id. The rows come newest first. */
export function notesFor(rows: Row[], summary: HistorySummary, revisions: Revisions, filters: Filters) {
  const inWar = new Set(summary.wars.flatMap((war) => war.revisions));
  const notes = new Map<number, Note>();
  for (const row of rows) {
    const labels = filters.labelsAmong(row.labels);
    notes.set(row.id, { labels, remark: remark(row, labels, revisions), inWar: inWar.has(row.id) });
  }
  const listed = (ids: number[]) => ids.flatMap((id) => notes.get(id) ?? []).reverse();

  for (const scope of summary.scopes) {
    const [head] = listed(scope.revisions);
    // A branch of one edit has nothing to add to that edit's own label.
    if (!head || (scope.kind === "branch" && scope.revisions.length === 1)) continue;
    const title = t(scope.kind === "branch" ? "historyBranch" : "historyScope");
    const labels = filters.labelsAmong(scope.labels);
    if (labels.length > 0) head.scope = { id: scope.id, title, labels };
  }

  for (const run of summary.runs) {
    const members = listed(run.revisions);
    const roomiest = members.find((note) => !note.scope) ?? members[0];
    const labels = filters.labelsAmong(run.labels);
    if (!roomiest || (labels.length === 0 && run.labels.length > 0)) continue;
    const edits = run.revisions.length;
    roomiest.net = { title: t(labels.length > 0 ? "historyNet" : "historyNetNothing", edits), labels };
  }

  for (const [first, ...rest] of minorRuns(rows)) {
    if (rest.length === 0) continue;
    for (const note of listed(rest.map(({ id }) => id))) note.remark = "";
    for (const note of listed([first.id])) note.remark = t("historyMinorRun", rest.length + 1);
  }
  return notes;
}

function minorRuns(rows: Row[]): [Row, ...Row[]][] {
  const runs: [Row, ...Row[]][] = [];
  let above: Row | undefined;
  for (const row of rows) {
    if (!isQuiet(row)) continue;
    if (above?.parent === row.id) runs.at(-1)?.push(row);
    else runs.push([row]);
    above = row;
  }
  return runs;
}

export function isQuiet(row: Row): boolean {
  return row.kind === "minor" && row.labels.length === 0 && !row.reverted && row.restores === null;
}

function remark(row: Row, labels: Label[], revisions: Revisions): string {
  if (row.hidden) return t("historyHidden");
  const parts = [nature(row), row.reverted ? reversal(row, revisions) : row.restores === null && fate(labels)];
  return parts.filter(Boolean).join(" · ");
}

function nature(row: Row): string | null {
  if (row.kind === "blanking") return t("historyKindBlanking");
  if (row.restores !== null) return t("historyRestores");
  if (!row.read) return t("historyUnread");
  if (row.kind === "references") return t("historyKindReferences");
  return row.kind === "minor" ? t("historyKindMinor") : null;
}

function reversal(row: Row, revisions: Revisions): string {
  const revert = revisions.get(row.reverted_by);
  if (!revert) return t("historyReverted");
  return t("historyRevertedAfter", duration((Date.parse(revert.time) - Date.parse(row.time)) / 1000));
}

/** The fate of the best label. Where others differ from it, their own signs say so. */
function fate([best, ...others]: Label[]): string | null {
  if (!best?.fate || others.some((other) => other.change === best.change && other.fate !== best.fate)) return null;
  const lived = best.lived === undefined ? null : duration(best.lived);
  if (best.change === "removed") {
    if (best.fate === "surviving") return t("historyBack");
    return lived && t("historyHadStood", lived);
  }
  if (best.fate === "surviving") return t("historyStillStands");
  return lived ? t("historyRemovedAfter", lived) : t("historySinceRemoved");
}
