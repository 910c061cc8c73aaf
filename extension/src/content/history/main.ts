// Gistmark on a wiki's history tab: a panel above the list, and the labelled tree on it.

import changesCss from "../../overlay/changes/changes.css";
import { addStyles, el, logo, shadowHost } from "../../overlay/dom.ts";
import { Filters } from "../../overlay/history/filters.ts";
import labelCss from "../../overlay/history/label.css";
import { LabelCard } from "../../overlay/history/label-card.ts";
import overviewCss from "../../overlay/history/overview.css";
import panelCss from "../../overlay/history/panel.css";
import { Revisions } from "../../overlay/history/revisions.ts";
import timelineCss from "../../overlay/history/timeline.css";
import treeCss from "../../overlay/history/tree.css";
import { t } from "../../overlay/text.ts";
import { type Settings, setSettings, watchSettings } from "../../shared/settings.ts";
import { changesSection } from "../changes/periods.ts";
import { reportStatus, servePage } from "../page.ts";
import { followCompareForm } from "./compare-form.ts";
import { Find } from "./find.ts";
import { startHidden } from "./hide-until-ready.ts";
import { OverviewSection } from "./overview-section.ts";
import { Rows } from "./rows.ts";
import tabCss from "./tab.css";
import { readWikiPage, type WikiPage } from "./wiki-page.ts";

/** Every part reads the one `settings` object, which is kept current here. */
function decorate(page: WikiPage, settings: Settings, signal: AbortSignal): Rows {
  const revisions = new Revisions(page.indexUrl);
  const find = new Find(page, revisions, signal);
  const card = new LabelCard(revisions, (phrase) => find.search(phrase), signal);
  const view = { revisions, card, filters: new Filters(() => rows.draw()) };
  const rows: Rows = new Rows(page, view, settings, signal);
  const overview = new OverviewSection(page, view, settings, signal);
  overview.onRead = () => rows.start();

  const labelSwitch = el("input", { type: "checkbox", role: "switch", checked: settings.labels });
  labelSwitch.addEventListener("change", () => setSettings({ labels: labelSwitch.checked }));
  const bar = el(
    "div",
    { class: "bar" },
    el("h2", {}, logo(), t("extensionName")),
    rows.line.element,
    find.form,
    overview.button,
    el("label", { class: "switch" }, labelSwitch, t("historyLabels")),
  );
  const sections = [bar, ...changesSection(page, signal), find.element, overview.element, view.filters.element];
  const { host, root } = shadowHost(labelCss + panelCss + overviewCss + timelineCss + tabCss + changesCss);
  root.append(el("section", { class: "card panel", dir: "ltr", lang: t("language") }, ...sections));
  page.form.before(host);
  signal.addEventListener("abort", () => host.remove());
  addStyles(document, labelCss + treeCss, signal);
  followCompareForm(page.form, overview, signal);

  watchSettings((changed) => {
    Object.assign(settings, changed);
    labelSwitch.checked = settings.labels;
    if ("labels" in changed || "historyMethod" in changed) rows.start();
    if ("historyMethod" in changed) overview.readAgain();
    if ("k" in changed) overview.drawFindings();
  }, signal);
  rows.start();
  return rows;
}

startHidden(() => {
  if (!document.body?.classList.contains("action-history")) return;
  let rows: Rows | undefined;
  servePage({
    start(signal, settings) {
      const page = readWikiPage();
      rows = page ? decorate(page, { ...settings }, signal) : undefined;
      if (!page) reportStatus("empty", t("historyNoRows"));
    },
    step: (by) => rows?.step(by),
  });
});
