// What the extension's parts say to each other. native-messaging/PROTOCOL.md has the helper's side.

export type Task = "comments" | "youtube" | "rows" | "overview" | "find" | "clear-cache";

export interface Progress {
  stage: "comments" | "revisions" | "texts" | "analysing" | "waiting";
  done: number;
  /** While waiting, the seconds that the site asked for. */
  total: number | null;
}

export interface FetchRequest {
  path: string;
  query?: Record<string, string>;
  body?: Record<string, unknown> | null;
}

export interface FetchReply {
  /** 0 when no answer came, with the reason in `text`. */
  status: number;
  text: string;
  retry_after: string | null;
}

/** Each job has a port of its own, so closing the port, or the page, cancels the job. */
export const JOB_PORT = "job";

export type PageToJob =
  /** A chunk of the JSON text of `params.tree`, sent before `start`. */
  | { type: "tree"; text: string }
  | { type: "start"; task: Task; params: object }
  | { type: "fetched"; fetch: number; reply: FetchReply };

export type JobToPage =
  | ({ type: "progress" } & Progress)
  | { type: "partial"; data: unknown }
  | { type: "fetch"; fetch: number; request: FetchRequest }
  | { type: "result"; data: unknown }
  | { type: "error"; code: string; message: string };

/** The ways in which the helper can be out of reach. They are also error codes of a job. */
export type HelperFault = "not-registered" | "cannot-start" | "version-mismatch";

/** `encoder` is null where the reader has switched it off. */
export type HelperState = { state: "ready"; version: string; encoder: boolean | null } | { state: HelperFault };

/** What a click found in a tab. An `article` is a wiki's page, which has a history but no comments. */
export interface PageKind {
  kind: "comments" | "youtube" | "history" | "article";
  url: string;
  historyUrl: string | null;
  /** Whether the page embeds its comments from COMMENT_FRAME_SITE. */
  commentFrame: boolean;
}

export type ToBackground =
  /** Answered with a HelperState. `afresh` asks a new process, which sees what was installed since. */
  | { type: "check-helper"; afresh: boolean }
  /** Answered with a PageKind, or null where extensions cannot run. */
  | { type: "run-in-tab"; tab: number }
  | { type: "comments-near" }
  | { type: "comment-frame-loaded" };

export type ToPage = { type: "ping" } | { type: "restart" } | { type: "step"; by: 1 | -1 };

/** The popup opens this port to the page, which answers with a PageStatus now and at every change. */
export const STATUS_PORT = "status";

export interface PageStatus {
  state: "waiting" | "working" | "done" | "empty" | "failed";
  /** One line for the reader, such as "5 picks from 1,240 comments". */
  text: string;
  /** Whether it comes from a frame that holds the page's comments. */
  inFrame: boolean;
}
