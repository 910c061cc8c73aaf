// Each theme's share of the comments read: a bar, and a legend that opens the theme's comments.

import type { Theme } from "../../contract/comments.ts";
import { type Child, el } from "../dom.ts";
import { percent, plural, t } from "../text.ts";
import { drawQuotes } from "./quotes.ts";
import { type PanelView, toggle, unfolder } from "./view.ts";

/** tokens.css has this many series colours. Smaller themes are grey. */
const COLOURS = 6;

function bySize({ summary }: PanelView): Theme[] {
  const named = summary.themes.filter((theme) => theme.label && !theme.rest);
  return named.toSorted((a, b) => b.members.length - a.members.length);
}

function colourOf(view: PanelView, theme: Theme): string {
  if (theme.rest) return "--colour: var(--gm-border)";
  const place = bySize(view).indexOf(theme) + 1;
  return place <= COLOURS ? `--colour: var(--gm-series-${place})` : "--colour: var(--gm-border-strong)";
}

function labelOf(theme: Theme): string {
  return theme.rest ? t("themeRest") : theme.label;
}

function drawName(view: PanelView, theme: Theme): HTMLElement {
  return el("span", { class: "theme", style: colourOf(view, theme) }, el("bdi", {}, labelOf(theme)));
}

function shareOf({ summary }: PanelView, theme: Theme): string {
  const share = theme.members.length / summary.total;
  return share < 0.005 ? `<${percent(0.01)}` : percent(share);
}

export function drawThemeName(view: PanelView, id: number): Child {
  const theme = bySize(view).find((theme) => theme.id === id);
  return theme && drawName(view, theme);
}

function drawSegment(view: PanelView, theme: Theme): HTMLElement {
  return el("span", {
    style: `${colourOf(view, theme)}; width: ${(100 * theme.members.length) / view.summary.total}%`,
    title: `${labelOf(theme)} ${shareOf(view, theme)}`,
    onclick: () => toggle(view, `theme:${theme.id}`),
  });
}

function drawLegendEntry(view: PanelView, theme: Theme): HTMLElement {
  const title = plural("themeMembers", theme.members.length);
  const share = el("span", { class: "muted" }, shareOf(view, theme));
  return el("li", {}, unfolder(view, `theme:${theme.id}`, { title }, drawName(view, theme), " ", share));
}

function drawMembers(view: PanelView, theme: Theme): HTMLElement {
  return el(
    "div",
    { class: "details" },
    el("p", { class: "caption" }, drawName(view, theme), " · ", plural("themeMembers", theme.members.length)),
    drawQuotes(view, theme.members, `theme:${theme.id}`),
  );
}

export function drawThemes(view: PanelView): Child {
  const themes = [...bySize(view), ...view.summary.themes.filter((theme) => theme.rest)];
  if (themes.length < 2) return null;

  const isOpen = (theme: Theme) => view.unfolded.has(`theme:${theme.id}`);
  const listsAll = view.unfolded.has("small-themes");
  const listed = themes.filter((theme, place) => listsAll || place < COLOURS || theme.rest || isOpen(theme));
  const unlisted = themes.length - listed.length;
  const folderLabel = listsAll ? t("themesFewer") : t("themesFurther", unlisted);
  return el(
    "div",
    { class: "themes" },
    el("div", { class: "bar", "aria-hidden": true }, ...themes.map((theme) => drawSegment(view, theme))),
    el(
      "ul",
      { class: "legend", "aria-label": t("themesLegend") },
      ...listed.map((theme) => drawLegendEntry(view, theme)),
      (listsAll || unlisted > 0) && el("li", {}, unfolder(view, "small-themes", { class: "muted" }, folderLabel)),
    ),
    ...themes.filter(isOpen).map((theme) => drawMembers(view, theme)),
  );
}
