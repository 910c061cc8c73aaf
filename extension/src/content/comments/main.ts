// Comments on any page: after a click, or by itself on a site that the reader allowed.

import { sites } from "../../../../helper/gistmark/sources/pages/sites.json";
import { servePage } from "../page.ts";
import { Display } from "./display.ts";
import { Follower } from "./follower.ts";
import { PageThread } from "./page-thread.ts";
import { commentFeature, type Waiting } from "./session.ts";

/** Signs of a thread on a site with no rule. A link to the comments, or their count, is no such sign. */
const LIKELY_THREAD = `:is(div, section, article, ol, ul, li):is(
  [id*=comment i], [class*=comment i], [class*=reply i], [class*=message-], [id^=post_], [itemtype*=Comment]
):not([class*=count], [class*=link], [class*=meta], [class*=button], [class*=icon], :has(h1))`;

function threadSelector(): string {
  const here = sites.filter(({ hosts }) => hosts?.some((host) => location.hostname.endsWith(host)) ?? true);
  return [LIKELY_THREAD, ...here.flatMap(({ comment, mount }) => [comment ?? [], mount ?? []].flat())].join();
}

function prepare(signal: AbortSignal): Waiting {
  return {
    selector: threadSelector(),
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
