// The top of the panel: how much was read, what is going on, and what the reader can do about it.

import type { CommentSummary } from "../../contract/comments.ts";
import { el, logo } from "../dom.ts";
import { plural, t } from "../text.ts";
import { button, onFirstClick, replace } from "./view.ts";

export interface Command {
  label: string;
  run(): void;
}

export interface Status {
  /** The work under way, in a few words. */
  activity?: string;
  /** How far that work is, from 0 to 1. */
  done?: number;
  notice?: string;
  failed?: boolean;
  /** Whether the notice is only for the popup, as a frame in the page has the panel. */
  popupOnly?: boolean;
  commands?: Command[];
}

export function sampleSize(read: number, stated: number | null): string {
  return stated === null ? plural("readComments", read) : plural("readSomeOf", Math.max(stated, read), read);
}

export class Header {
  readonly element: HTMLElement;
  private readonly sample = el("span", { class: "sample" });
  private readonly activity = el("span", { class: "activity" });
  private readonly update = el("div", { class: "update" });
  private readonly commands = el("div", { class: "commands" });
  private readonly progress = el("div", { class: "progress", hidden: true });
  private readonly notice = el("p", { class: "notice", role: "status" });
  private offered: Command[] = [];

  constructor(...tools: HTMLElement[]) {
    const title = el("h2", {}, logo(), t("panelTitle"));
    const status = el("p", { class: "status" }, this.sample, " ", this.activity);
    const row = el("div", { class: "heading" }, title, status, this.update, this.commands, ...tools);
    this.element = el("div", { class: "header" }, this.progress, row, this.notice);
  }

  showSample(summary: CommentSummary | null): void {
    this.sample.textContent = summary ? sampleSize(summary.total, summary.stated_total) : "";
  }

  /** Offers a newer reading behind a button. Null removes the button. */
  offerUpdate(accept: (() => void) | null): void {
    if (accept && this.update.hasChildNodes()) return;
    replace(
      this.update,
      accept && button("update", { class: "button primary", onclick: onFirstClick(accept) }, t("showUpdate")),
    );
  }

  showStatus({ activity = "", done, notice = "", failed = false, commands = [] }: Status): void {
    this.activity.textContent = activity;
    this.progress.hidden = !activity;
    this.progress.style.width = `${100 * Math.min(done ?? 1, 1)}%`;
    this.progress.classList.toggle("unmeasured", done === undefined);
    if (this.notice.textContent !== notice) this.notice.textContent = notice;
    this.notice.classList.toggle("failed", failed);
    this.showCommands(commands);
  }

  private showCommands(commands: Command[]): void {
    const labels = (list: Command[]) => list.map(({ label }) => label).join();
    const unchanged = labels(commands) === labels(this.offered);
    this.offered = commands;
    // A button that is replaced between press and release loses the click.
    if (unchanged) return;
    const buttons = commands.map(({ label }, place) => {
      // Commands start jobs, and the page's scripts can reach these buttons.
      const onclick = onFirstClick((event) => event.isTrusted && this.offered[place]?.run());
      return button(`command:${place}`, { class: "button", onclick }, label);
    });
    replace(this.commands, ...buttons);
  }
}
