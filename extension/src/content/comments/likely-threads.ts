// A cheap guess at where a page's comments are, made before the helper has seen it.

import { sites } from "../../../../helper/gistmark/sources/pages/sites.json";

/** What suggests a thread on a site with no rule. "omment" finds either case, at less cost than ignoring case. */
const LIKELY_THREAD =
  "[id*=omment], [class*=omment], [class*=reply], [class*=message-], [id^=post_], [itemtype*=Comment]";
/** A link to the comments, or their count, is not the thread. */
const ONLY_A_MENTION = "a, span, button, [class*=count], [class*=link], [class*=meta], [class*=button], [class*=icon]";

export function likelyThreads(): Element[] {
  const rules = sites.filter(({ hosts }) => hosts?.some((host) => location.hostname.endsWith(host)) ?? true);
  const selectors = [LIKELY_THREAD, ...rules.flatMap(({ container, mount }) => [container, mount ?? []].flat())];
  const outermost: Element[] = [];
  for (const element of document.body.querySelectorAll(selectors.join())) {
    if (outermost.at(-1)?.contains(element) || element.matches(ONLY_A_MENTION)) continue;
    // Themes also put words such as "has-comments" on the article itself.
    if (!element.querySelector("h1")) outermost.push(element);
  }
  return outermost;
}
