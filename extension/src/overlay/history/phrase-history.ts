// What "Find a phrase" shows: a one-line answer, and under it every time that the phrase came and went.

import type { Attribution, PhraseHistory, Place, Sighting } from "../../contract/history.ts";
import { type Child, el } from "../dom.ts";
import { date, plural, type TextKey, t } from "../text.ts";
import { editor, type Revisions } from "./revisions.ts";

const REWORDINGS = 3;
const IN_PLACE: Record<Place, TextKey> = {
  prose: "historyInProse",
  reference: "historyInReferences",
  comment: "historyInComment",
  markup: "historyInMarkup",
};

export function findForm(search: (phrase: string) => void, close: () => void) {
  const field = el("input", { type: "search", class: "field", dir: "auto" });
  field.placeholder = t("historyFind");
  field.ariaLabel = t("historyFind");
  field.addEventListener("input", () => !field.value && close());
  // The skin's shortcuts, such as "/", see only the panel and would take the keys.
  field.addEventListener("keydown", (event) => event.stopPropagation());
  const onsubmit = (event: Event) => {
    event.preventDefault();
    search(field.value.trim());
  };
  const submit = el("button", { class: "button" }, t("historyFindButton"));
  return { field, form: el("form", { class: "find-form", onsubmit }, field, submit) };
}

/** `notFound` is what to say of a phrase that no revision has. */
export function drawPhraseHistory(found: PhraseHistory, revisions: Revisions, notFound: string): Child[] {
  const phrase = el("q", { dir: "auto" }, found.phrase);
  if (!found.written) return [el("p", {}, phrase, " ", notFound)];

  const list = (sightings: Sighting[]) => el("ol", { tabindex: 0 }, ...sightings.map((one) => item(one, revisions)));
  const brief = found.sightings.filter((sighting) => sighting.brief);
  const removals = brief.filter(({ change }) => change === "removed").length;
  return [
    el("p", { class: "phrase" }, phrase),
    el("p", { class: "answer" }, ...answer(found, found.written, revisions)),
    quotation("historySearched", found.searched),
    quotation("historyFirstWording", found.first_wording),
    quotation("historyReadsNow", found.reads_now),
    list(found.sightings.filter((sighting) => !sighting.brief)),
    removals > 0 && el("details", {}, el("summary", {}, plural("historyBriefRemovals", removals)), list(brief)),
  ];
}

function answer(found: PhraseHistory, written: Attribution, revisions: Revisions): Child[] {
  const latest = found.reworded.slice(-REWORDINGS);
  const earlier = found.reworded.length - latest.length;
  const rewordings = latest.flatMap((one, place) => [
    place === 0 ? `; ${t("historyReworded")} ` : ", ",
    ...credit(one, revisions),
  ]);
  return [
    `${t("historyFirstWritten")} `,
    ...credit(written, revisions),
    ...rewordings,
    earlier > 0 && `, ${plural("historyEarlierRewordings", earlier)}`,
    `. ${state(found)}`,
  ];
}

function credit({ revision, time, user, exact, earliest }: Attribution, revisions: Revisions): Child[] {
  if (exact) return [`${t("historyBy")} `, editor(user), " ", revisions.diffLink(revision, t("historyOn", date(time)))];
  const range = earliest ? t("historyBetween", date(earliest), date(time)) : t("historyNoLaterThan", date(time));
  return [revisions.diffLink(revision, range)];
}

function state({ stands, places }: PhraseHistory): string {
  if (stands === null) return "";
  if (!stands) return t(places.length > 0 ? "historyOnlyInComment" : "historyGone");
  const where = places.filter((place) => place !== "comment").map((place) => t(IN_PLACE[place]));
  return t("historyStandsIn", new Intl.ListFormat(t("language")).format(where));
}

function quotation(name: TextKey, text: string | null): Child {
  return text && el("p", { class: "muted" }, `${t(name)} `, el("q", { dir: "auto" }, text));
}

function item(sighting: Sighting, revisions: Revisions): HTMLElement {
  const { change, place, mentions, exact, earliest } = sighting;
  const notes = [
    place !== "prose" && t(IN_PLACE[place]),
    mentions > (change === "added" ? 1 : 0) && plural("historyMentions", mentions),
    !exact && (earliest ? t("historyInexactSince", date(earliest)) : t("historyInexact")),
  ].filter(Boolean);
  return el(
    "li",
    {},
    el("b", {}, t(change === "added" ? "historyAdded" : "historyRemoved")),
    revisions.describe(sighting.revision, sighting),
    notes.length > 0 && el("span", { class: "muted" }, ` · ${notes.join(" · ")}`),
  );
}
