// An article shaded by author, age or dispute, with its legend. A live page and a saved report both draw this.

import type { PageAuthors, TextOrigin, WrittenSpan } from "../../contract/history.ts";
import { type Child, el, shadowHost } from "../dom.ts";
import { editorName } from "../history/revisions.ts";
import { date, percent, t } from "../text.ts";
import type { AuthorCard } from "./card.ts";
import { dateRange, groupsOf, originsById, wordsIn } from "./groups.ts";
import { Legend, type LegendState } from "./legend.ts";
import { Shading } from "./shading.ts";
import type { TextBlocks } from "./text-blocks.ts";
import tooltipCss from "./tooltip.css";

/** The pointer is still on some text when it is this many pixels above or below it, between the lines. */
const LINE_GAP = 3;

export class AuthorsView {
  readonly #blocks: TextBlocks;
  readonly #card: AuthorCard;
  readonly #shading: Shading;
  readonly #legend: Legend;
  readonly #tooltip = shadowHost(tooltipCss);
  readonly #tip = el("div", { class: "card", "aria-hidden": true });
  #state: LegendState = { mode: "author", chosen: null, listsAll: false };
  #authors: PageAuthors | null = null;
  #origins = new Map<number, TextOrigin>();
  #spansByBlock = new Map<number, WrittenSpan[]>();

  /** Everything is taken out of the page again when the signal aborts. */
  constructor(blocks: TextBlocks, card: AuthorCard, signal: AbortSignal, ...controls: Child[]) {
    this.#blocks = blocks;
    this.#card = card;
    this.#shading = new Shading(blocks, signal);
    this.#legend = new Legend((change) => this.#change(change), ...controls);
    this.#tooltip.root.append(this.#tip);
    this.#tooltip.host.hidden = true;
    for (const { host } of [this.#legend, this.#tooltip]) {
      document.body.append(host);
      signal.addEventListener("abort", () => host.remove());
    }
    addEventListener("mousemove", (event) => this.#showTooltip(event), { signal, passive: true });
    addEventListener("scroll", () => this.#showTooltip(null), { signal, passive: true });
    addEventListener("click", (event) => this.#openCard(event), { signal });
    this.#draw();
  }

  show(authors: PageAuthors): void {
    this.#authors = authors;
    this.#origins = originsById(authors);
    this.#spansByBlock = Map.groupBy(authors.spans, ({ block }) => block);
    this.#draw();
  }

  #change(change: Partial<LegendState>): void {
    this.#state = { ...this.#state, ...change };
    const chosen = this.#draw();
    if (change.chosen) this.#bringIntoView(chosen);
  }

  /** Returns the spans of the chosen group. */
  #draw(): WrittenSpan[] {
    const groups = this.#authors ? groupsOf(this.#authors, this.#state.mode) : [];
    const chosen = groups.find(({ id }) => id === this.#state.chosen);
    this.#shading.paint(chosen ? [{ ...chosen, look: "chosen" }] : groups);
    this.#legend.show(this.#state, groups, this.#authors ? note(this.#authors) : "");
    return chosen?.spans ?? [];
  }

  /** Scrolls to the longest of some spans, unless one of them is in sight. */
  #bringIntoView(spans: WrittenSpan[]): void {
    const foot = this.#legend.host.getBoundingClientRect().top;
    const longestFirst = spans.toSorted((one, other) => other.words - one.words);
    const boxes = longestFirst.flatMap((span) => this.#blocks.boxes(span));
    if (!boxes[0] || boxes.some(({ top, bottom }) => top >= 0 && bottom <= foot)) return;
    scrollBy({ top: boxes[0].top - foot / 3 });
  }

  #spanAt({ target, clientX, clientY }: MouseEvent): { span: WrittenSpan; box: DOMRect } | null {
    if (!(target instanceof Element)) return null;
    for (const block of this.#blocks.blocksOf(target)) {
      for (const span of this.#spansByBlock.get(block) ?? []) {
        const box = this.#blocks
          .boxes(span)
          .find(
            ({ left, right, top, bottom }) =>
              left <= clientX && clientX <= right && top - LINE_GAP <= clientY && clientY <= bottom + LINE_GAP,
          );
        if (box) return { span, box };
      }
    }
    return null;
  }

  #showTooltip(event: MouseEvent | null): void {
    // A link has a preview of its own, and a pressed button is selecting text.
    const found = event && event.buttons === 0 && !isOnControl(event) ? this.#spanAt(event) : null;
    const { host } = this.#tooltip;
    host.hidden = !found;
    if (!found || !event) return;
    this.#tip.textContent = inBrief(this.#origins.get(found.span.revision ?? 0));
    const left = Math.min(event.clientX, document.documentElement.clientWidth - host.offsetWidth);
    host.style.cssText = `left: ${left}px; top: ${found.box.top - host.offsetHeight - 4}px`;
  }

  #openCard(event: MouseEvent): void {
    const found = getSelection()?.isCollapsed !== false && !isOnControl(event) && this.#spanAt(event);
    if (!found) return;
    this.#showTooltip(null);
    this.#card.open(found.box, this.#blocks.textOf(found.span));
    const origin = this.#origins.get(found.span.revision ?? 0);
    if (origin) this.#card.showOrigin(origin, found.span.turns, this.#authors?.complete ?? false);
    else this.#card.say(t("articleFromTemplate"));
  }
}

function isOnControl({ target }: MouseEvent): boolean {
  return (
    target instanceof Element && target.closest("a[href], button, summary, [role=button], [tabindex='0']") !== null
  );
}

function inBrief(origin: TextOrigin | undefined): string {
  if (!origin) return t("articleTemplateTip");
  const { certainty, user, earliest, time } = origin;
  return certainty === "sure" ? `${editorName(user)} · ${date(time)}` : dateRange(earliest ?? time, time);
}

function note({ spans }: PageAuthors): string {
  const unmatched = wordsIn(spans.filter(({ revision }) => revision === null)) / wordsIn(spans);
  return unmatched >= 0.005 ? t("articleNoteWithShare", percent(unmatched)) : t("articleNote");
}
