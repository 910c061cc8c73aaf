// "What people say": the largest points, opposite ones side by side, and what the other comments consist of.
// The papers' methods give themes with key terms for labels, which are listed in the same way.

import type { CommentSummary, RestPart, Theme } from "../../contract/comments.ts";
import { type Child, el } from "../dom.ts";
import { count, percent, plural, type TextKey, t } from "../text.ts";
import { drawLikes, drawQuotes } from "./quotes.ts";
import { icon, type PanelView, unfolder } from "./view.ts";

/** Chosen so that these and five picks fit in a laptop's window. */
const FIRST_POINTS = 5;
/** About what small threads gave, by trying a few. */
const COMMENTS_A_POINT = 8;
const ALL_POINTS = "all-points";

const KINDS: Record<NonNullable<Theme["kind"]>, TextKey> = {
  opinion: "kindOpinion",
  request: "kindRequest",
  problem: "kindProblem",
  question: "kindQuestion",
  joke: "kindJoke",
  praise: "kindPraise",
};

const REST_KINDS: Record<RestPart["kind"], TextKey> = {
  praise: "restPraise",
  jokes: "restJokes",
  questions: "restQuestions",
  replies: "restReplies",
  spam: "restSpam",
  other: "restOther",
};

/** A count of grouped comments, rounded because it is an estimate. */
export function estimate(amount: number): number {
  if (amount < 20) return amount;
  return amount < 100 ? 5 * Math.round(amount / 5) : Number(amount.toPrecision(2));
}

function sizeOf(theme: Theme): number {
  return theme.lead ? theme.people : theme.members.length;
}

function pointsOf({ themes }: CommentSummary): Theme[] {
  return themes.filter((theme) => theme.label && !theme.rest).toSorted((a, b) => sizeOf(b) - sizeOf(a));
}

/** A row is one point or two opposite ones. */
function rowsOf(points: Theme[]): Theme[][] {
  return points.flatMap((point, place) => {
    const opposite = points.find(({ id }) => id === point.opposes);
    if (!opposite) return [[point]];
    return points.indexOf(opposite) > place ? [[point, opposite]] : [];
  });
}

function firstRows(rows: Theme[][]): Theme[][] {
  return rows.filter((_, place) => rows.slice(0, place).flat().length < FIRST_POINTS);
}

/** The labels that show before the reader opens anything. */
export function firstLabels(summary: CommentSummary): string[] {
  return firstRows(rowsOf(pointsOf(summary))).flatMap((row) => row.map(({ label }) => label));
}

/** A point's id can change from one reading to the next, while its lead stays the same comment. */
function nameOf(point: Theme): string {
  return `point:${point.lead ?? point.label}`;
}

function drawPoint(view: PanelView, point: Theme, largest: number): HTMLElement {
  const size = sizeOf(point);
  const words = point.lead ? t("pointSize", estimate(size)) : plural("themeMembers", size);
  return unfolder(
    view,
    nameOf(point),
    { class: "point" },
    el("span", { class: "label", dir: "auto" }, point.lead ? el("q", {}, point.label) : point.label),
    " ",
    el("span", { class: "size", style: `--share: ${(100 * size) / largest}%` }, words),
    " ",
    point.kind && el("span", { class: `kind ${point.kind}` }, t(KINDS[point.kind])),
    drawLikes(point),
    icon("chevron"),
  );
}

function shareOf(part: number, whole: number): string {
  return part / whole < 0.005 ? `<${percent(0.01)}` : percent(part / whole);
}

function drawMembers(view: PanelView, name: string, caption: string, members: string[]): Child {
  if (!view.unfolded.has(name)) return null;
  return el("div", { class: "details" }, el("p", { class: "caption" }, caption), drawQuotes(view, members, name));
}

function drawPointMembers(view: PanelView, point: Theme): Child {
  const { people, total } = view.summary;
  const size = point.members.length;
  const caption = point.lead
    ? plural("pointMembers", size, shareOf(point.people, people))
    : plural("themeShare", size, shareOf(size, total));
  return drawMembers(view, nameOf(point), caption, point.members);
}

function drawRow(view: PanelView, row: Theme[], largest: number): HTMLElement {
  const [first, second] = row.map((point) => drawPoint(view, point, largest));
  const pair = { class: "opposites", role: "group", "aria-label": t("oppositeViews") };
  return el(
    "li",
    {},
    second
      ? el("div", pair, first, el("span", { class: "versus", title: t("oppositeViews") }, t("versus")), second)
      : first,
    ...row.map((point) => drawPointMembers(view, point)),
  );
}

function drawRest(view: PanelView, { parts, members }: Theme): Child[] {
  if (parts.length < 2) {
    const words = plural("restComments", members.length);
    return [el("div", { class: "rest" }, unfolder(view, "rest", {}, words)), drawMembers(view, "rest", words, members)];
  }
  const drawPart = ({ kind, members }: RestPart) =>
    unfolder(view, `rest:${kind}`, {}, t(REST_KINDS[kind]), " ", el("span", { class: "muted" }, count(members.length)));
  return [
    el(
      "div",
      { class: "rest" },
      el("span", { class: "muted" }, t("restParts", members.length)),
      ...parts.map(drawPart),
    ),
    ...parts.map(({ kind, members }) => {
      const words = `${t(REST_KINDS[kind])} · ${plural("themeMembers", members.length)}`;
      return drawMembers(view, `rest:${kind}`, words, members);
    }),
  ];
}

/** Keeps room for the points of the `coming` comments, so that they will push nothing down. */
export function drawPoints(view: PanelView, coming: number): Child {
  const { summary } = view;
  const points = pointsOf(summary);
  const room = Math.min(Math.floor(coming / COMMENTS_A_POINT), FIRST_POINTS);
  if (points.length === 0 && room === 0) return null;

  const rows = rowsOf(points);
  const first = firstRows(rows);
  const listsAll = view.unfolded.has(ALL_POINTS);
  // A problem matters to a creator even when few report it.
  const problems = rows
    .slice(first.length)
    .flat()
    .filter(({ kind }) => kind === "problem").length;
  const showAll =
    problems > 0 ? plural("pointsAllWithProblems", problems, points.length) : t("pointsAll", points.length);
  const largest = Math.max(...points.map(sizeOf));
  const rest = summary.themes.find((theme) => theme.rest && theme.members.length > 0);
  return el(
    "div",
    { class: "points" },
    el(
      "div",
      { class: "points-heading" },
      el("h3", {}, t(points.some(({ lead }) => !lead) ? "themesTitle" : "pointsTitle")),
      first.length < rows.length &&
        unfolder(view, ALL_POINTS, { class: "inline" }, listsAll ? t("pointsFewer") : showAll),
    ),
    el("ul", { style: `--room: ${room}` }, ...(listsAll ? rows : first).map((row) => drawRow(view, row, largest))),
    ...(rest ? drawRest(view, rest) : []),
  );
}
