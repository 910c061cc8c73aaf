// Runs one job in the helper. The helper keeps nothing between jobs, so after any restart the job simply starts again.

import type { Reply, Request } from "../contract/messages.ts";
import { type TextKey, t } from "../overlay/text.ts";
import { JOB_PORT, type JobToPage, type PageToJob, type Progress } from "../shared/messages.ts";
import type { ParamsOf, ResultOf, Task } from "../shared/tasks.ts";
import { fetchFromPage, listedRequest } from "./fetcher.ts";
import { yieldToPage } from "./yield-to-page.ts";

const ATTEMPTS = 3;

export class JobError extends Error {
  /** One of the helper's error codes, or of the extension's own below. */
  readonly code: string;

  constructor(code: string, message = "") {
    super(message);
    this.code = code;
  }
}

const OWN_ERRORS: Record<string, TextKey> = {
  "not-registered": "errorNotRegistered",
  "cannot-start": "errorCannotStart",
  "version-mismatch": "errorVersionMismatch",
  "helper-lost": "errorHelperLost",
  "extension-reloaded": "errorExtensionReloaded",
  unsendable: "errorUnsendable",
  refused: "errorRefused",
};

export interface JobOptions<Result> {
  /** Aborting stops the job in the helper, and rejects with the code "cancelled". */
  signal?: AbortSignal;
  /** Aborting ends the job's fetching, and its result holds what was fetched by then. */
  stop?: AbortSignal;
  /** Further headers for each request to the page's origin. The helper never sees them. */
  headers?: () => Promise<Record<string, string>>;
  /** Answers the job's requests in place of the fetcher's own list. Null refuses one. */
  fetch?: (request: Request, signal: AbortSignal) => Promise<Reply | null>;
  /** `params.tree` as JSON text in chunks, since sending a long thread whole would block the page. */
  tree?: string[];
  onProgress?: (progress: Progress) => void;
  onPartial?: (partial: Result) => void;
}

export async function runJob<T extends Task>(
  task: T,
  params: ParamsOf<T>,
  options: JobOptions<ResultOf<T>> = {},
): Promise<ResultOf<T>> {
  for (let attempt = 1; ; attempt++) {
    try {
      return await runOnce(task, params, options);
    } catch (error) {
      const lost = error instanceof JobError && error.code === "helper-lost";
      if (!lost || attempt === ATTEMPTS || options.stop?.aborted) throw error;
    }
  }
}

/** The message to show to the reader. */
export function explain(error: unknown): string {
  if (!(error instanceof JobError)) return t("errorUnexpected", String(error));
  const key = OWN_ERRORS[error.code];
  return key ? t(key) : error.message;
}

async function runOnce<Result>(task: Task, params: object, options: JobOptions<Result>): Promise<Result> {
  if (options.signal?.aborted) throw new JobError("cancelled");
  if (!chrome.runtime?.id) throw new JobError("extension-reloaded");

  const port = chrome.runtime.connect({ name: JOB_PORT });
  const ended = new AbortController();
  const { promise, resolve, reject } = Promise.withResolvers<Result>();

  function send(message: PageToJob): void {
    try {
      port.postMessage(message);
    } catch (error) {
      reject(new JobError(/disconnected/i.test(String(error)) ? "helper-lost" : "unsendable"));
    }
  }

  async function start(): Promise<void> {
    for (const text of options.tree ?? []) {
      send({ type: "tree", text });
      await yieldToPage();
      if (ended.signal.aborted) return;
    }
    send({ type: "start", task, params });
  }

  async function fetchListed(request: Request, signal: AbortSignal): Promise<Reply | null> {
    const listed = listedRequest({ task, params }, request);
    if (!listed) return null;
    const [url, init] = listed;
    return fetchFromPage(url, { ...init, headers: { ...init.headers, ...(await options.headers?.()) } }, signal);
  }

  async function receive(message: JobToPage): Promise<void> {
    switch (message.type) {
      case "progress":
        return options.onProgress?.(message);
      case "partial":
        return options.onPartial?.(message.data as Result);
      case "result":
        return resolve(message.data as Result);
      case "error":
        throw new JobError(message.code, message.message);
      case "fetch": {
        const reply = await (options.fetch ?? fetchListed)(message.request, ended.signal);
        if (!reply) throw new JobError("refused");
        if (!ended.signal.aborted) send({ type: "fetched", fetch: message.fetch, reply });
      }
    }
  }

  const cancel = () => reject(new JobError("cancelled"));
  options.signal?.addEventListener("abort", cancel);
  options.stop?.addEventListener("abort", () => send({ type: "stop" }), { signal: ended.signal });
  // A page in the back-forward cache loses its ports, and may not be told when it comes back.
  addEventListener("pagehide", cancel, { signal: ended.signal });
  port.onMessage.addListener((message) => receive(message).catch(reject));
  port.onDisconnect.addListener(() => reject(new JobError("helper-lost", chrome.runtime?.lastError?.message)));
  start().catch(reject);
  try {
    return await promise;
  } finally {
    options.signal?.removeEventListener("abort", cancel);
    ended.abort();
    if (chrome.runtime?.id) port.disconnect();
  }
}
