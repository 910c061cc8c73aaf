// Makes a job's requests as the page, so private wikis work and the reader's own rate limit applies.
// Only the read-only requests listed here are made, and only to the page's own origin.

import type { Reply, Request } from "../contract/messages.ts";
import type { Task } from "../shared/tasks.ts";

const PATIENCE_MS = 120_000;

/** The parameters that choose what MediaWiki's API does, with the values that they may take. */
const WIKI_MODULES = new Map([
  ["action", ["query"]],
  ["prop", ["revisions", "info"]],
  ["meta", ["siteinfo"]],
  ["list", ["allusers", "users"]],
]);

/** General parameters, and those of the modules above by their prefixes. */
const WIKI_OPTIONS =
  /^(format|formatversion|errorformat|maxlag|continue|titles|pageids|revids|redirects|converttitles|inprop|(rv|si|au|us)[a-z]+)$/;

export interface FetchingJob {
  task: Task;
  params: { api?: unknown };
}

/** How to make the request, or null if it is not on the list for this job. */
export function listedRequest(job: FetchingJob, request: Request): [URL, RequestInit] | null {
  const { path, query = {}, body, anonymous } = request;
  const url = new URL(location.origin);
  url.pathname = path;
  url.search = new URLSearchParams(query).toString();

  if (job.task === "youtube" && path === "/youtubei/v1/next" && body) {
    return [url, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) }];
  }
  if (path === job.params.api && url.pathname.endsWith("/api.php") && !body && isWikiQuery(query)) {
    const agent = `Gistmark/${chrome.runtime.getManifest().version} (browser extension)`;
    return [url, { headers: { "Api-User-Agent": agent }, credentials: anonymous ? "omit" : "same-origin" }];
  }
  return null;
}

function isWikiQuery(query: Record<string, string>): boolean {
  const isListed = ([name, value]: [string, string]) =>
    WIKI_OPTIONS.test(name) || value.split("|").every((module) => WIKI_MODULES.get(name)?.includes(module));
  return query.action === "query" && Object.entries(query).every(isListed);
}

export async function fetchFromPage(
  url: URL,
  options: RequestInit,
  signal: AbortSignal,
  charset = "utf-8",
): Promise<Reply> {
  try {
    const response = await fetch(url, {
      // A redirect could lead to an address that is not allowed.
      redirect: "manual",
      ...options,
      // Keep responses out of the browser's disk cache.
      cache: "no-store",
      signal: AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MS)]),
    });
    if (response.type === "opaqueredirect") return { status: 302, text: "", retry_after: null, url: null };
    const text = new TextDecoder(charset).decode(await response.arrayBuffer());
    const movedTo = response.redirected ? response.url : null;
    return { status: response.status, text, retry_after: response.headers.get("Retry-After"), url: movedTo };
  } catch (error) {
    return { status: 0, text: (error as Error).message, retry_after: null, url: null };
  }
}
