// Each edit war as one item: the contested wording, how often it came and went, what stands, and every diff.

import type { EditWar } from "../../contract/history.ts";
import { type Child, el, fill } from "../dom.ts";
import { date, plural, t } from "../text.ts";
import type { Period } from "./period.ts";
import type { Revisions } from "./revisions.ts";

type Choose = (period: Period) => void;

/** Wars past the first k wait behind a button. */
export function drawWars(wars: EditWar[], k: number, revisions: Revisions, choose: Choose): Child[] {
  if (wars.length === 0) return [];
  const items = (some: EditWar[]) => some.map((war) => drawWar(war, revisions, choose));
  const list = el("ol", { "aria-label": t("historyWars") }, ...items(wars.slice(0, k)));
  const more = el("button", { type: "button", class: "button quiet" }, t("historyAllWars", wars.length));
  more.addEventListener("click", () => {
    list.append(...items(wars.slice(k)));
    list.children[k]?.querySelector("summary")?.focus();
    more.remove();
  });
  return [el("h3", {}, t("historyWars")), list, wars.length > k && more];
}

function drawWar(war: EditWar, revisions: Revisions, choose: Choose): HTMLElement {
  const [start = 0, end = 0] = [war.revisions[0], war.revisions.at(-1)];
  const days = new Set([start, end].flatMap((id) => revisions.get(id) ?? []).map(({ time }) => date(time)));
  const facts = [cameAndWent(war.came, war.went), plural("historyEditors", war.users.length), [...days].join(" – ")];
  const contested = el("span", { class: "contested" }, ...(war.folded ? [folded()] : wordings(war)));
  const details = el(
    "details",
    {},
    el("summary", {}, contested, el("span", { class: "muted" }, [outcome(war), ...facts].filter(Boolean).join(" · "))),
  );

  function unfold(): void {
    fill(contested, ...wordings(war));
    details.append(
      el("ol", { class: "diffs" }, ...war.revisions.map((id) => el("li", {}, revisions.describe(id)))),
      el("button", { type: "button", class: "button", onclick: () => choose({ start, end }) }, t("historyWarPeriod")),
    );
  }

  details.addEventListener("toggle", unfold, { once: true });
  return el("li", {}, details);
}

export function cameAndWent(came: number, went: number): string {
  return `${plural("historyCame", came)}, ${plural("historyWent", went)}`;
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

function outcome({ rival, stands }: EditWar): string {
  if (!stands) return "";
  if (!rival) return t(stands === "text" ? "historyStillStands" : "historySinceRemoved");
  if (stands === "neither") return t("historyNeitherStands");
  return t(stands === "text" ? "historyFirstStands" : "historySecondStands");
}
