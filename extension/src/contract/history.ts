// Generated from the helper's structs by `make bundle`. Do not edit.

export interface BranchStatistics {
  branches: number;
  revisions: number;
  largest: number;
}

export type Change = "added" | "removed";

export interface Cleared {
  bytes: number;
}

export type Detail = "categories" | "files" | "formatting" | "languages" | "links" | "move" | "spelling" | "tables" | "templates";

/** One editor's consecutive edits, labelled by their net change. */
export interface EditRun {
  user: string;
  revisions: number[];
  labels: Label[];
}

export interface EditWar {
  text: string;
  /** The wording that the other side put in its place, if any. */
  rival: string | null;
  stands: "neither" | "rival" | "text" | null;
  came: number;
  went: number;
  revisions: number[];
  users: string[];
  folded: boolean;
}

export type Fate = "extinct" | "surviving";

export interface FindParams {
  api: string;
  title: string;
  phrase: string;
  all?: boolean;
}

export interface HistorySummary {
  title: string;
  index_url: string | null;
  method: string;
  complete: boolean;
  texts_read: number;
  revisions: Row[];
  scopes: Scope[];
  runs: EditRun[];
  wars: EditWar[];
  branches: BranchStatistics | null;
  popular: Topic[];
  surviving: Label[];
  extinct: Label[];
}

export type Kind = "blanking" | "minor" | "references";

export interface Label {
  text: string;
  change: Change;
  fate: Fate | null;
  revision: number;
  replaces?: string;
  /** The part of the text that changed, where the rest is only its surroundings. */
  focus?: string;
  /** The sentence around the text, or the name of the field that holds it. */
  context?: string;
  added_by?: number;
  removed_by?: number;
  /** Seconds from the phrase's arrival to its removal. */
  lived?: number;
  folded?: boolean;
}

export interface NoParams {
}

export interface OverviewParams {
  api: string;
  title: string;
  method?: string;
  all?: boolean;
  start?: number | null;
  end?: number | null;
}

export interface PhraseHistory {
  title: string;
  index_url: string | null;
  phrase: string;
  complete: boolean;
  stands: boolean | null;
  sightings: Sighting[];
}

export interface Row {
  id: number;
  parent: number | null;
  mainstream: boolean | null;
  reverted: boolean | null;
  scope: number | null;
  kind: Kind | null;
  /** What a minor edit touched. */
  detail: Detail | null;
  labels: Label[];
  time: string;
  user: string | null;
  bot: boolean;
  size: number | null;
  /** Whether the edit could be compared with its parent. */
  read: boolean;
  hidden: boolean;
  significant: boolean | null;
  /** Jaccard similarity to the revision before. */
  similarity: number | null;
  /** The first revision that undid the edit, whether or not it was put back. */
  reverted_by: number | null;
  /** The revision that put it back for good. The edit then does not count as reverted. */
  restored_by: number | null;
  /** The older revision that this one goes back to, exactly or nearly. */
  restores: number | null;
}

export interface RowsParams {
  api: string;
  title: string;
  /** As on screen, from the top. */
  revisions: number[];
  method?: string;
}

export interface Scope {
  id: number;
  kind: "branch" | "mainstream";
  revisions: number[];
  labels: Label[];
}

export interface Sighting {
  revision: number;
  change: Change;
  time: string;
  user: string | null;
  /** False when unread or hidden revisions come just before, so that one of them may have made the change. */
  exact: boolean;
}

export interface Topic {
  text: string;
  weight: number;
}

export interface Tasks {
  "clear-cache": { params: NoParams; result: Cleared };
  "find": { params: FindParams; result: PhraseHistory };
  "overview": { params: OverviewParams; result: HistorySummary };
  "rows": { params: RowsParams; result: HistorySummary };
}
