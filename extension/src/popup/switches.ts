// The popup's controls. Each writes a setting or a permission; pages watch those by themselves.

import { el } from "../overlay/dom.ts";
import { count, t } from "../overlay/text.ts";
import { FEWEST_PICKS, MOST_PICKS, setSettings } from "../shared/settings.ts";
import { runsByItself, sitePattern } from "../shared/sites.ts";

export function toggle(id: string, checked: boolean, onChange: (checked: boolean) => void): HTMLInputElement {
  const input = el("input", { id, type: "checkbox", role: "switch", class: "switch", checked });
  input.addEventListener("change", () => onChange(input.checked));
  return input;
}

export function labelled(label: string, control: HTMLElement): HTMLElement {
  return el("label", { class: "row" }, label, control);
}

export function kSlider(k: number): { element: HTMLElement; label: HTMLElement } {
  const label = el("label", { for: "k" }, t("popupPicks"));
  const shown = el("strong", { "aria-hidden": true }, count(k));
  const slider = el("input", { id: "k", type: "range", min: FEWEST_PICKS, max: MOST_PICKS, value: k });
  slider.addEventListener("input", () => {
    shown.textContent = count(slider.valueAsNumber);
    setSettings({ k: slider.valueAsNumber });
  });
  return { element: el("div", { class: "slider" }, el("div", { class: "row" }, label, shown), slider), label };
}

/** Null where there is nothing to allow: on the manifest's own sites, and on local files. */
export async function alwaysSwitch(url: string): Promise<HTMLElement | null> {
  if (!url.startsWith("http") || runsByItself(url)) return null;
  const site = { origins: [sitePattern(url)] };
  const input = toggle("always", await chrome.permissions.contains(site), async (wanted) => {
    // Nothing may be awaited before the request, or Firefox no longer counts it as a user action.
    await (wanted ? chrome.permissions.request(site) : chrome.permissions.remove(site));
    input.checked = await chrome.permissions.contains(site);
  });
  return labelled(t("popupAlways"), input);
}
