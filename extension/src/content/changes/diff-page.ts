// Reads what Gistmark needs from the markup of any MediaWiki's diff page.

import type { ChangesParams } from "../../contract/history.ts";
import { apiPath } from "../history/wiki-page.ts";
import { wikiConfig } from "../wiki-config.ts";

/** Characters of a diff. A thousand edits change more than this, and a single edit that does is worth a summary too. */
const LONG_DIFF = 20_000;

export interface DiffPage {
  params: ChangesParams;
  table: HTMLElement;
}

/** Null for a diff of one edit, and for one between two pages. */
export function readDiffPage(): DiffPage | null {
  const [older, newer] = ["o", "n"].map((side) =>
    document.querySelector<HTMLAnchorElement>(`#mw-diff-${side}title1 a[href*="oldid="]`),
  );
  const table = older?.closest("table");
  if (!older || !newer || !table || older.title !== newer.title || !spansSeveral(table)) return null;
  const [since = 0, until = 0] = [older, newer].map(({ href }) => Number(new URL(href).searchParams.get("oldid")));
  const title = String(wikiConfig("wgPageName") ?? newer.title);
  return { params: { api: apiPath(newer.pathname), title, since, until }, table };
}

/** Past 1,000 revisions MediaWiki leaves out its note on those between: see `DifferenceEngine::getMultiNotice`. */
function spansSeveral(table: HTMLElement): boolean {
  if (table.querySelector(".diff-multi")) return true;
  const isOneStep = /[?&](diff|oldid)=(prev|next)\b/.test(location.search);
  return !isOneStep && (table.textContent?.length ?? 0) > LONG_DIFF;
}
