// The options page: methods, allowed sites, shortcuts and the cache.

import { explain, runJob } from "../content/job.ts";
import { HelperNotice } from "../controls/helper-notice.ts";
import { heading, markReady, showPage } from "../controls/page.ts";
import { type Child, el, fill } from "../overlay/dom.ts";
import { type TextKey, t } from "../overlay/text.ts";
import { getSettings } from "../shared/settings.ts";
import { allowedSites } from "../shared/sites.ts";
import { methodChoosers } from "./methods.ts";

function section(title: TextKey, ...items: Child[]): HTMLElement {
  return el("section", {}, el("h2", {}, t(title)), el("div", { class: "card" }, ...items));
}

function help(key: TextKey): HTMLElement {
  return el("p", { class: "item muted" }, t(key));
}

function siteRow(pattern: string): HTMLElement {
  const site = pattern.replace(/\/\*$/, "");
  const onclick = () => chrome.permissions.remove({ origins: [pattern] });
  const attributes = { type: "button", class: "button", "aria-label": t("optionsRemoveSite", site), onclick };
  return el("div", { class: "item row" }, site, el("button", attributes, t("optionsRemove")));
}

async function siteList(): Promise<HTMLElement> {
  const list = el("div", { "aria-live": "polite" });
  async function refresh(): Promise<void> {
    const sites = await allowedSites();
    fill(list, ...sites.map(siteRow), sites.length === 0 && el("p", { class: "item" }, t("optionsNoSites")));
  }
  chrome.permissions.onAdded.addListener(refresh);
  chrome.permissions.onRemoved.addListener(refresh);
  await refresh();
  return list;
}

function shortcutRow({ description, shortcut }: chrome.commands.Command): HTMLElement {
  const keys = shortcut ? el("kbd", {}, shortcut) : el("span", { class: "muted" }, t("optionsNoShortcut"));
  // Browsers give the toolbar button's command no description.
  return el("div", { class: "item row" }, description || t("commandOpenPopup"), keys);
}

function cacheRow(): HTMLElement {
  const outcome = el("span", { role: "status" });
  async function clear(): Promise<void> {
    outcome.textContent = t("optionsClearing");
    try {
      const { bytes } = await runJob("clear-cache", {});
      const size = new Intl.NumberFormat(t("language"), { style: "unit", unit: "megabyte", maximumFractionDigits: 1 });
      outcome.textContent = t("optionsCleared", size.format(bytes / 1e6));
    } catch (error) {
      outcome.textContent = explain(error);
    }
  }
  const button = el("button", { type: "button", class: "button", onclick: clear }, t("optionsClearCache"));
  return el("div", { class: "item row" }, button, outcome);
}

async function main(): Promise<void> {
  const helper = new HelperNotice();
  showPage(
    t("optionsTitle"),
    heading(t("optionsTitle"), 32),
    section("optionsMethods", ...methodChoosers(await getSettings())),
    section("optionsSites", await siteList(), help("optionsSitesHelp")),
    section("optionsShortcuts", ...(await chrome.commands.getAll()).map(shortcutRow), help("optionsShortcutsHelp")),
    section("optionsCache", cacheRow(), help("optionsCacheHelp")),
    helper.element,
  );
  await helper.check(false);
  markReady();
}

main();
