// Each edit war as one item: the contested wording, how often it came and went, what stands, and both sides.

import type { EditWar, HistorySummary, WarTurn } from "../../contract/history.ts";
import { type Child, el, fill } from "../dom.ts";
import { date, plural, type TextKey, t } from "../text.ts";
import type { Period } from "./period.ts";
import { editor, type Revisions } from "./revisions.ts";

type Choose = (period: Period) => void;
type Wars = Pick<HistorySummary, "wars" | "vandalism">;

/** Wars past the first k are hidden behind a button. Repeated vandalism is collapsed under its own heading. */
export function drawWars({ wars, vandalism }: Wars, k: number, revisions: Revisions, choose: Choose): Child[] {
  const items = (some: EditWar[], course = courseOfWar) =>
    some.map((war) => drawWar(war, course(war), revisions, choose));
  const list = el("ol", { "aria-label": t("historyWars") }, ...items(wars.slice(0, k)));
  const more = el("button", { type: "button", class: "button quiet" }, t("historyAllWars", wars.length));
  more.addEventListener("click", () => {
    list.append(...items(wars.slice(k)));
    list.children[k]?.querySelector("summary")?.focus();
    more.remove();
  });
  const apart = el("details", { class: "vandalism" }, el("summary", {}, t("historyVandalism", vandalism.length)));
  const unfold = () => apart.append(el("ol", {}, ...items(vandalism, courseOfVandalism)));
  apart.addEventListener("toggle", unfold, { once: true });
  const disputes = wars.length > 0 ? [el("h3", {}, t("historyWars")), list, wars.length > k && more] : [];
  return [...disputes, vandalism.length > 0 && apart];
}

function courseOfWar(war: EditWar): string[] {
  return [outcome(war), `${plural("historyCame", war.came)}, ${plural("historyWent", war.went)}`];
}

/** Where the words were there first and were defended, the vandalism was to take them out. */
function courseOfVandalism(war: EditWar): string[] {
  const isDeletion = war.turns[0]?.change === "removed" && war.turns.at(-1)?.change === "added";
  return isDeletion ? [plural("historyDeletedAndPutBack", war.went)] : courseOfWar(war);
}

function drawWar(war: EditWar, course: string[], revisions: Revisions, choose: Choose): HTMLElement {
  const [start = 0, end = 0] = [war.revisions[0], war.revisions.at(-1)];
  const days = new Set([war.turns[0], war.turns.at(-1)].flatMap((turn) => (turn ? date(turn.time) : [])));
  const facts = [...course, plural("historyEditors", war.users.length), [...days].join(" – ")];
  const contested = el("span", { class: "contested" }, ...(war.folded ? [folded()] : wordings(war)));
  const details = el(
    "details",
    {},
    el("summary", {}, contested, el("span", { class: "muted" }, facts.filter(Boolean).join(" · "))),
  );

  function side(change: WarTurn["change"], title: TextKey, users: string[]): HTMLElement {
    const names = users.flatMap((user, place) => [place > 0 && ", ", editor(user)]);
    const turns = war.turns.filter((turn) => turn.change === change);
    const items = turns.map((turn) => el("li", {}, revisions.describe(turn.revision, turn), editSummary(turn)));
    return el("div", {}, el("p", {}, el("b", {}, t(title)), " ", ...names), el("ol", {}, ...items));
  }

  function unfold(): void {
    if (war.text) fill(contested, ...wordings(war)); // A saved report has no folded text.
    const { settled } = war;
    const later = settled?.change === "added" ? "historyLaterPutBack" : "historyLaterRemoved";
    const sides = el(
      "div",
      { class: "sides" },
      side("added", "historyPutIn", war.added_by),
      side("removed", war.rival ? "historyPutRival" : "historyTookOut", war.removed_by),
      settled && el("p", {}, el("b", {}, t(later)), " ", revisions.describe(settled.revision, settled)),
    );
    const onclick = () => choose({ start, end });
    details.append(sides, el("button", { type: "button", class: "button", onclick }, t("historyWarPeriod")));
  }

  details.addEventListener("toggle", unfold, { once: true });
  return el("li", {}, details);
}

/** A folded summary is not in the page until it is clicked. */
function editSummary({ summary, summary_folded }: WarTurn): Child {
  if (!summary) return null;
  const quotation = el("q", { dir: "auto" }, summary);
  const onclick = () => fill(line, quotation);
  const unfold = el("button", { type: "button", class: "gm-label gm-folded", onclick }, t("historyWarFoldedSummary"));
  const line: HTMLElement = el("div", { class: "muted" }, summary_folded ? unfold : quotation);
  return line;
}

function folded(): HTMLElement {
  return el("span", { class: "gm-label gm-folded" }, el("span", {}, t("historyFoldedWar")));
}

function wordings({ text, rival, stands }: EditWar): Child[] {
  const side = (wording: string, name: EditWar["stands"]) => {
    const fate = stands === name ? "surviving" : "extinct";
    const attributes = { class: "gm-label", "data-gistmark-fate": stands ? fate : "unknown" };
    return el("span", attributes, el("bdi", {}, wording));
  };
  return rival ? [side(text, "text"), ` ${t("historyVersus")} `, side(rival, "rival")] : [side(text, "text")];
}

function outcome({ rival, stands, settled }: EditWar): string {
  if (!stands) return "";
  if (settled && !rival) return t(stands === "text" ? "historyPutBackOn" : "historyRemovedOn", date(settled.time));
  if (!rival) return t(stands === "text" ? "historyStillStands" : "historySinceRemoved");
  if (stands === "neither") return t("historyNeitherStands");
  return t(stands === "text" ? "historyFirstStands" : "historySecondStands");
}
