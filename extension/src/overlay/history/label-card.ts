// The card that a label opens: its sentence, and the diffs that added and removed it.

import type { Label } from "../../contract/history.ts";
import { type Child, el, fill, shadowHost } from "../dom.ts";
import { duration, t } from "../text.ts";
import labelCss from "./label.css";
import { fateName } from "./label.ts";
import css from "./label-card.css";
import { marked } from "./label-text.ts";
import type { Revisions } from "./revisions.ts";

const WIDTH = 400;
const MARGIN = 8;
/** The room below a label that a usual card needs. */
const HEIGHT = 260;

export class LabelCard {
  readonly #host: HTMLElement;
  readonly #body = el("div", { class: "card", role: "dialog", "aria-label": t("historyCardName"), dir: "ltr" });
  readonly revisions: Revisions;
  readonly #find: ((phrase: string) => void) | undefined;
  #button: HTMLButtonElement | undefined;

  constructor(revisions: Revisions, find?: (phrase: string) => void, signal?: AbortSignal) {
    this.revisions = revisions;
    this.#find = find;
    const { host, root } = shadowHost(labelCss + css);
    this.#host = host;
    host.popover = "auto";
    root.append(this.#body);
    document.body.append(host);
    addEventListener("resize", () => this.close(), { signal });
    signal?.addEventListener("abort", () => host.remove());
  }

  /** Makes the button that is being clicked the card's own. The browser then toggles it and handles focus and Escape. */
  attach(button: HTMLButtonElement, label: Label): void {
    if (this.#button !== button) this.close();
    this.#button?.removeAttribute("popovertarget");
    this.#button = button;
    button.popoverTargetElement = this.#host;
    fill(this.#body, ...this.#contents(label));
    this.#placeBy(button.getBoundingClientRect());
  }

  close(): void {
    if (this.#host.isConnected) this.#host.togglePopover(false);
  }

  #contents(label: Label): Child[] {
    const added = label.added_by ?? (label.change === "added" && !label.restored ? label.revision : undefined);
    const again = label.change === "added" && added !== label.revision;
    const removed = label.change === "removed" ? label.revision : label.removed_by;
    const find = () => {
      this.close();
      this.#find?.(label.text);
    };
    return [
      el("blockquote", { dir: "auto", "data-fate": label.fate }, ...inContext(label)),
      el(
        "dl",
        {},
        ...entry(t("historyCardWas"), label.replaces && el("bdi", {}, label.replaces)),
        ...entry(t("historyAdded"), added ? this.revisions.describe(added) : t("historyCardNotRead")),
        ...entry(
          t(label.restored ? "historyCardRestored" : "historyCardHere"),
          again && this.revisions.describe(label.revision),
        ),
        ...entry(
          t(label.reworded ? "historyCardReworded" : "historyRemoved"),
          removed !== undefined && this.revisions.describe(removed),
        ),
        ...entry(fateName(label), fateInWords(label)),
      ),
      this.#find && el("button", { type: "button", class: "button quiet", onclick: find }, t("historyCardFind")),
    ];
  }

  #placeBy(anchor: DOMRect): void {
    const view = document.documentElement;
    const width = Math.min(WIDTH, view.clientWidth - 2 * MARGIN);
    const left = Math.max(MARGIN, Math.min(anchor.left, view.clientWidth - width - MARGIN));
    const roomBelow = innerHeight - anchor.bottom;
    const above = roomBelow < HEIGHT && anchor.top > roomBelow;
    Object.assign(this.#host.style, {
      width: `${width}px`,
      left: `${left + scrollX}px`,
      top: `${(above ? anchor.top - MARGIN : anchor.bottom + MARGIN) + scrollY}px`,
      translate: above ? "0 -100%" : "none",
    });
  }
}

function inContext({ text, context = text }: Label): Child[] {
  return context.includes(text) ? marked(context, text, "mark") : [`${context}: `, el("mark", {}, text)];
}

function entry(term: string, detail: Child): Child[] {
  return detail ? [el("dt", {}, term), el("dd", {}, detail)] : [];
}

function fateInWords({ fate, lived, elsewhere }: Label): string {
  if (!fate) return t("historyCardUnknown");
  if (fate === "surviving") return t(elsewhere ? "historyCardElsewhere" : "historyStands");
  return lived === undefined ? t("historyGone") : t("historyCardLived", duration(lived));
}
