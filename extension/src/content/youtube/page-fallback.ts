// When YouTube's JSON interface fails us, the comments that the page shows are read instead.

import type { Status } from "../../overlay/comments/header.ts";
import type { Reading } from "../../overlay/comments/reading.ts";
import type { Display } from "../comments/display.ts";
import { PageReader, type WatchedThread } from "../comments/page-reader.ts";
import type { WatchPage } from "./watch-page.ts";

/** Goes on from `earlier`, what the interface gave before it failed. */
export function followRendered(
  page: WatchPage,
  display: Display,
  signal: AbortSignal,
  status: Status,
  earlier: Reading | null,
): void {
  const thread: WatchedThread = {
    root: () => (page.isStale ? null : page.section),
    matters: (ancestors) => ancestors.some((element) => element === page.section),
    describe: () => status,
  };
  display.showStatus(status);
  new PageReader(thread, display, signal, earlier).read(earlier === null);
}
