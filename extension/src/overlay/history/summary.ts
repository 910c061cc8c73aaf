// What the helper says about a history: the shapes of helper/gistmark/history/summary.py. Null means not known yet.

export type Change = "added" | "removed";
export type Fate = "surviving" | "extinct";
export type Detail =
  "categories" | "files" | "languages" | "templates" | "tables" | "links" | "move" | "spelling" | "formatting";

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

export interface Row {
  id: number;
  parent: number | null;
  mainstream: boolean | null;
  reverted: boolean | null;
  scope: number | null;
  kind: "references" | "minor" | "blanking" | null;
  /** What a minor edit touched. */
  detail: Detail | null;
  labels: Label[];
  time: string;
  user: string | null;
  bot: boolean;
  size: number | null;
  read: boolean;
  hidden: boolean;
  significant: boolean | null;
  reverted_by: number | null;
  restores: number | null;
}

export interface Scope {
  id: number;
  kind: "mainstream" | "branch";
  revisions: number[];
  labels: Label[];
}

/** One editor's consecutive edits, labelled by their net change. */
export interface Run {
  user: string;
  revisions: number[];
  labels: Label[];
}

export interface EditWar {
  text: string;
  rival: string | null;
  stands: "text" | "rival" | "neither" | null;
  came: number;
  went: number;
  revisions: number[];
  users: string[];
  folded: boolean;
}

export interface Topic {
  text: string;
  weight: number;
}

export interface HistorySummary {
  title: string;
  index_url: string | null;
  complete: boolean;
  texts_read: number;
  /** Oldest first. */
  revisions: Row[];
  scopes: Scope[];
  runs: Run[];
  /** Longest first. */
  wars: EditWar[];
  branches: { branches: number; revisions: number; largest: number } | null;
  popular: Topic[];
  surviving: Label[];
  extinct: Label[];
}

export interface Sighting {
  revision: number;
  change: Change;
  time: string;
  user: string | null;
  /** False when unread or hidden revisions come just before, so that one of them may have made the change. */
  exact: boolean;
}

export interface PhraseHistory {
  phrase: string;
  complete: boolean;
  stands: boolean | null;
  sightings: Sighting[];
}

/** Two revision ids, both inside the period. */
export interface Period {
  start: number;
  end: number;
}
