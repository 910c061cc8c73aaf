// The overview: the timeline of the whole history, above the topics and edit wars of the chosen period.

import type { HistorySummary } from "../../contract/history.ts";
import { el } from "../dom.ts";
import { date, plural, t } from "../text.ts";
import type { Period } from "./period.ts";
import { redraw } from "./redraw.ts";
import { Timeline } from "./timeline.ts";
import { drawTopics, firstTopics } from "./topics.ts";
import type { View } from "./tree.ts";
import { drawWars } from "./wars.ts";

export class Overview {
  readonly element: HTMLElement;
  readonly timeline: Timeline;
  readonly #view: View;
  readonly #figures = el("p", { class: "figures", role: "status" });
  readonly #topics = el("div", { class: "topics" });
  readonly #wars = el("div", { class: "edit-wars" });
  readonly #findings = el("div", { class: "findings" }, this.#figures, this.#topics, this.#wars);

  /** The hint says what choosing a period will do. */
  constructor(view: View, hint: string, choose: (period: Period | null) => void) {
    this.#view = view;
    this.timeline = new Timeline(hint, choose);
    this.element = el("div", { class: "overview" }, this.timeline.element, this.#findings);
  }

  /** Lists k topics of each kind. */
  showFindings(summary: HistorySummary, k: number): void {
    const wars = { wars: summary.wars, vandalism: summary.vandalism };
    this.#findings.ariaBusy = "false";
    redraw(this.#figures, figures(summary), ([days, ...counts]) => [el("b", {}, days), ` · ${counts.join(" · ")}`]);
    redraw(this.#topics, firstTopics(summary, k), (topics) => drawTopics(topics, this.#view));
    redraw(this.#wars, { wars, k }, () =>
      drawWars(wars, k, this.#view.revisions, (period) => this.timeline.reveal(period)),
    );
  }

  /** The findings are of another period than the chosen one, until the next ones come. */
  markStale(): void {
    this.#findings.ariaBusy = "true";
  }
}

function figures({ revisions, scopes, branches, wars }: HistorySummary): string[] {
  const days = new Set([revisions[0], revisions.at(-1)].flatMap((row) => (row ? date(row.time) : [])));
  const editors = new Set(revisions.flatMap(({ user }) => user ?? []));
  const mainstreamScopes = scopes.filter(({ kind }) => kind === "mainstream").length;
  const counts = [
    plural("historyRevisions", revisions.length),
    plural("historyEditors", editors.size),
    mainstreamScopes > 0 && plural("historyScopeCount", mainstreamScopes),
    branches?.branches && plural("historyBranchCount", branches.branches, plural("historyEdits", branches.revisions)),
    wars.length > 0 && plural("historyWarCount", wars.length),
  ];
  return [[...days].join(" – "), ...counts.filter((words) => typeof words === "string")];
}

/** How much of a provisional summary rests on texts that were read. */
export function provisional({ texts_read, revisions }: HistorySummary): string {
  return t("historyProvisional", texts_read, revisions.length);
}
