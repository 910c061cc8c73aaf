// Runs a job that fetches a thread page by page, with its progress and a Stop button in the panel.

import type { Status } from "../../overlay/comments/header.ts";
import { duration, t } from "../../overlay/text.ts";
import type { Progress } from "../../shared/messages.ts";
import type { JobOptions } from "../job.ts";
import type { Display } from "./display.ts";

export interface PagingOptions<Result> {
  /** Aborting ends the job and drops its result. */
  signal: AbortSignal;
  /** Aborting does what the Stop button does. */
  stop?: AbortSignal;
  onPartial(partial: Result): void;
}

/** The result holds all that was fetched, also after Stop. It is null if Stop came before the first page. */
export async function readPages<Result>(
  display: Display,
  run: (options: JobOptions<Result>) => Promise<Result>,
  { signal, stop: stopSignal, onPartial }: PagingOptions<Result>,
): Promise<Result | null> {
  const stopped = new AbortController();
  const dropped = new AbortController();
  let hasFetched = false;

  function stop(): void {
    display.showStatus({ activity: t("rankingFetched") });
    (hasFetched ? stopped : dropped).abort();
  }

  function showWork(status: Status): void {
    if (!stopped.signal.aborted) display.showStatus({ ...status, commands: [{ label: t("commandStop"), run: stop }] });
  }

  function onProgress({ stage, done, total }: Progress): void {
    hasFetched ||= stage !== "waiting";
    if (stage === "waiting") showWork({ activity: t("waitingForSite", duration(total ?? 0)) });
    else showWork({ activity: t("fetchedSoFar", done), done: total ? done / total : undefined });
  }

  showWork({ activity: t("readingComments") });
  stopSignal?.addEventListener("abort", stop);
  try {
    return await run({
      signal: AbortSignal.any([signal, dropped.signal]),
      stop: stopped.signal,
      onProgress,
      onPartial,
    });
  } catch (error) {
    if (dropped.signal.aborted && !signal.aborted) return null;
    throw error;
  } finally {
    stopSignal?.removeEventListener("abort", stop);
  }
}
