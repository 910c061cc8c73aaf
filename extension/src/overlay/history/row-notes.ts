// Decides what the line under each row says.

import type { Detail, EditRun, HistorySummary, Label, Row, Scope } from "../../contract/history.ts";
import { duration, type TextKey, t } from "../text.ts";
import type { Filters } from "./filters.ts";
import type { Revisions } from "./revisions.ts";

const DETAILS: Record<Detail, TextKey> = {
  categories: "historyKindCategories",
  files: "historyKindFiles",
  languages: "historyKindLanguages",
  templates: "historyKindTemplates",
  tables: "historyKindTables",
  links: "historyKindLinks",
  move: "historyKindMove",
  spelling: "historyKindSpelling",
  formatting: "historyKindFormatting",
};

export interface Note {
  labels: Label[];
  /** The edit's fate or kind, in words. */
  remark: string;
  inWar: boolean;
  /** The heading that the edit touched, which is empty for the lead. */
  section: string | null;
  /** On the newest listed row of a scope. */
  scope?: { id: number; title: string; labels: Label[] };
  /** On one row of an editor's consecutive edits. */
  net?: { title: string; labels: Label[] };
}

type Notes = Map<number, Note>;

/** A note for each listed row, by id. The rows come newest first. */
export function notesFor(rows: Row[], summary: HistorySummary, revisions: Revisions, filters: Filters): Notes {
  const inWar = new Set(summary.wars.flatMap((war) => war.revisions));
  // A few words would misdescribe an edit that brought back the whole page.
  const unblanking = new Set(summary.revisions.filter((row) => row.kind === "blanking").map((row) => row.reverted_by));
  const notes: Notes = new Map();
  for (const row of rows) {
    const labels =
      unblanking.has(row.id) && row.restores !== null ? [] : worthShowing(row, filters.labelsAmong(row.labels));
    notes.set(row.id, {
      labels,
      remark: remark(row, labels, revisions),
      inWar: inWar.has(row.id),
      section: row.section,
    });
  }
  addScopes(notes, summary.scopes, filters);
  addNetChanges(notes, summary.runs, revisions, filters);
  hushMinorRuns(notes, rows);
  return notes;
}

/** A revert repeats the rows under it, and a blanking removes everything, so one label is enough. */
function worthShowing(row: Row, labels: Label[]): Label[] {
  return row.kind === "blanking" || (row.restores !== null && !row.reverted) ? labels.slice(0, 1) : labels;
}

/** The notes of those revisions that are listed, newest first. */
function listed(notes: Notes, ids: number[]): Note[] {
  return ids.flatMap((id) => notes.get(id) ?? []).reverse();
}

function addScopes(notes: Notes, scopes: Scope[], filters: Filters): void {
  for (const { id, kind, revisions, labels: all } of scopes) {
    const [head] = listed(notes, revisions);
    const labels = filters.labelsAmong(all).filter((label) => !label.folded);
    // A branch of one edit would only repeat that edit's label.
    if (!head || labels.length === 0 || (kind === "branch" && revisions.length === 1)) continue;
    head.scope = { id, title: t(kind === "branch" ? "historyBranch" : "historyScope"), labels };
  }
}

function addNetChanges(notes: Notes, runs: EditRun[], revisions: Revisions, filters: Filters): void {
  for (const run of runs) {
    const members = listed(notes, run.revisions);
    const roomiest = members.find((note) => !note.scope) ?? members[0];
    // A run that was reverted whole is a branch, and has that label.
    if (!roomiest || run.revisions.every((id) => revisions.get(id)?.mainstream === false)) continue;
    const labels = filters.labelsAmong(run.labels);
    const cancelsOut = run.labels.length === 0 && members.some((note) => note.labels.length > 0);
    if (labels.length === 0 && !cancelsOut) continue;
    roomiest.net = { title: t(cancelsOut ? "historyNetNothing" : "historyNet", run.revisions.length), labels };
  }
}

function hushMinorRuns(notes: Notes, rows: Row[]): void {
  for (const run of minorRuns(rows).filter(({ length }) => length > 1)) {
    const remark = t("historyMinorRun", run.length, [...new Set(run.map(minorName))].join(", "));
    for (const [place, { id }] of run.entries()) {
      const note = notes.get(id);
      if (note) note.remark = place === 0 ? remark : "";
    }
  }
}

function minorRuns(rows: Row[]): Row[][] {
  const runs: Row[][] = [];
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
  const outcome = row.reverted ? null : row.restores === null && fate(labels);
  const parts = [nature(row), reversal(row, revisions), outcome];
  return parts.filter(Boolean).join(" · ");
}

function nature(row: Row): string | null {
  if (row.kind === "blanking") return t("historyKindBlanking");
  if (row.restores !== null) return t("historyRestores");
  if (!row.read) return t("historyUnread");
  if (row.kind === "references") return t("historyKindReferences");
  return row.kind === "minor" ? minorName(row) : null;
}

function minorName({ detail }: Row): string {
  return t(detail ? DETAILS[detail] : "historyKindMinor");
}

function reversal(row: Row, revisions: Revisions): string | null {
  if (row.reverted_by === null) return null;
  const [revert, restoring] = [revisions.time(row.reverted_by), revisions.time(row.restored_by)];
  const between = (first: string, last: string) => duration((Date.parse(last) - Date.parse(first)) / 1000);
  const reverted = revert ? t("historyRevertedAfter", between(row.time, revert)) : t("historyReverted");
  if (row.restored_by === null) return reverted;
  return `${reverted}, ${revert && restoring ? t("historyPutBackAfter", between(revert, restoring)) : t("historyPutBack")}`;
}

/** The fate of the best label. Where the labels differ in fate, their signs alone tell it. */
function fate([best, ...others]: Label[]): string | null {
  if (!best?.fate || others.some((other) => other.fate !== best.fate)) return null;
  const lived = best.lived === undefined ? null : duration(best.lived);
  if (best.elsewhere) return t(best.change === "added" ? "historyGoneFromHere" : "historyStandsElsewhere");
  if (best.change === "removed") {
    if (best.fate === "surviving") return t("historyBack");
    return lived && t("historyHadStood", lived);
  }
  if (best.fate === "surviving") return t("historyStillStands");
  return lived ? t(best.reworded ? "historyRewordedAfter" : "historyRemovedAfter", lived) : t("historySinceRemoved");
}
