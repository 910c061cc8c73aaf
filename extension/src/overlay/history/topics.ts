// The popular, surviving and extinct topics of a period, side by side.

import type { HistorySummary, Label, Topic } from "../../contract/history.ts";
import { type Child, el } from "../dom.ts";
import { date, duration, t } from "../text.ts";
import { labelButtons } from "./label.ts";
import type { View } from "./tree.ts";

export type Topics = Pick<HistorySummary, "popular" | "surviving" | "extinct">;

export function firstTopics({ popular, surviving, extinct }: Topics, k: number): Topics {
  return { popular: popular.slice(0, k), surviving: surviving.slice(0, k), extinct: extinct.slice(0, k) };
}

export function drawTopics({ popular, surviving, extinct }: Topics, { card, revisions }: View): Child[] {
  const heaviest = Math.max(...popular.map(({ weight }) => weight));
  const topic = ({ text, weight }: Topic) =>
    el("li", { class: "topic", style: `--weight: ${(100 * weight) / heaviest}%` }, el("bdi", {}, text));

  function phrase(label: Label): HTMLElement {
    const added = revisions.time(label.added_by);
    const arrival = label.fate === "surviving" && added && t("historyAddedOn", date(added));
    const life =
      label.fate === "surviving" || label.lived === undefined ? arrival : t("historyLasted", duration(label.lived));
    return el("li", {}, ...labelButtons([label], card), life && el("span", { class: "muted" }, life));
  }

  return [
    column(t("historyPopular"), t("historyPopularAbout"), popular.map(topic)),
    column(t("historySurviving"), t("historySurvivingAbout"), surviving.map(phrase)),
    column(t("historyExtinct"), t("historyExtinctAbout"), extinct.map(phrase)),
  ];
}

function column(title: string, about: string, items: HTMLElement[]): HTMLElement {
  return el(
    "div",
    {},
    el("h3", {}, title, " ", el("span", { class: "muted" }, about)),
    items.length > 0 ? el("ol", { "aria-label": title }, ...items) : el("p", { class: "muted" }, t("historyNoTopics")),
  );
}
