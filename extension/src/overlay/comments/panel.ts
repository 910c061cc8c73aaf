// The panel above a thread. It holds what the reader chose to see, and redraws from the reading with no request.

import type { Comment, Pick } from "../../contract/comments.ts";
import { type Child, el, shadowHost } from "../dom.ts";
import { count, plural, t } from "../text.ts";
import { drawCopyDigest } from "./digest.ts";
import entriesCss from "./entries.css";
import { Header } from "./header.ts";
import { drawMoments } from "./moments.ts";
import panelCss from "./panel.css";
import { drawPick } from "./picks.ts";
import pointsCss from "./points.css";
import { drawPoints, firstLabels } from "./points.ts";
import { drawQuestions } from "./questions.ts";
import { drawMostLiked } from "./quotes.ts";
import type { Reading } from "./reading.ts";
import { SearchBox, type Searcher } from "./search/box.ts";
import searchCss from "./search/search.css";
import { button, icon, type PageActions, type PanelView, replace, tool } from "./view.ts";
import { drawWholeComment } from "./whole-comment.ts";

type Tab = "picks" | "questions" | "moments" | "search";

export class Panel {
  readonly host: HTMLElement;
  readonly header: Header;
  /** Called after each redraw, as the picks on show may have changed. */
  onRedraw = (): void => {};
  /** Called when the reader closes a floating panel. */
  onClose = (): void => {};

  private readonly page: PageActions | null;
  private readonly section: HTMLElement;
  private readonly search: SearchBox;
  private readonly aboveSearch = el("div");
  private readonly belowSearch = el("div");
  private readonly body: HTMLElement;
  /** Under the panel, for a comment that the page has not loaded. */
  private readonly headOfThread = el("div", { tabindex: -1 });
  private readonly foldButton = tool("fold", t("foldPanel"), "chevron", {
    "aria-expanded": true,
    onclick: () => this.fold(!this.body.hidden),
  });
  private readonly unfolded = new Set<string>();
  private readonly dismissed = new Set<string>();
  private shown: Reading | null = null;
  private coming = 0;
  private comments = new Map<string, Comment>();
  private wholeComment: string | null = null;
  private tab: Tab = "picks";
  private k: number;

  constructor(k: number, page: PageActions | null, searcherFor: (reading: Reading) => Searcher) {
    this.k = k;
    this.page = page;
    this.search = new SearchBox(searcherFor);
    this.body = el("div", { class: "body", tabindex: -1 }, this.aboveSearch, this.search.element, this.belowSearch);
    const close = tool("close", t("closePanel"), "close", { onclick: () => this.onClose() });
    this.header = new Header(this.foldButton, close);
    const attributes = { class: "panel card", tabindex: -1, "aria-label": t("panelName") };
    this.section = el("section", attributes, this.header.element, this.body);
    const keys = { onkeydown: keepFromPage, onkeypress: keepFromPage, onkeyup: keepFromPage };
    const { host, root } = shadowHost(panelCss + pointsCss + entriesCss + searchCss);
    root.append(
      el("div", { class: "frame", dir: "auto", lang: t("language"), ...keys }, this.section, this.headOfThread),
    );
    this.host = host;
  }

  /** The reading that every number in the panel comes from. */
  get reading(): Reading | null {
    return this.shown;
  }

  /** The picks on show, best first. */
  get picks(): Pick[] {
    return this.picksOf(this.shown);
  }

  /** Whether the reader has opened, searched or selected anything, or has the keyboard in the panel. */
  get isInUse(): boolean {
    const isOpened = this.body.matches(":has([aria-expanded=true], :focus-visible)") || this.wholeComment !== null;
    return isOpened || this.search.isInUse || String(getSelection()) !== "";
  }

  get isPointedAt(): boolean {
    return this.body.matches(":hover");
  }

  /** Whether a reading would show the same points and picks. */
  looksLike(reading: Reading): boolean {
    const words = (of: Reading | null) =>
      JSON.stringify([of && firstLabels(of.summary), this.picksOf(of).map(({ sentence }) => sentence)]);
    return words(reading) === words(this.shown);
  }

  /** `coming` is how many comments a later reading is expected to hold, if one is on its way. */
  show(reading: Reading | null, coming = 0): void {
    const earlier = this.picks.map(({ id }) => id);
    this.comments = new Map(reading?.comments.map((comment) => [comment.id, comment]));
    this.shown = reading;
    this.coming = coming;
    if (this.tab === "moments" && !reading?.summary.moments.length) this.tab = "picks";
    if (!this.comments.has(this.wholeComment ?? "")) this.wholeComment = null;
    this.header.showSample(reading?.summary ?? null);
    this.header.offerUpdate(null);
    this.redraw();
    for (const entry of this.body.querySelectorAll<HTMLElement>(".pick")) {
      entry.classList.toggle("new", earlier.length > 0 && !earlier.includes(entry.dataset.id ?? ""));
    }
  }

  setK(k: number): void {
    this.k = k;
    this.redraw();
  }

  /** Takes the reader to the panel. */
  focus(): void {
    this.fold(false);
    this.goTo(this.section);
  }

  /** Draws a comment at the head of the thread, and takes the reader there. */
  showWhole(id: string): void {
    this.wholeComment = id;
    this.redraw();
    this.goTo(this.headOfThread.querySelector("article") ?? this.section);
  }

  redraw(): void {
    const { shown: reading, comments, page, unfolded } = this;
    this.section.classList.toggle("empty", !reading);
    this.search.element.hidden = !reading || this.tab !== "search";
    if (reading) {
      const view: PanelView = { summary: reading.summary, comments, page, unfolded, redraw: () => this.redraw() };
      replace(this.aboveSearch, drawPoints(view, this.coming), this.drawTabs(reading), this.drawList(view));
      this.search.show(reading, view);
      replace(this.belowSearch, drawMostLiked(view), this.drawFooter(view));
      replace(this.headOfThread, this.drawWhole(view));
    } else {
      for (const region of [this.aboveSearch, this.belowSearch, this.headOfThread]) replace(region);
    }
    this.onRedraw();
  }

  private goTo(element: HTMLElement): void {
    this.page?.scrollTo(element);
    element.focus({ preventScroll: true });
  }

  private picksOf(reading: Reading | null): Pick[] {
    return reading?.summary.picks.filter(({ id }) => !this.dismissed.has(id)).slice(0, this.k) ?? [];
  }

  private drawTabs({ summary, digest }: Reading): HTMLElement {
    const size = (list: unknown[]) => el("span", { class: "muted" }, count(list.length));
    return el(
      "div",
      { class: "tabs" },
      this.drawTab("picks", t("tabPicks"), " ", size(this.picks)),
      this.drawTab("questions", t("tabQuestions"), " ", size(summary.questions)),
      summary.moments.length > 0 && this.drawTab("moments", t("tabMoments"), " ", size(summary.moments)),
      this.drawTab("search", icon("search"), el("span", { class: "wide-only" }, t("tabSearch"))),
      drawCopyDigest(digest, this.picks),
    );
  }

  private drawTab(tab: Tab, ...label: Child[]): HTMLElement {
    const onclick = (event: MouseEvent) => {
      this.tab = tab;
      this.redraw();
      if (tab === "search" && event.isTrusted) this.search.open();
    };
    return button(`tab:${tab}`, { class: "tab", "aria-pressed": this.tab === tab, onclick }, ...label);
  }

  private drawList(view: PanelView): Child {
    if (this.tab === "questions") return drawQuestions(view);
    if (this.tab === "moments") return drawMoments(view);
    return this.tab === "picks" && this.drawPicks(view);
  }

  private drawPicks(view: PanelView): HTMLElement {
    const entries = this.picks.map((pick, place) => {
      const dismiss = () => {
        this.dismissed.add(pick.id);
        this.redraw();
      };
      return drawPick(view, { pick, rank: place + 1, dismiss });
    });
    if (entries.length > 0) return el("ol", { class: "entries" }, ...entries);
    return el("p", { class: "nothing" }, t(view.summary.picks.length > 0 ? "allDismissed" : "noPicks"));
  }

  private drawWhole(view: PanelView): Child {
    const comment = this.comments.get(this.wholeComment ?? "");
    if (!comment) return null;
    const place = this.picks.findIndex(({ id }) => id === comment.id);
    const close = () => {
      this.wholeComment = null;
      this.redraw();
      this.focus();
    };
    const pick = place >= 0 && { rank: place + 1, sentence: this.picks[place]?.sentence };
    return drawWholeComment(view, { comment, close, ...pick });
  }

  private drawFooter({ summary }: PanelView): HTMLElement {
    const engine = t(summary.engine === "encoder" ? "engineEncoder" : "engineWords");
    const restore = () => {
      this.dismissed.clear();
      this.redraw();
    };
    return el(
      "p",
      { class: "footer" },
      el("span", {}, plural("pickedFrom", summary.total, engine, summary.method)),
      this.dismissed.size > 0 &&
        button("restore", { class: "inline", onclick: restore }, t("restoreDismissed", this.dismissed.size)),
      ...summary.warnings.map((warning) => el("span", { class: "warning" }, warning)),
    );
  }

  private fold(folded: boolean): void {
    this.body.hidden = folded;
    this.foldButton.ariaExpanded = String(!folded);
  }
}

/** Sites give keys meanings of their own: on YouTube a space pauses the video, and a typed "f" fills the screen. */
function keepFromPage(event: KeyboardEvent): void {
  const isTyping = (event.target as Element).localName === "input" && event.key !== "Tab";
  if (isTyping || event.key === " " || event.key === "Enter") event.stopPropagation();
}
