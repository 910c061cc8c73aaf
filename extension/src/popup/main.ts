// The toolbar popup. Opening it is the click that starts Gistmark on a page.

import { HelperNotice, stateLine } from "../controls/helper-notice.ts";
import { heading, markReady, showPage } from "../controls/page.ts";
import { el } from "../overlay/dom.ts";
import { t } from "../overlay/text.ts";
import { getSettings, setSettings } from "../shared/settings.ts";
import { alwaysSwitch, kSlider, labelled, toggle } from "./switches.ts";
import { TabStatus } from "./tab-status.ts";

async function main(): Promise<void> {
  const [settings, [tab]] = await Promise.all([
    getSettings(),
    chrome.tabs.query({ active: true, currentWindow: true }),
  ]);
  const status = new TabStatus(tab?.id ?? chrome.tabs.TAB_ID_NONE);
  const helper = helperNotice(status);
  const slider = kSlider(settings.k);
  const labels = toggle("labels", settings.labels, (labels) => setSettings({ labels }));
  const controls = el("section", { class: "controls" }, slider.element, labelled(t("popupLabels"), labels));
  const whileOn = el("div", {}, status.element, controls, helper.element);
  const whileOff = el("section", { class: "off" }, stateLine("empty", t("popupOff")));

  function showSwitched(enabled: boolean): void {
    whileOn.hidden = !enabled;
    whileOff.hidden = enabled;
    // This also warms the helper while the page is being captured.
    if (enabled) helper.check(false);
  }
  const power = toggle("enabled", settings.enabled, (enabled) => {
    setSettings({ enabled });
    showSwitched(enabled);
  });
  power.ariaLabel = t("popupSwitch");
  const openOptions = () => chrome.runtime.openOptionsPage().then(() => window.close());
  const options = el("button", { type: "button", class: "button quiet", onclick: openOptions }, t("optionsLink"));

  showSwitched(settings.enabled);
  showPage(t("extensionName"), heading(t("extensionName"), 22, options, power), whileOff, whileOn);

  const page = await status.run();
  const counted = page?.feature.popup.slider;
  if (counted) slider.label.textContent = t(counted);
  else if (page) slider.element.remove();
  const always = page && (await alwaysSwitch(page.url));
  if (always) controls.append(always);
  markReady();
}

/** When the helper cannot be reached, its error takes the place of the page's status. */
function helperNotice(status: TabStatus): HelperNotice {
  const helper = new HelperNotice();
  helper.onChecked = ({ state }) => {
    const works = state === "ready";
    if (works && status.element.hidden) status.restart();
    status.element.hidden = !works;
  };
  return helper;
}

main();
