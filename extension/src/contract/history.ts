// Generated from the helper's structs by `make bundle`. Do not edit.

/** The revision in which some words are first seen. */
export interface Attribution {
  revision: number;
  time: string;
  /** None if the name is hidden, or the revision before is hidden or unread. */
  user: string | null;
  /** False if an unread or hidden revision may have written the words. */
  exact: boolean;
  /** They were written between this time and `time`. None if older revisions are not even listed. */
  earliest: string | null;
}

export interface AuthorsParams {
  api: string;
  title: string;
  /** The one on screen. */
  revision: number;
  /** Its rendered text: each paragraph, list item, heading and cell. */
  blocks: string[];
  /** Whether to read every text of the history. */
  all?: boolean;
}

export interface AuthorsReport {
  title: string;
  index_url: string | null;
  blocks: ReportBlock[];
  authors: PageAuthors;
}

export interface BranchStatistics {
  branches: number;
  revisions: number;
  largest: number;
}

export type Certainty = "hidden" | "sure" | "unread";

export type Change = "added" | "removed";

export type ChangeKind = "added" | "removed" | "reworded";

export interface ChangeSummary {
  title: string;
  index_url: string | null;
  /** The revision that the period starts from. None if the period includes the page's creation. */
  base: PeriodRevision | null;
  /** The revision that the period ends with. None if the page did not exist by then. */
  end: PeriodRevision | null;
  /** None until the whole period is listed. */
  edits: number | null;
  /** Whether every text of the period has been read, but for hidden ones. */
  complete: boolean;
  /** Most in need of a look first. */
  review: ReviewItem[];
  sections: SectionChanges[];
  markup: MarkupChange[];
  /** How many sentences only changed their place. */
  moved: number;
  /** Every revision that the lists above name. */
  revisions: PeriodRevision[];
}

export interface ChangesParams {
  api: string;
  title: string;
  /** A revision is the older side of a diff, so its own edit is not in the period. */
  since: "month" | "my-edit" | "my-visit" | "week" | number;
  until?: number | null;
  /** Whose edit "my-edit" means. */
  user?: string;
  all?: boolean;
}

export interface Cleared {
  bytes: number;
}

export interface CreditedWords {
  origin: TextOrigin;
  /** The selected words that it wrote. */
  text: string;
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
  /** The editors who put the text in, the most active first. */
  added_by: string[];
  removed_by: string[];
  turns: WarTurn[];
  /** The later edit that left the text otherwise than the last turn did, if one has. */
  settled: WarTurn | null;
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
  /** Changes that were made again and again with no reason given, and reverted. */
  vandalism: EditWar[];
  branches: BranchStatistics | null;
  popular: Topic[];
  surviving: Label[];
  extinct: Label[];
  /** The revisions outside `revisions` that its rows and labels refer to. */
  mentioned: MentionedRevision[];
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
  /** The seconds that its words stood, from their first writing to that removal. */
  lived?: number;
  /** Whether the edit put back words that had stood before. `added_by` is then their first author's revision. */
  restored?: boolean;
  /** Whether `removed_by` took out less than half of the words, or only some around those that the edit added. */
  reworded?: boolean;
  /** Whether the phrase survives only at another place, as the label's own words are gone. */
  elsewhere?: boolean;
  folded?: boolean;
  /** How well it would serve as a surviving or extinct topic. */
  weight?: number;
}

/** A stretch of a changed sentence. */
export interface MarkedText {
  text: string;
  change: "added" | "removed" | null;
}

export interface MarkupChange {
  /** The edits that are known to have made the change, oldest first. */
  revisions: number[];
  /** Where the rest of the change was made. */
  unread: UnreadSpan | null;
  /** Whether the words may be vandalism or a private name. */
  folded: boolean;
  what: MarkupKind;
  kind: ChangeKind;
  text: string;
  before: string | null;
  parts: MarkedText[];
}

export type MarkupKind = "category" | "comment" | "image" | "redirect" | "reference" | "tag" | "wikitext";

export interface MentionedRevision {
  id: number;
  time: string;
  user: string | null;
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

export interface PageAuthors {
  complete: boolean;
  read: number;
  /** Revisions, like `read`. */
  total: number;
  spans: WrittenSpan[];
  origins: TextOrigin[];
}

export interface PeriodRevision {
  id: number;
  /** The revision just before, which the wiki's undo needs. */
  previous: number | null;
  time: string;
  user: string | null;
}

export interface PhraseHistory {
  title: string;
  index_url: string | null;
  phrase: string;
  /** The current one. */
  revision: number | null;
  /** The paragraph that was looked for, where the phrase has several. */
  searched: string | null;
  complete: boolean;
  stands: boolean | null;
  /** Where the current text has it. In a hidden comment alone, it does not stand. */
  places: Place[];
  /** Who first wrote it, or most of its words. */
  written: Attribution | null;
  /** Their sentence, where it did not yet have the whole phrase. */
  first_wording: string | null;
  reworded: Attribution[];
  /** For a phrase that is gone, the current sentence that has most of its words. */
  reads_now: string | null;
  sightings: Sighting[];
}

export type Place = "comment" | "markup" | "prose" | "reference";

export type Reason = "date" | "name" | "negation" | "number" | "opposite" | "reference-removed" | "reference-unchanged";

export interface ReportBlock {
  text: string;
  /** The level of a heading, and otherwise 0. */
  heading: number;
  /** For values, the name of their field, which is empty in a table. None for prose. */
  field: string | null;
}

export interface ReviewItem {
  /** None while the edit is not known. */
  revision: number | null;
  unread: UnreadSpan | null;
  /** The new words. Empty if words or a reference were only removed. */
  text: string;
  /** The old words, or the removed reference. */
  replaces: string;
  reasons: Reason[];
  /** The sentence, with this change marked. */
  parts: MarkedText[];
  section: string;
  field: string | null;
  /** How many more changes of the same edit have a reason to be listed. */
  others: number;
  folded: boolean;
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
  /** The revision that undid the edit, whether or not it was put back. */
  reverted_by: number | null;
  /** The revision that put it back for good. The edit then does not count as reverted. */
  restored_by: number | null;
  /** The older revision that this one goes back to, exactly or nearly. */
  restores: number | null;
  /** The heading that the edit's main change stands under. That of the lead is empty. */
  section: string | null;
  /** The editor's own account of the edit, without its section and with links as their text. */
  summary: string | null;
  summary_folded: boolean;
  /** The subjects of the sentences that the edit worked on. A period's popular topics are the sum of its rows'. */
  topics: Topic[];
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

export interface SectionChanges {
  /** Empty for the lead. */
  heading: string;
  changes: TextChange[];
  /** Whether the heading itself is folded. */
  folded: boolean;
}

export interface SelectionAuthors {
  complete: boolean;
  read: number;
  /** Revisions, like `read`. */
  total: number;
  /** The edit by which most of the words had been written. None if none of them is in the wikitext. */
  first: TextOrigin | null;
  older: CreditedWords[];
  reworded: CreditedWords[];
  wars: EditWar[];
  template_words: number;
}

export interface SelectionParams {
  api: string;
  title: string;
  /** The one on screen. */
  revision: number;
  /** Its rendered text: each paragraph, list item, heading and cell. */
  blocks: string[];
  /** Whether to read every text of the history. */
  all?: boolean;
  selected: Stretch[];
}

export interface Sighting {
  revision: number;
  change: Change;
  time: string;
  user: string | null;
  /** False when unread or hidden revisions come just before, so that one of them may have made the change. */
  exact: boolean;
  /** The time of the first of those, if it is known. */
  earliest: string | null;
  place: Place;
  /** How often the text has the phrase after this change. */
  mentions: number;
  /** Whether this is a removal that was undone within the hour, or the edit that undid it. */
  brief: boolean;
}

/** Part of a block: a paragraph, list item, heading or cell of the rendered page. */
export interface Stretch {
  block: number;
  start: number;
  end: number;
}

export interface TextChange {
  /** The edits that are known to have made the change, oldest first. */
  revisions: number[];
  /** Where the rest of the change was made. */
  unread: UnreadSpan | null;
  /** Whether the words may be vandalism or a private name. */
  folded: boolean;
  kind: ChangeKind;
  /** The new wording, or the sentences that were removed. */
  text: string;
  /** The old wording of a reworded sentence. */
  before: string | null;
  /** Both wordings in one, with the changed words marked. */
  parts: MarkedText[];
  /** What the text is the value of, in an infobox or a table. */
  field: string | null;
  /** Whether only spelling, case or punctuation changed. */
  minor: boolean;
}

/** The revision in which some words are first seen. It has a user and a summary only if it is certain. */
export interface TextOrigin {
  revision: number;
  time: string;
  /** Whether unread or hidden revisions come just before, so that one of those may have written the words. */
  certainty: Certainty;
  /** The time of the first of those. */
  earliest: string | null;
  user: string | null;
  summary: string | null;
}

export interface Topic {
  text: string;
  weight: number;
}

/** A change was made after one revision, and no later than another. The texts between are unread or hidden. */
export interface UnreadSpan {
  after: number;
  until: number;
}

export interface WarTurn {
  revision: number;
  /** What it did with the war's `text`. */
  change: Change;
  time: string;
  user: string | null;
  summary: string | null;
  summary_folded: boolean;
}

/** Consecutive words that one revision wrote. */
export interface WrittenSpan {
  block: number;
  start: number;
  end: number;
  /** None where the words are not in the article's wikitext, as when a template supplies them. */
  revision: number | null;
  words: number;
  /** The number of edits in the longest dispute over them, or 0. */
  turns: number;
}

export interface Tasks {
  "authors": { params: AuthorsParams; result: PageAuthors };
  "changes": { params: ChangesParams; result: ChangeSummary };
  "clear-cache": { params: NoParams; result: Cleared };
  "find": { params: FindParams; result: PhraseHistory };
  "overview": { params: OverviewParams; result: HistorySummary };
  "rows": { params: RowsParams; result: HistorySummary };
  "who-wrote": { params: SelectionParams; result: SelectionAuthors };
}
