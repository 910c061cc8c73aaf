// The changes to images, references and tags: counted in a line, and listed beneath it.

import type { ChangeSummary, MarkupChange } from "../../contract/history.ts";
import { plural, t } from "../text.ts";

const NOUNS = {
  image: "changesImage",
  reference: "changesReference",
  tag: "changesTag",
  category: "changesCategory",
  comment: "changesComment",
  redirect: "changesRedirect",
  wikitext: "changesWikitext",
} as const;
const VERBS = { added: "changesCountAdded", removed: "changesCountRemoved", reworded: "changesCountChanged" } as const;

export function markupGroups(markup: MarkupChange[]): { title: string; changes: MarkupChange[] }[] {
  return [...Map.groupBy(markup, ({ what, kind }) => `${what} ${kind}`).values()].map((changes) => {
    const { what, kind } = changes[0] as MarkupChange;
    return { title: t(VERBS[kind], plural(NOUNS[what], changes.length)), changes };
  });
}

export function otherChanges({ markup, moved }: ChangeSummary): string {
  const parts = [...markupGroups(markup).map(({ title }) => title), moved > 0 && plural("changesMoved", moved)];
  return parts.filter(Boolean).join(", ");
}
