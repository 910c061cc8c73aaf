// What the extension's parts say to each other. native-messaging/PROTOCOL.md has the helper's side.

import type * as helper from "../contract/messages.ts";
import type { Task } from "./tasks.ts";

/** Pages never learn a job's id. */
type WithoutJob<Message> = Message extends unknown ? Omit<Message, "job"> : never;

export type Progress = Omit<helper.Progress, "type" | "job">;

/** Each job has a port of its own, so closing the port, or the page, cancels the job. */
export const JOB_PORT = "job";

export type PageToJob =
  /** A chunk of the JSON text of `params.tree`, sent before `start`. */
  | { type: "tree"; text: string }
  | { type: "start"; task: Task; params: object }
  | WithoutJob<helper.Fetched | helper.Stop>;

export type JobToPage =
  | WithoutJob<helper.Progress | helper.Partial | helper.Fetch | helper.Result>
  /** The helper's codes, and the extension's own. */
  | { type: "error"; code: string; message: string };

/** The ways in which the helper can be out of reach. They are also error codes of a job. */
export type HelperFault = "not-registered" | "cannot-start" | "version-mismatch";

/** `encoder` is null where the reader has switched it off. */
export type HelperState =
  { state: "ready"; version: string; encoder: boolean | null; settingsError: string | null } | { state: HelperFault };

/** What a click found in a tab. */
export interface PageKind {
  /** A name in FEATURES. */
  feature: string;
  url: string;
  /** The address of the link that the feature has the popup offer. */
  link: string | null;
  /** The id of the provider in COMMENT_FRAMES whose frame the page embeds. */
  commentFrame: string | null;
}

export type ToBackground =
  /** Answered with a HelperState. `afresh` asks a new process, which sees what was installed since. */
  | { type: "check-helper"; afresh: boolean }
  /** Answered with a PageKind, or null where extensions cannot run. */
  | { type: "run-in-tab"; tab: number }
  | { type: "comments-near" }
  | { type: "comment-frame-loaded" };

export type ToPage =
  { type: "ping"; feature?: string } | { type: "restart" } | { type: "who-wrote" } | { type: "step"; by: 1 | -1 };

/** The popup opens this port to a feature, which answers with a PageStatus now and at every change. */
export const statusPort = (feature: string): string => `status:${feature}`;

export interface PageStatus {
  state: "waiting" | "working" | "done" | "empty" | "failed";
  /** One line for the reader, such as "5 picks from 1,240 comments". */
  text: string;
  /** Whether it comes from a frame that holds the page's comments. */
  inFrame: boolean;
}

/** Whether a job's stage means that it is waiting for the site. */
export function isDelay(stage: string): boolean {
  return stage === "waiting" || stage === "unreachable" || stage === "slow";
}
