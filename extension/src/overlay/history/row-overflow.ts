// A row's line keeps its height. Labels that do not fit are hidden behind a "+2" button, which expands the line.

import { el } from "../dom.ts";
import { t } from "../text.ts";

const SHOWN = ".gm-label:not(.gm-spare)";

/** Measures all lines before changing any, so that each round costs one layout however many there are. */
export function fit(lines: HTMLElement[]): void {
  for (const line of lines) showAll(line);
  let crowded = lines;
  while (crowded.length > 0) {
    const groups = crowded.flatMap((line) => fullestGroup(line) ?? []);
    for (const group of groups) putOneAway(group);
    crowded = groups.flatMap((group) => group.parentElement ?? []);
  }
}

/** Lets a line wrap, as the reader has asked for more than it holds. */
export function open(line: Element): void {
  line.classList.add("gm-open");
  showAll(line);
}

function showAll(line: Element): void {
  for (const more of line.querySelectorAll(".gm-more")) more.remove();
  for (const label of line.querySelectorAll(".gm-spare")) label.classList.remove("gm-spare");
}

/** Of the groups whose labels are cut short, the one with most. A row's own labels come first, and go last. */
function fullestGroup(line: HTMLElement): Element | undefined {
  let fullest: Element | undefined;
  let most = 2;
  for (const group of line.children) {
    const labels = [...group.querySelectorAll(`${SHOWN} > span`)];
    if (labels.length < most || labels.every((label) => label.scrollWidth <= label.clientWidth)) continue;
    [fullest, most] = [group, labels.length];
  }
  return fullest;
}

function putOneAway(group: Element): void {
  const last = [...group.querySelectorAll<HTMLElement>(SHOWN)].at(-1);
  last?.classList.add("gm-spare");
  const spare = group.querySelectorAll(".gm-spare").length;
  const onclick = () => {
    if (group.parentElement) open(group.parentElement);
    last?.focus();
  };
  group.querySelector(".gm-more")?.remove();
  last?.after(
    el("button", { type: "button", class: "gm-more", title: t("historyMore"), dir: "ltr", onclick }, `+${spare}`),
  );
}
