// Names the edits behind a change, with links to their diffs and to the wiki's own undo.

import type { ChangeSummary, PeriodRevision, ReviewItem, UnreadSpan } from "../../contract/history.ts";
import { type Child, el, link } from "../dom.ts";
import { editor } from "../history/revisions.ts";
import { date, duration, t } from "../text.ts";

/** Edits past this many wait behind a button. Three fit on a line. */
const NAMED = 3;

export class Credits {
  readonly #summary: ChangeSummary;
  readonly #revisions: Map<number, PeriodRevision>;

  constructor(summary: ChangeSummary) {
    this.#summary = summary;
    this.#revisions = new Map(summary.revisions.map((revision) => [revision.id, revision]));
  }

  of({ revisions, unread }: { revisions: number[]; unread: UnreadSpan | null }): HTMLElement {
    const edits = revisions.flatMap((id) => this.#revisions.get(id) ?? []).map((revision) => this.#edit(revision));
    const rest = edits.length > NAMED + 1 ? edits.splice(NAMED) : [];
    const more = el("button", { type: "button", class: "more" }, t("changesMoreEdits", rest.length));
    more.addEventListener("click", () => {
      more.replaceWith(...rest);
      rest[0]?.querySelector("a")?.focus();
    });
    return el("p", { class: "credit" }, ...edits, rest.length > 0 && more, unread && this.#unread(unread));
  }

  ofReview({ revision: id, unread }: ReviewItem): Child[] {
    const revision = id ? this.#revisions.get(id) : undefined;
    if (!revision) return [unread && this.#unread(unread)];
    const seconds = Math.max(0, (Date.now() - Date.parse(revision.time)) / 1000);
    const undo = { title: this.#summary.title, action: "edit", undoafter: revision.previous, undo: revision.id };
    const canUndo = this.#summary.index_url && revision.previous;
    return [
      editor(revision.user),
      el("time", { datetime: revision.time, title: date(revision.time) }, t("changesAgo", duration(seconds))),
      this.#diff(revision, this.#summary.index_url ? t("changesDiff") : t("historyRevision", String(revision.id))),
      canUndo ? link(this.#address(undo), { title: t("changesUndoHint") }, t("changesUndo")) : null,
    ];
  }

  wholeDiff(): Child {
    const { base, end } = this.#summary;
    const address = base && end && this.#address({ diff: end.id, oldid: base.id });
    return address && link(address, {}, t("changesWholeDiff"));
  }

  #edit(revision: PeriodRevision): HTMLElement {
    return el("span", {}, editor(revision.user), ", ", this.#diff(revision, date(revision.time)));
  }

  #diff({ id }: PeriodRevision, words: string): HTMLElement {
    return link(this.#address({ diff: "prev", oldid: id }), {}, words);
  }

  #unread({ after, until }: UnreadSpan): HTMLElement {
    const days = new Set([after, until].flatMap((id) => this.#revisions.get(id) ?? []).map(({ time }) => date(time)));
    return link(this.#address({ diff: until, oldid: after }), {}, t("changesUnread", [...days].join(" – ")));
  }

  #address(query: Record<string, unknown>): string | null {
    const pairs = Object.entries(query).map(([name, value]) => [name, String(value)]);
    return this.#summary.index_url && `${this.#summary.index_url}?${new URLSearchParams(pairs)}`;
  }
}
