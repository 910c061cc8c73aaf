// The card that says who wrote some text.

import type { CreditedWords, EditWar, SelectionAuthors, TextOrigin } from "../../contract/history.ts";
import { type Child, el, fill, shadowHost } from "../dom.ts";
import { editor, type Revisions } from "../history/revisions.ts";
import { plural, t } from "../text.ts";
import css from "./card.css";
import { dateRange } from "./groups.ts";

const WIDTH = 420;
const GAP = 8;
/** The room that a usual card needs, with the legend below it. */
const ROOM = 380;

export class AuthorCard {
  /** Called when the card closes, or gives way to another. */
  onClose: () => void = () => {};
  readonly #host: HTMLElement;
  readonly #card: HTMLElement;
  readonly #quote = el("blockquote", { dir: "auto" });
  readonly #facts = el("div", { class: "facts", "aria-live": "polite", tabindex: 0 });
  readonly #foot = el("div", { class: "foot" });
  readonly #revisions: Revisions;

  constructor(revisions: Revisions, signal: AbortSignal) {
    this.#revisions = revisions;
    const { host, root } = shadowHost(css);
    this.#host = host;
    const attributes = { class: "card", role: "dialog", "aria-label": t("articleCardName"), tabindex: -1 };
    this.#card = el("div", { ...attributes, dir: "ltr", lang: t("language") }, this.#quote, this.#facts, this.#foot);
    root.append(this.#card);
    host.popover = "auto";
    host.addEventListener("beforetoggle", (event) => event.newState === "closed" && this.onClose());
    host.addEventListener("toggle", () => host.matches(":popover-open") || host.remove());
    signal.addEventListener("abort", () => host.remove());
  }

  /** Opens an empty card beside some text. Escape or a click elsewhere closes it. */
  open(anchor: DOMRect, text: string, ...foot: Child[]): void {
    this.close();
    fill(this.#quote, text);
    fill(this.#facts);
    fill(this.#foot, ...foot);
    const width = Math.min(WIDTH, document.documentElement.clientWidth - 2 * GAP);
    const left = Math.min(anchor.left, document.documentElement.clientWidth - width - GAP);
    const isAbove = anchor.bottom + ROOM > innerHeight && anchor.top > innerHeight - anchor.bottom;
    const top = isAbove
      ? anchor.top - GAP
      : Math.min(anchor.bottom + GAP, Math.max(innerHeight - ROOM, GAP + anchor.top));
    this.#host.style.cssText = `width: ${width}px; left: ${Math.max(left, GAP) + scrollX}px; top: ${top + scrollY}px`;
    this.#card.style.maxHeight = `${(isAbove ? top : innerHeight - top) - GAP}px`;
    this.#host.classList.toggle("above", isAbove);
    document.body.append(this.#host);
    this.#host.showPopover();
    this.#card.focus({ preventScroll: true });
  }

  close(): void {
    if (this.#host.matches(":popover-open")) this.#host.hidePopover();
  }

  say(message: string): void {
    fill(this.#facts, el("p", {}, message));
  }

  /** One edit's words, as the shading knows them. `turns` counts the edits of the longest dispute over them. */
  showOrigin(origin: TextOrigin, turns: number, complete: boolean): void {
    const fight = turns > 0 ? plural("articleWarEdits", turns) : noFight(complete);
    fill(this.#facts, el("dl", {}, ...row("articleWritten", [this.#edit(origin)]), ...row("articleFought", [fight])));
  }

  showSelection({ first, older, reworded, wars, template_words, complete }: SelectionAuthors): void {
    if (!first) {
      this.say(t("articleFromTemplate"));
      return;
    }
    const fights = wars.length > 0 ? wars.map((war) => this.#war(war)) : [noFight(complete)];
    const rows = [
      ...row("articleWritten", [this.#edit(first)]),
      ...row("articleFought", fights),
      ...row(
        "articleOlderWords",
        older.map((each) => this.#contribution(each)),
      ),
      ...row(
        "articleReworded",
        reworded.map((each) => this.#contribution(each)),
      ),
    ];
    const note = template_words > 0 && el("p", { class: "muted" }, plural("articleTemplateWords", template_words));
    fill(this.#facts, el("dl", {}, ...rows), note);
  }

  #edit(origin: TextOrigin, words?: string): HTMLElement {
    const { revision, time, earliest, certainty, summary } = origin;
    const quoted = words && el("q", { class: "words", dir: "auto" }, words);
    if (certainty !== "sure") {
      const why = t(certainty === "hidden" ? "articleRangeHidden" : "articleRangeUnread");
      return el(
        "div",
        {},
        quoted,
        el("div", {}, dateRange(earliest ?? time, time)),
        el("div", { class: "muted" }, why),
      );
    }
    return el(
      "div",
      {},
      quoted,
      el("div", {}, this.#revisions.describe(revision, origin)),
      summary && el("div", { class: "summary muted", dir: "auto" }, summary),
    );
  }

  #contribution({ origin, text }: CreditedWords): HTMLElement {
    return this.#edit(origin, text);
  }

  #war({ revisions, users, rival, folded }: EditWar): HTMLElement {
    return el(
      "div",
      {},
      el("div", {}, this.#revisions.diffLink(revisions.at(-1) ?? 0, plural("articleWarEdits", revisions.length))),
      el("div", { class: "muted" }, ...users.flatMap((user, place) => [place > 0 && ", ", editor(user)])),
      rival && !folded && el("div", {}, t("articleRival"), " ", el("q", { dir: "auto" }, rival)),
    );
  }
}

function noFight(complete: boolean): string {
  return t(complete ? "articleNeverFought" : "articleNoFightSoFar");
}

function row(
  term: "articleWritten" | "articleOlderWords" | "articleReworded" | "articleFought",
  details: Child[],
): Child[] {
  return details.length > 0 ? [el("dt", {}, t(term)), el("dd", {}, ...details)] : [];
}
