// Generated from the helper's structs by `make bundle`. Do not edit.

export interface CaptureParams {
  url: string;
  title?: string | null;
  known?: Comment[];
  article?: string | null;
  stated_total?: number | null;
  method?: string;
  tree: unknown;
  /** The address that the page's links start from. */
  base?: string | null;
  /** The ids of the comments that the last capture held. */
  shown?: string[];
  /** The tree is only the start of a long page, whose picks are shown until the whole is read. */
  cut_short?: boolean;
  /** Picks from the start of this page are on show, so the reader does not need hurried ones. */
  previewed?: boolean;
}

export interface Comment {
  id: string;
  text: string;
  /** ISO 8601. */
  time?: string;
  parent?: string;
  author?: string;
  likes?: number;
  permalink?: string;
  pinned?: boolean;
  by_creator?: boolean;
  all_replies_read?: boolean;
}

export interface CommentSummary {
  title: string | null;
  url: string | null;
  total: number;
  stated_total: number | null;
  method: string;
  engine: "encoder" | "words";
  language: string | null;
  picks: Pick[];
  themes: Theme[];
  /** How many different people wrote the comments that were read. */
  people: number;
  most_liked: Comment | null;
  questions: Question[];
  moments: Moment[];
  cohesion: number | null;
  separation: number | null;
  /** What was left out or guessed while the source was read and ranked. */
  warnings: string[];
  /** Of Gistmark. */
  version: string;
  /** The file or address, as the command line was given it. */
  source: string | null;
}

export interface Digest {
  markdown: DigestParts;
  html: DigestParts;
  text: DigestParts;
}

/** To be joined by blank lines. A page chooses among the quotes without asking again. */
export interface DigestParts {
  head: string;
  /** By the id of the pick. */
  quotes: Record<string, string>;
}

export type Kind = "joke" | "opinion" | "praise" | "problem" | "question" | "request";

export interface Moment {
  seconds: number;
  label: string;
  members: string[];
}

export interface OtherPagesParams {
  url: string;
  title?: string | null;
  known?: Comment[];
  article?: string | null;
  stated_total?: number | null;
  method?: string;
  resume: string;
}

export interface Pick {
  id: string;
  text: string;
  theme: number;
  /** The best sentence of the text, verbatim. */
  sentence: string;
  reasons: Reason[];
  /** The other comments that say much the same, nearest first. It does not depend on k. */
  speaks_for: string[];
  author: string | null;
  time: string | null;
  likes: number | null;
  permalink: string | null;
  parent: Comment | null;
}

export interface Question {
  /** The comment that asks it best. */
  id: string;
  text: string;
  members: string[];
  /** Whether the creator replied; None while some replies are unread. */
  answered: boolean | null;
}

export interface Reading {
  summary: CommentSummary;
  comments: Comment[];
  nodes: Record<string, number>;
  container: number | null;
  site: string | null;
  closed: boolean;
  article: string | null;
  /** Where to go on reading; None when all is read. */
  resume: string | null;
}

export type Reason = "echoed" | "informative" | "liked" | "minority" | "question" | "ranked" | "representative";

export interface RerankParams {
  comments: Comment[];
  title?: string | null;
  url?: string | null;
  stated_total?: number | null;
  method?: string;
}

export type RestKind = "jokes" | "other" | "praise" | "questions" | "replies" | "spam";

export interface RestPart {
  kind: RestKind;
  members: string[];
}

export interface SearchParams {
  /** Names one reading. It changes whenever the comments do. */
  key: string;
  query: string;
  /** Needed for the first search of a reading, and again after an answer that is not `indexed`. */
  comments?: Comment[] | null;
  creator?: boolean;
  questions?: boolean;
  timestamps?: boolean;
  /** The first search by meaning prepares it, which takes a second or two. An empty query does only that. */
  meaning?: boolean;
}

export interface SearchResult {
  /** False if the helper does not hold this reading, and the comments must be sent. */
  indexed: boolean;
  by_words: string[];
  by_meaning: string[];
}

/** Under the default method a point: one thing that several people say. Under the paper's, a cluster. */
export interface Theme {
  id: number;
  /** A point's is a sentence of its lead comment, verbatim. A cluster's is its key terms. */
  label: string;
  /** A point's come nearest first, beginning with its lead. */
  members: string[];
  /** Whether this is the last theme, which holds the comments that fit no other. */
  rest: boolean;
  /** How many different people wrote the members. */
  people: number;
  /** Of all members together; None where the source gives no likes. */
  likes: number | null;
  lead: string | null;
  kind: Kind | null;
  /** The point that says the opposite, where that can be told. */
  opposes: number | null;
  /** What the rest consists of. */
  parts: RestPart[];
}

export interface VideoParams {
  video: string;
  client?: Record<string, unknown>;
  /** How many comments to read beyond the known ones. */
  limit?: number | null;
  known?: Comment[];
  resume?: string | null;
  method?: string;
}

export interface WithDigest {
  digest: Digest;
}

export interface Tasks {
  "comments": { params: CaptureParams; result: Reading & WithDigest };
  "other-pages": { params: OtherPagesParams; result: Reading & WithDigest };
  "rerank": { params: RerankParams; result: Reading & WithDigest };
  "search-comments": { params: SearchParams; result: SearchResult };
  "youtube": { params: VideoParams; result: Reading & WithDigest };
}
