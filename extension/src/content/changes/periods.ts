// "What changed" on the history tab: one button for each period, above the answer.

import type { ChangesParams } from "../../contract/history.ts";
import { el } from "../../overlay/dom.ts";
import { type TextKey, t } from "../../overlay/text.ts";
import { chosenPeriod } from "../history/compare-form.ts";
import type { WikiPage } from "../history/wiki-page.ts";
import { wikiConfig } from "../wiki-config.ts";
import { ChangesJob } from "./changes-job.ts";

type Period = Pick<ChangesParams, "since" | "until" | "user">;

/** Pressing the button of the period that is shown closes it. */
export function changesSection(page: WikiPage, signal: AbortSignal): HTMLElement[] {
  const job = new ChangesJob(signal);
  const answer = el("div", { hidden: true }, job.status.element, job.view.element);
  let shown: string | undefined;

  function choose(pressed: HTMLElement, period: Period): void {
    shown = shown === JSON.stringify(period) ? undefined : JSON.stringify(period);
    for (const button of buttons) button.ariaPressed = String(Boolean(shown) && button === pressed);
    answer.hidden = !shown;
    if (shown) job.start({ ...page.article, ...period });
    else job.cancel();
  }

  const buttons = periods(page).map(([words, period]) => {
    const button = el("button", { type: "button", class: "button", "aria-pressed": false }, t(words));
    button.addEventListener("click", () => choose(button, period()));
    return button;
  });
  const title = el("h3", { id: "changes-title" }, t("changesTitle"));
  return [
    el("div", { class: "filters periods", role: "group", "aria-labelledby": title.id }, title, ...buttons),
    answer,
  ];
}

function periods({ form, list }: WikiPage): [TextKey, () => Period][] {
  const user = wikiConfig("wgUserName");
  const offered: [TextKey, () => Period][] = [
    ["changesWeek", () => ({ since: "week" })],
    ["changesMonth", () => ({ since: "month" })],
  ];
  if (user) offered.push(["changesMyEdit", () => ({ since: "my-edit", user: String(user) })]);
  if (list.querySelector(".updatedmarker")) offered.push(["changesMyVisit", () => ({ since: "my-visit" })]);
  const atFirst = chosenPeriod(form);
  if (atFirst) {
    const selected = () => {
      const { start, end } = chosenPeriod(form) ?? atFirst;
      return { since: start, until: end };
    };
    offered.push(["changesSelected", selected]);
  }
  return offered;
}
