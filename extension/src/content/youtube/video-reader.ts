// Pages through a video's comments by YouTube's JSON interface, as far as the reader wants.

import type { Command, Status } from "../../overlay/comments/header.ts";
import { duration, t } from "../../overlay/text.ts";
import type { Progress } from "../../shared/messages.ts";
import { getSettings, watchSettings } from "../../shared/settings.ts";
import type { ResultOf } from "../../shared/tasks.ts";
import type { Display } from "../comments/display.ts";
import { explain, JobError, runJob } from "../job.ts";
import { pageClient } from "./client.ts";
import { followRendered } from "./page-fallback.ts";
import type { WatchPage } from "./watch-page.ts";

const BATCH = 1000;
const REFUSALS = ["login-required", "rate-limited", "network"];

type VideoReading = ResultOf<"youtube">;

type Work = (method: string, signal: AbortSignal) => Promise<VideoReading>;

export class VideoReader {
  private readonly page: WatchPage;
  private readonly display: Display;
  private readonly signal: AbortSignal;
  private last: VideoReading | null = null;
  /** Ends the job under way, or the following of the rendered page. */
  private job = new AbortController();
  /** The work under way, to start again if the method changes. */
  private work: Work | null = null;
  private followsRendered = false;

  constructor(page: WatchPage, display: Display, signal: AbortSignal) {
    this.page = page;
    this.display = display;
    this.signal = signal;
    watchSettings((changed) => changed.commentMethod && this.changeMethod(), signal);
  }

  /** Reads this many comments more, or with null all of them. */
  read(more: number | null = BATCH): void {
    const goal = more && more + this.readSoFar;
    this.run((method, signal) => {
      const { comments: known = [], resume = null } = this.last ?? {};
      const limit = goal && Math.max(goal - known.length, 1);
      const params = { video: this.page.video, client: pageClient(), limit, known, resume, method };
      // After a restart of the helper the job begins again, but the count should not.
      const onPartial = (partial: VideoReading) =>
        partial.comments.length > this.readSoFar && this.take(partial, false);
      const onProgress = (progress: Progress) => this.showProgress(progress);
      return runJob("youtube", params, { signal, onPartial, onProgress });
    });
  }

  private get readSoFar(): number {
    return this.last?.comments.length ?? 0;
  }

  private changeMethod(): void {
    if (this.work) this.run(this.work);
    else if (!this.followsRendered) this.rankAgain();
  }

  /** Ranks what is read by another method, with no request to YouTube. */
  private async rankAgain(): Promise<void> {
    if (!this.last) return;
    const { summary, comments, resume } = this.last;
    const { url, title, stated_total } = summary;
    await this.run(async (method, signal) => {
      const params = { url, title, stated_total, comments, method };
      return { ...(await runJob("rerank", params, { signal })), resume };
    });
    this.display.release();
  }

  private async run(work: Work): Promise<void> {
    const signal = this.nextJob();
    this.work = work;
    this.followsRendered = false;
    this.showWork({ activity: t("readingComments") });
    try {
      const { commentMethod } = await getSettings();
      this.take(await work(commentMethod, signal), true);
      this.rest();
    } catch (error) {
      if (!signal.aborted) this.recover(error, () => this.run(work));
    }
  }

  private nextJob(): AbortSignal {
    this.job.abort();
    this.job = new AbortController();
    return AbortSignal.any([this.signal, this.job.signal]);
  }

  private take(reading: VideoReading, isFinal: boolean): void {
    this.last = reading;
    this.display.offer(reading, isFinal);
  }

  private stop(): void {
    this.job.abort();
    this.display.release();
    this.rest();
  }

  private rest(): void {
    this.work = null;
    this.display.showStatus(this.restingStatus());
  }

  private showWork(status: Status): void {
    this.display.showStatus({ ...status, commands: [{ label: t("commandStop"), run: () => this.stop() }] });
  }

  private showProgress({ stage, done, total }: Progress): void {
    if (stage === "waiting") this.showWork({ activity: t("waitingForYouTube", duration(total ?? 0)) });
    else this.showWork({ activity: t("fetchedSoFar", done), done: total ? done / total : undefined });
  }

  private restingStatus(): Status {
    const more: Command = { label: t("commandReadMore"), run: () => this.read() };
    const all: Command = { label: t("commandReadAll"), run: () => this.read(null) };
    if (!this.last) return { notice: t("stoppedEarly"), commands: [more] };
    if (this.last.resume !== null) return { commands: [more, all] };
    return this.last.summary.total === 0 ? { notice: t("noVideoComments") } : {};
  }

  private recover(error: unknown, again: () => void): void {
    this.work = null;
    if (this.last) this.take(this.last, true);
    const code = error instanceof JobError ? error.code : "internal";
    const commands = [{ label: t("commandRetry"), run: again }];
    if (code === "comments-disabled") {
      this.display.showStatus({ notice: t("commentsDisabled") });
    } else if (code === "site-changed" || (REFUSALS.includes(code) && !this.last)) {
      const notice = t("renderedOnly", code === "site-changed" ? t("youTubeChanged") : explain(error));
      followRendered(this.page, this.display, this.nextJob(), { notice, commands }, this.last);
      this.followsRendered = true;
    } else {
      this.display.showStatus({ notice: explain(error), failed: true, commands });
    }
  }
}
