// Shows the helper's state and, for each problem, how to fix it and the command to run.

import { el, fill } from "../overlay/dom.ts";
import { type TextKey, t } from "../overlay/text.ts";
import type { HelperState, ToBackground } from "../shared/messages.ts";

type Trouble = Exclude<HelperState["state"], "ready"> | "model-missing" | "settings-wrong";

const FIXES: Record<Trouble, { title: TextKey; fix: TextKey; command: string; after?: TextKey }> = {
  "not-registered": {
    title: "helperNotRegistered",
    fix: "helperNotRegisteredFix",
    command: "gistmark install",
    after: "helperOwnProfile",
  },
  "cannot-start": {
    title: "helperCannotStart",
    fix: "helperCannotStartFix",
    command: "gistmark install",
    after: "helperStillCannotStart",
  },
  "version-mismatch": { title: "helperVersionsDiffer", fix: "helperVersionsDifferFix", command: "gistmark install" },
  "model-missing": { title: "helperModelMissing", fix: "helperModelMissingFix", command: "gistmark install" },
  "settings-wrong": { title: "helperSettingsWrong", fix: "helperSettingsWrongFix", command: "gistmark doctor" },
};

const OWN_VERSION = chrome.runtime.getManifest().version;

export class HelperNotice {
  readonly element = el(
    "section",
    { class: "helper", "aria-live": "polite" },
    stateLine("working", t("helperChecking")),
  );
  /** Called after every check. */
  onChecked: (helper: HelperState) => void = () => {};

  /** `afresh` asks a helper that is started for the question and ends with it. */
  async check(afresh: boolean): Promise<void> {
    const helper = await chrome.runtime.sendMessage<ToBackground, HelperState>({ type: "check-helper", afresh });
    const trouble = troubleOf(helper);
    const reinstall = trouble === "cannot-start" ? await reinstallCommand() : null;
    const hadFocus = this.element.contains(document.activeElement);
    this.element.dataset.state = trouble ?? "ready";
    fill(
      this.element,
      helper.state === "ready" && stateLine("done", t("helperReady", helper.version)),
      trouble && this.fix(trouble, helper, reinstall),
    );
    if (hadFocus) this.element.querySelector<HTMLElement>(".again")?.focus();
    this.onChecked(helper);
  }

  /** While the helper still works, the instructions are collapsed. */
  private fix(trouble: Trouble, helper: HelperState, reinstall: string | null): HTMLElement {
    const works = helper.state === "ready";
    const { title, fix, command, after } = FIXES[trouble];
    const checkAgain = () => {
      again.textContent = t("helperChecking");
      this.check(true);
    };
    const again = el("button", { type: "button", class: "button again", onclick: checkAgain }, t("helperCheckAgain"));
    const steps = [
      el("p", {}, t(fix, (works && trouble === "settings-wrong" && helper.settingsError) || OWN_VERSION)),
      reinstall && commandLine(reinstall),
      commandLine(command),
      again,
    ];
    if (after) steps.push(el("p", {}, t(after)));
    return works
      ? el(
          "details",
          { class: "notice mild", open: trouble !== "model-missing" },
          el("summary", {}, t(title)),
          ...steps,
        )
      : el("div", { class: "notice" }, el("h2", {}, t(title)), ...steps);
  }
}

/** A line of text after a dot that shows its state. */
export function stateLine(state: string, text: string): HTMLElement {
  return el("p", { class: "state", "data-state": state }, text);
}

function troubleOf(helper: HelperState): Trouble | null {
  if (helper.state !== "ready") return helper.state;
  if (helper.version !== OWN_VERSION) return "version-mismatch";
  if (helper.settingsError) return "settings-wrong";
  return helper.encoder === false ? "model-missing" : null;
}

/** `gistmark install` leaves it beside the extension. A copy from an archive has none. */
async function reinstallCommand(): Promise<string> {
  try {
    return await (await fetch("/reinstall.txt")).text();
  } catch {
    return "uv tool install --force --python 3.13 FOLDER_OR_GIT_URL";
  }
}

function commandLine(command: string): HTMLElement {
  async function copy(): Promise<void> {
    await navigator.clipboard.writeText(command);
    button.textContent = t("commandCopied");
  }
  const button = el("button", { type: "button", class: "button quiet", onclick: copy }, t("commandCopy"));
  return el("div", { class: "command" }, el("code", {}, command), button);
}
