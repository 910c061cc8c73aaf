// What the helper says about a thread. These mirror gistmark.comments.summary.

export interface Comment {
  id: string;
  text: string;
  time?: string | null;
  author?: string | null;
  likes?: number | null;
  permalink?: string | null;
  by_creator?: boolean;
}

export type Reason = "informative" | "representative" | "echoed" | "minority" | "liked" | "question" | "ranked";

export interface Pick extends Comment {
  theme: number;
  sentence: string;
  reasons: Reason[];
  speaks_for: string[];
  parent: Comment | null;
}

export interface Theme {
  id: number;
  label: string;
  members: string[];
  /** Whether it holds the comments that fit no other theme. */
  rest: boolean;
}

export interface Question {
  id: string;
  text: string;
  members: string[];
  /** Null while some replies are unread. */
  answered: boolean | null;
}

export interface Moment {
  seconds: number;
  label: string;
  members: string[];
}

export interface Summary {
  title: string | null;
  url: string | null;
  total: number;
  stated_total: number | null;
  method: string;
  engine: "encoder" | "words";
  picks: Pick[];
  themes: Theme[];
  most_liked: Comment | null;
  questions: Question[];
  moments: Moment[];
}

export interface Digest {
  head: string;
  quotes: Record<string, string>;
}

export interface Reading {
  summary: Summary;
  comments: Comment[];
  digest: Digest;
}
