// Carries jobs between pages and the helper. Job ids are made here and never shown to a page, so each page hears
// only of its own job. The helper starts with the first job and is released after the last.

import type { ToHelper } from "../contract/messages.ts";
import type { HelperState, JobToPage, PageToJob } from "../shared/messages.ts";
import type { Task } from "../shared/tasks.ts";
import { Badges } from "./badge.ts";
import { Connection, type JobMessage } from "./connection.ts";
import { mayRun } from "./senders.ts";

/** Long enough to stay warm from one page to the next. */
const IDLE_MS = 120_000;

interface Job {
  page: chrome.runtime.Port;
  /** Set once the helper has been given the job. */
  helper?: Connection;
  /** Whether the helper has sent any message for this job. */
  answered?: boolean;
}

export class JobRouter {
  readonly #jobs = new Map<string, Job>();
  readonly #badges = new Badges();
  #helper: Connection | null = null;
  #release: ReturnType<typeof setTimeout> | undefined;

  acceptJob(page: chrome.runtime.Port): void {
    const id = crypto.randomUUID();
    const tree: string[] = [];
    page.onDisconnect.addListener(() => this.#cancel(id));
    page.onMessage.addListener((message: PageToJob) => {
      if (message.type === "tree") {
        tree.push(message.text);
      } else if (message.type === "fetched") {
        this.#send(id, { type: "fetched", job: id, fetch: message.fetch, reply: message.reply });
      } else if (message.type === "stop") {
        this.#send(id, { type: "stop", job: id });
      } else if (!this.#jobs.has(id)) {
        const captured = tree.length > 0 && { tree: JSON.parse(tree.splice(0).join("")) };
        this.#start(id, page, message.task, { ...message.params, ...captured });
      }
    });
  }

  async checkHelper(afresh: boolean): Promise<HelperState> {
    const asked = afresh ? new Connection() : this.#connect();
    const state = await asked.state;
    if (afresh) {
      asked.close();
      // The running helper may predate the fix. If it is still starting, it gets this answer too.
      if (this.#jobs.size === 0) this.#helper?.close(state);
    }
    this.#releaseWhenIdle();
    return state;
  }

  async #start(id: string, page: chrome.runtime.Port, task: Task, params: object): Promise<void> {
    const { sender = {} } = page;
    const job: Job = { page };
    this.#jobs.set(id, job);
    this.#badges.add(id, sender.tab?.id);
    if (!mayRun(sender, task)) return this.#fail(id, "refused");

    const connection = this.#connect();
    const { state } = await connection.state;
    if (state !== "ready") return this.#fail(id, state);
    job.helper = connection;
    // The origin and the private-window flag come from the browser, so a page cannot forge them.
    const stamp = { origin: sender.origin ?? "", private: sender.tab?.incognito ?? false };
    this.#send(id, { type: "start", job: id, task, params, ...stamp });
  }

  #connect(): Connection {
    clearTimeout(this.#release);
    if (this.#helper) return this.#helper;
    this.#helper = new Connection();
    this.#helper.onMessage = (message) => this.#deliver(message);
    this.#helper.onClose = () => {
      this.#helper = null;
      // Their pages start them again, which starts a new helper.
      for (const [id, job] of this.#jobs) if (job.helper) this.#fail(id, "helper-lost");
    };
    return this.#helper;
  }

  #send(id: string, message: ToHelper): void {
    this.#withinSizeLimit(id, () => this.#jobs.get(id)?.helper?.send(message));
  }

  #deliver({ job: id, ...message }: JobMessage): void {
    if (id !== null) {
      this.#withinSizeLimit(id, () => this.#tell(id, message));
      return;
    }
    // The helper could not tell which job an unreadable message belonged to. End every job that it could be, or that
    // job would wait for ever.
    for (const [suspect, job] of this.#jobs) {
      if (!job.helper || job.answered) continue;
      job.helper.send({ type: "cancel", job: suspect });
      this.#tell(suspect, message);
    }
  }

  /** Browsers throw at a message above their limit, in either direction. */
  #withinSizeLimit(id: string, post: () => void): void {
    try {
      post();
    } catch {
      this.#fail(id, "unsendable");
    }
  }

  #fail(id: string, code: string): void {
    this.#tell(id, { type: "error", code, message: "" });
  }

  #tell(id: string, message: JobToPage): void {
    const job = this.#jobs.get(id);
    if (!job) return;
    job.page.postMessage(message);
    job.answered = true;
    if (message.type === "progress") this.#badges.show(id, message);
    if (message.type === "result" || message.type === "error") this.#forget(id);
  }

  #cancel(id: string): void {
    // Chromium logs an error for a page that enters the back-forward cache, unless this is read.
    void chrome.runtime.lastError;
    this.#jobs.get(id)?.helper?.send({ type: "cancel", job: id });
    this.#forget(id);
  }

  #forget(id: string): void {
    this.#badges.remove(id);
    this.#jobs.delete(id);
    this.#releaseWhenIdle();
  }

  #releaseWhenIdle(): void {
    clearTimeout(this.#release);
    if (this.#helper && this.#jobs.size === 0) this.#release = setTimeout(() => this.#helper?.close(), IDLE_MS);
  }
}
