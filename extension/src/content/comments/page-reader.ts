// Reads the comments that a page shows, reads on as more of them load, and on request reads the thread's other pages.

import type { Status } from "../../overlay/comments/header.ts";
import type { Reading } from "../../overlay/comments/reading.ts";
import { t } from "../../overlay/text.ts";
import { getSettings, watchSettings } from "../../shared/settings.ts";
import type { ResultOf } from "../../shared/tasks.ts";
import { explain, type JobOptions, runJob } from "../job.ts";
import { capture } from "./capture.ts";
import type { Display } from "./display.ts";
import { MutationWatcher } from "./mutations.ts";
import { PagerLinks } from "./pager-links.ts";
import { readPages } from "./paging.ts";

/** A page of more elements than this takes seconds to read, so its start is read first. Chosen by timing captures. */
const LONG_PAGE = 20_000;
const PREVIEW_ELEMENTS = 4000;
/** With fewer comments, the match could be some other list above the thread. */
const FEWEST_PREVIEWED = 50;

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
  /** Where to go on with the thread's other pages. Null if it has none, or none is left. */
  private resume: string | null = null;
  /** Once other pages are read, ignore a new capture's pager, which would offer them again. */
  private hasPaged = false;
  private readonly pagerLinks = new PagerLinks();
  private job: AbortController | null = null;
  /** After a failure, no job starts until the reader asks. */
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

  /** Unless the reader `asked`, this shows no progress and holds new picks back. */
  async read(asked: boolean): Promise<void> {
    const root = this.thread.root();
    if (!root) return;
    const retry = () => this.read(true);
    await this.run(retry, async (signal) => {
      if (asked) this.display.showStatus({ activity: t("lookingForComments") });
      const learn = this.mutations.beginCapture();
      const before = JSON.stringify(this.last?.nodes);
      await this.summarize(root, asked, signal);
      learn(asked || JSON.stringify(this.last?.nodes) !== before);
    });
  }

  /** Looks again, for a reader who asks anew after a failure, or where nothing was found. */
  askAgain(): void {
    if (!this.job && (this.hasFailed || this.isEmpty)) this.read(true);
  }

  private get isEmpty(): boolean {
    return !this.last?.summary.total;
  }

  /** Only the first capture held the title, the total and the article, which stand outside the container. */
  private async knownThread() {
    const { commentMethod: method } = await getSettings();
    const { title = document.title, stated_total } = this.last?.summary ?? {};
    const { comments: known, article } = this.last ?? {};
    return { url: location.href, title, stated_total, article, known, method };
  }

  /** Runs the work, and cancels any that is in progress. */
  private async run(retry: () => void, work: (signal: AbortSignal) => Promise<void>): Promise<void> {
    this.job?.abort();
    const job = new AbortController();
    this.job = job;
    this.hasFailed = false;
    const signal = AbortSignal.any([this.signal, job.signal]);
    try {
      await work(signal);
    } catch (error) {
      if (signal.aborted) return;
      this.hasFailed = true;
      const commands = [{ label: t("commandRetry"), run: retry }];
      this.display.showStatus({ notice: explain(error), failed: true, commands });
    } finally {
      if (this.job === job) this.job = null;
    }
  }

  private readAll(): void {
    const retry = () => this.readAll();
    this.run(retry, async (signal) => {
      const params = { ...(await this.knownThread()), resume: this.resume ?? "" };
      const take = ({ summary, comments, digest, resume }: PageReading, isFinal: boolean) => {
        this.last = { ...this.last, summary, comments, digest };
        this.resume = resume;
        this.hasPaged = true;
        this.display.offer(this.last, isFinal);
      };
      const fetch = this.pagerLinks.fetch.bind(this.pagerLinks);
      const run = (options: JobOptions<PageReading>) => runJob("other-pages", params, { ...options, fetch });
      const reading = await readPages(this.display, run, { signal, onPartial: (partial) => take(partial, false) });
      if (reading) take(reading, true);
      this.rest({});
    });
  }

  private rest(status: Status): void {
    const readAll = { label: t("commandReadAll"), run: () => this.readAll() };
    this.display.showStatus(this.resume ? { commands: [readAll], ...status } : status);
  }

  /** Shows picks from the first comments of a long page, and says whether it did. */
  private async preview(root: Element, signal: AbortSignal): Promise<boolean> {
    if (this.last || root.getElementsByTagName("*").length <= LONG_PAGE) return false;
    const { tree, elements } = await capture(root, signal, PREVIEW_ELEMENTS);
    const params = { ...(await this.knownThread()), base: document.baseURI, cut_short: true };
    const reading = await runJob("comments", params, { signal, tree });
    if (reading.summary.total < FEWEST_PREVIEWED) return false;
    this.thread.take?.(reading, elements);
    this.display.showStatus({ activity: t("readingComments") });
    this.display.offer(reading, false);
    this.display.refresh();
    return true;
  }

  private async summarize(root: Element, asked: boolean, signal: AbortSignal): Promise<void> {
    const isPreviewed = asked && (await this.preview(root, signal));
    const { tree, elements, roots } = await capture(root, signal);
    const shown = Object.keys(this.last?.nodes ?? {});
    const params = { ...(await this.knownThread()), base: document.baseURI, shown, previewed: isPreviewed };
    signal.throwIfAborted();
    this.mutations.watch(roots);

    let isFirst = true;
    const show = (reading: PageReading, isDraft = false) => {
      if (isFirst && this.isAnotherThread(reading)) return this.startAfresh();
      this.thread.take?.(reading, elements);
      this.display.offer(reading, asked, isDraft);
      if (isFirst && ((asked && !isPreviewed) || this.hasLostPick(reading))) this.display.release();
      isFirst = false;
      this.display.refresh();
    };
    const onPartial = (first: PageReading) => {
      show(first, true);
      this.display.showStatus({ activity: t("refiningPicks") });
    };
    const reading = await runJob("comments", params, { signal, onPartial, tree });
    show(reading);
    signal.throwIfAborted();
    if (reading.resume && !this.hasPaged) {
      this.resume = reading.resume;
      this.pagerLinks.add(document, location.href);
    }
    this.rest(this.thread.describe(reading));
    this.last = reading;
    this.lastAddress = params.url;
  }

  /** Some sites go to another thread by rewriting their address, as others do when the reader merely scrolls. */
  private isAnotherThread({ nodes }: PageReading): boolean {
    return location.href !== this.lastAddress && !this.isEmpty && !this.last?.comments.some(({ id }) => id in nodes);
  }

  /** New picks can be held back, but a deleted comment must disappear at once. */
  private hasLostPick({ comments }: PageReading): boolean {
    const ids = new Set(comments.map(({ id }) => id));
    return this.last?.summary.picks.some(({ id }) => !ids.has(id)) ?? false;
  }

  private startAfresh(): void {
    this.last = null;
    this.resume = null;
    this.hasPaged = false;
    this.thread.forget?.();
    this.read(true);
  }

  /** A button may open comments without adding a node, or inside a shadow root that is not watched yet. */
  private onClick(): void {
    this.mutations.expect();
    if (this.last?.closed && this.isEmpty) this.mutations.noteChange();
  }
}
