// Comments on any page: after a click, or by itself on a site that the reader allowed.

import { servePage } from "../page.ts";
import { Display } from "./display.ts";
import { Follower } from "./follower.ts";
import { PageThread } from "./page-thread.ts";
import { commentFeature, type Waiting } from "./session.ts";
import { likelyThreads } from "./signs.ts";

function prepare(signal: AbortSignal): Waiting {
  return {
    signs: likelyThreads,
    begin(k) {
      const thread = new PageThread();
      const display = new Display(thread, k, signal);
      const follower = new Follower(thread, display, signal);
      follower.read(true);
      return { display, askAgain: () => follower.askAgain() };
    },
  };
}

servePage(commentFeature(prepare));
