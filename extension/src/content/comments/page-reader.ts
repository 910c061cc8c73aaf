// Reads the comments that a page shows, and reads on as more of them load.

import type { Status } from "../../overlay/comments/header.ts";
import type { Reading } from "../../overlay/comments/reading.ts";
import { t } from "../../overlay/text.ts";
import { getSettings, watchSettings } from "../../shared/settings.ts";
import type { ResultOf } from "../../shared/tasks.ts";
import { explain, runJob } from "../job.ts";
import { capture } from "./capture.ts";
import type { Display } from "./display.ts";
import { MutationWatcher } from "./mutations.ts";

export type PageReading = ResultOf<"comments">;

export interface WatchedThread {
  /** The element to capture. Null puts the capture off until the page changes. */
  root(): Element | null;
  /** Whether a change inside these elements could bring comments. */
  matters(ancestors: Element[]): boolean;
  /** Takes note of a reading, with the captured elements by number, before it is shown. */
  take?(reading: PageReading, elements: Map<number, Element>): void;
  /** Forgets where the comments were, so that the next root is the whole page. */
  forget?(): void;
  /** What to tell the reader once it is shown. */
  describe(reading: PageReading): Status;
}

export class PageReader {
  private readonly thread: WatchedThread;
  private readonly display: Display;
  private readonly signal: AbortSignal;
  private readonly mutations: MutationWatcher;
  private last: (Reading & Partial<PageReading>) | null;
  private lastAddress = location.href;
  private job: AbortController | null = null;
  /** After a failure only the reader starts the next job. */
  private hasFailed = false;

  constructor(thread: WatchedThread, display: Display, signal: AbortSignal, earlier: Reading | null = null) {
    this.thread = thread;
    this.display = display;
    this.signal = signal;
    this.last = earlier;
    const onChange = () => {
      if (this.job) this.mutations.schedule();
      else if (!this.hasFailed) this.read(false);
    };
    this.mutations = new MutationWatcher(signal, (ancestors) => thread.matters(ancestors), onChange);
    addEventListener("click", (event) => event.isTrusted && this.onClick(), { capture: true, signal });
    watchSettings((changed) => changed.commentMethod && this.read(true), signal);
  }

  /** Unless the reader `asked`, this works unseen, and new picks wait their turn. */
  async read(asked: boolean): Promise<void> {
    const root = this.thread.root();
    if (!root) return;
    this.job?.abort();
    const job = new AbortController();
    this.job = job;
    this.hasFailed = false;
    const signal = AbortSignal.any([this.signal, job.signal]);
    if (asked) this.display.showStatus({ activity: t("lookingForComments") });
    const learn = this.mutations.beginCapture();
    const before = JSON.stringify(this.last?.nodes);
    try {
      await this.summarize(root, asked, signal);
      learn(asked || JSON.stringify(this.last?.nodes) !== before);
    } catch (error) {
      if (signal.aborted) return;
      this.hasFailed = true;
      const retry = { label: t("commandRetry"), run: () => this.read(true) };
      this.display.showStatus({ notice: explain(error), failed: true, commands: [retry] });
    } finally {
      if (this.job === job) this.job = null;
    }
  }

  /** Looks again, for a reader who asks anew after a failure, or where nothing was found. */
  askAgain(): void {
    if (!this.job && (this.hasFailed || this.isEmpty)) this.read(true);
  }

  private get isEmpty(): boolean {
    return !this.last?.summary.total;
  }

  private async summarize(root: Element, asked: boolean, signal: AbortSignal): Promise<void> {
    const { tree, elements, roots } = await capture(root, signal);
    const { commentMethod: method } = await getSettings();
    signal.throwIfAborted();
    this.mutations.watch(roots);
    // These stand outside the container, so only the first capture may have held them.
    const { title = document.title, stated_total } = this.last?.summary ?? {};
    const { comments: known, article } = this.last ?? {};
    const params = { url: location.href, title, stated_total, article, known, method };

    let isFirst = true;
    const show = (reading: PageReading) => {
      if (isFirst && this.isAnotherThread(reading)) return this.startAfresh();
      this.thread.take?.(reading, elements);
      this.display.offer(reading, asked);
      if (asked && isFirst) this.display.release();
      isFirst = false;
      this.display.refresh();
    };
    const onPartial = (first: PageReading) => {
      show(first);
      this.display.showStatus({ activity: t("refiningPicks") });
    };
    const reading = await runJob("comments", params, { signal, onPartial, tree });
    show(reading);
    signal.throwIfAborted();
    this.display.showStatus(this.thread.describe(reading));
    this.last = reading;
    this.lastAddress = params.url;
  }

  /** Some sites go to another thread by rewriting their address, as others do when the reader merely scrolls. */
  private isAnotherThread({ nodes }: PageReading): boolean {
    return location.href !== this.lastAddress && !this.isEmpty && !this.last?.comments.some(({ id }) => id in nodes);
  }

  private startAfresh(): void {
    this.last = null;
    this.thread.forget?.();
    this.read(true);
  }

  /** A button may open comments without adding a node, or inside a shadow root that is not watched yet. */
  private onClick(): void {
    this.mutations.expect();
    if (this.last?.closed && this.isEmpty) this.mutations.noteChange();
  }
}
