// Comments on any page: after a click, or by itself on a site that the reader allowed.

import { servePage } from "../page.ts";
import { Display } from "./display.ts";
import { likelyThreads } from "./likely-threads.ts";
import { PageReader } from "./page-reader.ts";
import { PageThread } from "./page-thread.ts";
import { commentFeature, type PendingSession } from "./session.ts";

function prepare(signal: AbortSignal): PendingSession {
  return {
    sections: likelyThreads,
    begin(k) {
      const thread = new PageThread();
      const display = new Display(thread, k, signal);
      const reader = new PageReader(thread, display, signal);
      reader.read(true);
      return { display, askAgain: () => reader.askAgain() };
    },
  };
}

servePage(commentFeature(prepare));
