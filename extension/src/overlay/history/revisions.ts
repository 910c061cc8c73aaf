// Names revisions and links to their diffs, from whatever summaries have come so far.

import type { HistorySummary, MentionedRevision, Row } from "../../contract/history.ts";
import { el, link } from "../dom.ts";
import { date, t } from "../text.ts";

export class Revisions {
  readonly #indexUrl: string | null;
  readonly #rows = new Map<number, Row>();
  readonly #mentioned = new Map<number, MentionedRevision>();

  /** Without the address of the wiki's index.php, links are plain words. */
  constructor(indexUrl: string | null) {
    this.#indexUrl = indexUrl;
  }

  learn(summary: HistorySummary): void {
    for (const row of summary.revisions) this.#rows.set(row.id, row);
    for (const revision of summary.mentioned) this.#mentioned.set(revision.id, revision);
  }

  get(id: number | null | undefined): Row | undefined {
    return id ? this.#rows.get(id) : undefined;
  }

  time(id: number | null | undefined): string | undefined {
    return this.#known(id)?.time;
  }

  #known(id: number | null | undefined): MentionedRevision | undefined {
    return id ? (this.#rows.get(id) ?? this.#mentioned.get(id)) : undefined;
  }

  diffLink(id: number, words: string): HTMLElement {
    return link(this.#indexUrl && `${this.#indexUrl}?diff=prev&oldid=${id}`, {}, words);
  }

  /** When and by whom, linked to the diff. */
  describe(id: number, known: Pick<Row, "time" | "user"> | undefined = this.#known(id)): HTMLElement {
    if (!known) return this.diffLink(id, t("historyRevision", String(id)));
    return el(
      "span",
      {},
      this.diffLink(id, t("historyMoment", date(known.time), clock(known.time))),
      " · ",
      editor(known.user),
    );
  }
}

/** "14:05", in UTC. */
export function clock(time: string): string {
  return time.slice("0000-00-00T".length, "0000-00-00T00:00".length);
}

export function editorName(user: string | null): string {
  return user ?? t("historyHiddenEditor");
}

export function editor(user: string | null): HTMLElement {
  return el("bdi", {}, editorName(user));
}
