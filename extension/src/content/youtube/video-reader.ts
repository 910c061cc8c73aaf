// Pages through a video's comments by YouTube's JSON interface, as far as the reader wants.

import type { Command, Status } from "../../overlay/comments/header.ts";
import { t } from "../../overlay/text.ts";
import { getSettings, watchSettings } from "../../shared/settings.ts";
import type { ResultOf } from "../../shared/tasks.ts";
import type { Display } from "../comments/display.ts";
import { readPages } from "../comments/paging.ts";
import { explain, JobError, type JobOptions, runJob } from "../job.ts";
import { authorizationHeaders, isSignedIn } from "./authorization.ts";
import { pageConfig } from "./page-config.ts";
import { followRendered } from "./page-fallback.ts";
import type { VideoProgress } from "./recent-videos.ts";
import type { WatchPage } from "./watch-page.ts";

/** The same default as the command line's. */
const BATCH = 1000;
/** YouTube says that there is nothing to read, which it also says of comments that need a sign-in. */
const DENIALS = ["comments-disabled", "not-found"];
const MAY_NEED_SIGN_IN = [...DENIALS, "login-required", "site-changed"];
const REFUSALS = ["login-required", "rate-limited", "network"];

type VideoReading = ResultOf<"youtube">;

/** Gives null if it was stopped with nothing new. */
type Work = (method: string, signal: AbortSignal) => Promise<VideoReading | null>;

export class VideoReader {
  private readonly page: WatchPage;
  private readonly display: Display;
  private readonly progress: VideoProgress;
  /** Aborts when the reader leaves the video. The job under way then stops, and `progress` gets what it fetched. */
  private readonly left: AbortSignal;
  /** Ends the job under way, or the following of the rendered page. */
  private job = new AbortController();
  /** The work under way, to start again if the method changes. */
  private work: Work | null = null;
  private followsRendered = false;

  constructor(page: WatchPage, display: Display, progress: VideoProgress, left: AbortSignal) {
    this.page = page;
    this.display = display;
    this.progress = progress;
    this.left = left;
    watchSettings((changed) => changed.commentMethod && this.changeMethod(), left);
  }

  /** Shows what was read on an earlier visit, or else reads the first comments. */
  async start(): Promise<void> {
    const [{ commentMethod }] = await Promise.all([getSettings(), this.progress.settled]);
    const { reading } = this.progress;
    if (!reading) return this.read();
    this.display.offer(reading, true);
    if (reading.summary.method === commentMethod) this.rest();
    else this.rankAgain();
  }

  private get readSoFar(): number {
    return this.progress.reading?.comments.length ?? 0;
  }

  /** Reads this many comments more, or with null all of them. */
  private read(more: number | null = BATCH): void {
    const goal = more && more + this.readSoFar;
    this.run((method, signal) => {
      const { comments: known = [], resume = null } = this.progress.reading ?? {};
      const limit = goal && Math.max(goal - known.length, 1);
      const params = { video: this.page.video, client: pageConfig().client, limit, known, resume, method };
      const headers = this.progress.needsSignIn ? authorizationHeaders : undefined;
      const run = (options: JobOptions<VideoReading>) => runJob("youtube", params, { ...options, headers });
      // After the helper restarts the job begins again, but the displayed count must not drop.
      const onPartial = (partial: VideoReading) =>
        partial.comments.length > this.readSoFar && this.take(partial, false);
      return readPages(this.display, run, { signal, stop: this.left, onPartial });
    });
  }

  private changeMethod(): void {
    if (this.work) this.run(this.work);
    else if (!this.followsRendered) this.rankAgain();
  }

  /** Ranks what is read by another method, with no request to YouTube. */
  private rankAgain(): void {
    if (!this.progress.reading) return;
    const { summary, comments, resume } = this.progress.reading;
    const { url, title, stated_total } = summary;
    this.run(async (method, signal) => {
      this.display.showStatus({ activity: t("refiningPicks") });
      return { ...(await runJob("rerank", { url, title, stated_total, comments, method }, { signal })), resume };
    });
  }

  private run(work: Work): void {
    this.progress.settled = this.finish(work, this.nextJob());
  }

  private async finish(work: Work, signal: AbortSignal): Promise<void> {
    this.work = work;
    this.followsRendered = false;
    try {
      const { commentMethod } = await getSettings();
      if (this.left.aborted) return;
      const reading = await work(commentMethod, signal);
      if (reading?.summary.total !== 0) {
        if (reading) this.take(reading, true);
        this.rest();
      } else if (!this.left.aborted && !this.trySignedIn(work)) {
        this.showNothing(t("noVideoComments"), work);
      }
    } catch (error) {
      if (!signal.aborted && !this.left.aborted) this.recover(error, work);
    }
  }

  private nextJob(): AbortSignal {
    this.job.abort();
    this.job = new AbortController();
    return this.job.signal;
  }

  private take(reading: VideoReading, isFinal: boolean): void {
    this.progress.reading = reading;
    this.display.offer(reading, isFinal);
  }

  private rest(): void {
    this.work = null;
    this.display.showStatus(this.restingStatus());
  }

  private restingStatus(): Status {
    const more: Command = { label: t("commandReadMore"), run: () => this.read() };
    const all: Command = { label: t("commandReadAll"), run: () => this.read(null) };
    if (!this.progress.reading) return { notice: t("stoppedEarly"), commands: [more] };
    return this.progress.reading.resume === null ? {} : { commands: [more, all] };
  }

  private recover(error: unknown, work: Work): void {
    this.work = null;
    const { reading } = this.progress;
    if (reading) this.take(reading, true);
    const code = error instanceof JobError ? error.code : "internal";
    if (!reading && MAY_NEED_SIGN_IN.includes(code) && this.trySignedIn(work)) return;
    if (DENIALS.includes(code)) this.showNothing(explain(error), work);
    else if (code === "site-changed") this.readRendered(t("youTubeChanged"), work);
    else if (REFUSALS.includes(code) && !reading) this.readRendered(explain(error), work);
    else this.display.showStatus({ notice: explain(error), failed: true, commands: [this.retry(work)] });
  }

  /** Public comments are read without the sign-in, so it is sent only after a try without it has brought nothing. */
  private trySignedIn(work: Work): boolean {
    if (this.progress.needsSignIn || !isSignedIn()) return false;
    this.progress.needsSignIn = true;
    this.run(work);
    return true;
  }

  /** Says why there are no comments, for as long as the page shows none either. */
  private showNothing(notice: string, work: Work): void {
    this.work = null;
    const signal = AbortSignal.any([this.left, this.nextJob()]);
    const check = () => this.page.showsComments && this.readRendered(t("youTubeGaveNone"), work);
    this.display.showStatus({ notice });
    this.page.watch(signal, check);
    check();
  }

  private readRendered(reason: string, work: Work): void {
    const status = { notice: t("renderedOnly", reason), commands: [this.retry(work)] };
    const signal = AbortSignal.any([this.left, this.nextJob()]);
    followRendered(this.page, this.display, signal, status, this.progress.reading);
    this.followsRendered = true;
  }

  private retry(work: Work): Command {
    return { label: t("commandRetry"), run: () => this.run(work) };
  }
}
