// Generated from the helper's structs by `make bundle`. Do not edit.

export interface Cancel {
  type: "cancel";
  job: string;
}

export type Code = "bad-input" | "bad-message" | "cancelled" | "comments-disabled" | "internal" | "login-required" | "network" | "no-comments" | "not-found" | "rate-limited" | "setup" | "site-changed" | "too-large" | "version-mismatch";

export interface Error {
  type: "error";
  job: string | null;
  code: Code;
  message: string;
}

export interface Fetch {
  type: "fetch";
  job: string;
  fetch: number;
  request: Request;
}

export interface Fetched {
  type: "fetched";
  job: string;
  fetch: number;
  reply: Reply;
}

export interface Hello {
  type: "hello";
  protocol: number;
}

/** Some of the JSON text of a message that is too long for one frame. */
export interface MessagePart {
  type: "part";
  text: string;
  last: boolean;
}

export interface Partial {
  type: "partial";
  job: string;
  data: unknown;
}

export interface Progress {
  type: "progress";
  job: string;
  stage: string;
  done: number;
  /** In the stages "waiting" and "unreachable", the seconds until the next try. */
  total: number | null;
}

export interface Reply {
  /** 0 when no answer came, with the reason in `text`. */
  status: number;
  text?: string;
  retry_after?: string | null;
  /** The address that answered, if redirects led there. */
  url?: string | null;
}

/** A GET, or with `body` a POST of JSON. It names no host: a fetcher serves one origin. */
export interface Request {
  path: string;
  query?: Record<string, string>;
  body?: Record<string, unknown>;
  /** To be sent without the reader's cookies and passwords. */
  anonymous?: boolean;
}

export interface Result {
  type: "result";
  job: string;
  data: unknown;
}

export interface Start {
  type: "start";
  job: string;
  task: string;
  params: unknown;
  origin: string;
  private?: boolean;
}

export interface Stop {
  type: "stop";
  job: string;
}

export interface Welcome {
  type: "hello";
  protocol: number;
  version: string;
  /** Whether the sentence encoder is on this machine; None where it is switched off. */
  encoder: boolean | null;
  /** What is wrong with settings.toml, if anything. */
  settings_error: string | null;
}

export const PROTOCOL = 2;

export type ToHelper = Hello | Start | Cancel | Stop | Fetched;

export type FromHelper = Welcome | Progress | Partial | Result | Error | Fetch | MessagePart;
