// Carries jobs between pages and the helper. Job ids are made here and never shown to a page, so each page hears
// only of its own job. The helper starts with the first job and is released after the last.

import type { ToHelper } from "../contract/messages.ts";
import type { HelperState, JobToPage, PageToJob } from "../shared/messages.ts";
import type { Task } from "../shared/tasks.ts";
import { Badge } from "./badge.ts";
import { Connection, type JobMessage } from "./connection.ts";
import { mayRun } from "./senders.ts";

/** Long enough to stay warm from one page to the next. */
const IDLE_MS = 120_000;

interface Job {
  page: chrome.runtime.Port;
  badge: Badge;
  /** Set once the helper has been given the job. */
  helper?: Connection;
  /** Whether the helper has said anything about it. */
  answered?: boolean;
}

const jobs = new Map<string, Job>();
let helper: Connection | null = null;
let release: ReturnType<typeof setTimeout> | undefined;

export function acceptJob(page: chrome.runtime.Port): void {
  const id = crypto.randomUUID();
  const tree: string[] = [];
  page.onDisconnect.addListener(() => cancel(id));
  page.onMessage.addListener((message: PageToJob) => {
    if (message.type === "tree") {
      tree.push(message.text);
    } else if (message.type === "fetched") {
      send(id, { type: "fetched", job: id, fetch: message.fetch, reply: message.reply });
    } else if (message.type === "stop") {
      send(id, { type: "stop", job: id });
    } else if (!jobs.has(id)) {
      const captured = tree.length > 0 && { tree: JSON.parse(tree.splice(0).join("")) };
      start(id, page, message.task, { ...message.params, ...captured });
    }
  });
}

export async function checkHelper(afresh: boolean): Promise<HelperState> {
  const asked = afresh ? new Connection() : connect();
  const state = await asked.state;
  if (afresh) {
    asked.close();
    // The one that is running may date from before the mend. If it is still starting, this answer stands for its own.
    if (jobs.size === 0) helper?.close(state);
  }
  releaseWhenIdle();
  return state;
}

async function start(id: string, page: chrome.runtime.Port, task: Task, params: object): Promise<void> {
  const { sender = {} } = page;
  const job: Job = { page, badge: new Badge(sender.tab?.id) };
  jobs.set(id, job);
  if (!mayRun(sender, task)) return fail(id, "refused");

  const connection = connect();
  const { state } = await connection.state;
  if (state !== "ready") return fail(id, state);
  job.helper = connection;
  // The origin and privacy are the browser's word, never the page's.
  const stamp = { origin: sender.origin ?? "", private: sender.tab?.incognito ?? false };
  send(id, { type: "start", job: id, task, params, ...stamp });
}

function connect(): Connection {
  clearTimeout(release);
  if (helper) return helper;
  helper = new Connection();
  helper.onMessage = deliver;
  helper.onClose = () => {
    helper = null;
    // Their pages start them again, which starts a new helper.
    for (const [id, job] of jobs) if (job.helper) fail(id, "helper-lost");
  };
  return helper;
}

function send(id: string, message: ToHelper): void {
  withinSizeLimit(id, () => jobs.get(id)?.helper?.send(message));
}

function deliver({ job: id, ...message }: JobMessage): void {
  if (id !== null) {
    withinSizeLimit(id, () => tell(id, message));
    return;
  }
  // The helper could not read a message far enough to learn its job. That job would wait for ever, so all that could
  // be the one are ended.
  for (const [suspect, job] of jobs) {
    if (!job.helper || job.answered) continue;
    job.helper.send({ type: "cancel", job: suspect });
    tell(suspect, message);
  }
}

/** Browsers throw at a message above their limit, in either direction. */
function withinSizeLimit(id: string, post: () => void): void {
  try {
    post();
  } catch {
    fail(id, "unsendable");
  }
}

function fail(id: string, code: string): void {
  tell(id, { type: "error", code, message: "" });
}

function tell(id: string, message: JobToPage): void {
  const job = jobs.get(id);
  if (!job) return;
  job.page.postMessage(message);
  job.answered = true;
  if (message.type === "progress") job.badge.show(message);
  if (message.type === "result" || message.type === "error") forget(id);
}

function cancel(id: string): void {
  // Chromium logs an error for a page that enters the back-forward cache, unless this is read.
  void chrome.runtime.lastError;
  jobs.get(id)?.helper?.send({ type: "cancel", job: id });
  forget(id);
}

function forget(id: string): void {
  jobs.get(id)?.badge.remove();
  jobs.delete(id);
  releaseWhenIdle();
}

function releaseWhenIdle(): void {
  clearTimeout(release);
  if (helper && jobs.size === 0) release = setTimeout(() => helper?.close(), IDLE_MS);
}
