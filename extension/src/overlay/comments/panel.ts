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
import { drawQuestions } from "./questions.ts";
import { drawMostLiked } from "./quotes.ts";
import type { Reading } from "./reading.ts";
import themesCss from "./themes.css";
import { drawThemes } from "./themes.ts";
import { button, type PageActions, type PanelView, replace, tool } from "./view.ts";

type Tab = "picks" | "questions" | "moments";

export class Panel {
  readonly host: HTMLElement;
  readonly header: Header;
  /** Called after each redraw, as the picks on show may have changed. */
  onRedraw = (): void => {};
  /** Called when the reader closes a floating panel. */
  onClose = (): void => {};

  private readonly page: PageActions | null;
  private readonly section: HTMLElement;
  private readonly body = el("div", { class: "body", tabindex: -1 });
  private readonly folder = tool("fold", t("foldPanel"), "chevron", {
    "aria-expanded": true,
    onclick: () => this.fold(!this.body.hidden),
  });
  private readonly unfolded = new Set<string>();
  private readonly dismissed = new Set<string>();
  private reading: Reading | null = null;
  private comments = new Map<string, Comment>();
  /** Chosen once for each reading: a pick must not shrink as it is read because the page has loaded it. */
  private shownWhole = new Set<string>();
  private acceptRefined: (() => void) | null = null;
  private tab: Tab = "picks";
  private k: number;

  constructor(k: number, page: PageActions | null) {
    this.k = k;
    this.page = page;
    this.header = new Header(this.folder, tool("close", t("closePanel"), "close", { onclick: () => this.onClose() }));
    const attributes = { class: "panel card", dir: "auto", lang: t("language"), "aria-label": t("panelName") };
    const keys = { tabindex: -1, onkeydown: keepFromPage, onkeyup: keepFromPage };
    this.section = el("section", { ...attributes, ...keys }, this.header.element, this.body);
    const { host, root } = shadowHost(panelCss + themesCss + entriesCss);
    root.append(this.section);
    this.host = host;
  }

  /** The picks on show, best first. */
  get picks(): Pick[] {
    return this.picksOf(this.reading);
  }

  /** Whether the reader has opened or selected any part, or has the keyboard in it. */
  get isInUse(): boolean {
    return this.unfolded.size > 0 || this.body.matches(":has(:focus-visible)") || String(getSelection()) !== "";
  }

  get isPointedAt(): boolean {
    return this.body.matches(":hover");
  }

  hasSamePicks(reading: Reading | null): boolean {
    const ids = (picks: Pick[]) => picks.map(({ id }) => id).join();
    return ids(this.picksOf(reading)) === ids(this.picks);
  }

  show(reading: Reading | null): void {
    const earlier = this.picks.map(({ id }) => id);
    const absent = reading?.summary.picks.filter(({ id }) => this.page && !this.page.has(id)) ?? [];
    const staysWhole = this.hasSamePicks(reading) ? this.picks.filter(({ id }) => this.shownWhole.has(id)) : [];
    this.shownWhole = new Set([...absent, ...staysWhole].map(({ id }) => id));
    this.comments = new Map(reading?.comments.map((comment) => [comment.id, comment]));
    this.reading = reading;
    if (this.tab === "moments" && !reading?.summary.moments.length) this.tab = "picks";
    this.header.showSample(reading?.summary ?? null);
    this.acceptRefined = null;
    this.redraw();
    for (const entry of this.body.querySelectorAll<HTMLElement>(".pick")) {
      entry.classList.toggle("new", earlier.length > 0 && !earlier.includes(entry.dataset.id ?? ""));
    }
  }

  /** Lets the reader choose the moment for a newer reading. */
  offerRefined(newer: Reading, accept: () => void): void {
    this.header.showSample(newer.summary);
    this.acceptRefined = accept;
    // A redraw would take away the reader's selection.
    this.body.querySelector(".offer:empty")?.replaceWith(this.drawOffer());
  }

  setK(k: number): void {
    this.k = k;
    this.redraw();
  }

  /** Brings a pick into view in the panel itself, or with null the whole panel. */
  focus(id: string | null): void {
    this.fold(false);
    this.showTab("picks");
    const entry = this.body.querySelector<HTMLElement>(`.pick[data-id="${CSS.escape(id ?? "")}"]`) ?? this.section;
    entry.scrollIntoView({ block: "center", behavior: "instant" });
    entry.focus({ preventScroll: true });
  }

  redraw(): void {
    this.section.classList.toggle("empty", !this.reading);
    replace(this.body, ...(this.reading ? this.drawBody(this.reading) : []));
    this.onRedraw();
  }

  private picksOf(reading: Reading | null): Pick[] {
    return reading?.summary.picks.filter(({ id }) => !this.dismissed.has(id)).slice(0, this.k) ?? [];
  }

  private drawBody({ summary, digest }: Reading): Child[] {
    const { comments, page, unfolded } = this;
    const view: PanelView = { summary, comments, page, unfolded, redraw: () => this.redraw() };
    const tabs = el(
      "div",
      { class: "tabs" },
      this.drawTab("picks", t("tabPicks"), this.picks.length),
      this.drawTab("questions", t("tabQuestions"), summary.questions.length),
      summary.moments.length > 0 && this.drawTab("moments", t("tabMoments"), summary.moments.length),
      this.drawOffer(),
      drawCopyDigest(digest, this.picks),
    );
    return [drawThemes(view), tabs, this.drawList(view), drawMostLiked(view), this.drawFooter(view)];
  }

  private drawOffer(): HTMLElement {
    const onclick = this.acceptRefined;
    const accept = onclick && button("refined", { class: "button primary", onclick }, t("showRefined"));
    return el("div", { class: "offer" }, accept);
  }

  private drawList(view: PanelView): HTMLElement {
    if (this.tab === "questions") return drawQuestions(view);
    return this.tab === "moments" ? drawMoments(view) : this.drawPicks(view);
  }

  private drawPicks(view: PanelView): HTMLElement {
    const entries = this.picks.map((pick, place) => {
      const dismiss = () => {
        this.dismissed.add(pick.id);
        this.redraw();
      };
      return drawPick(view, { pick, rank: place + 1, whole: this.shownWhole.has(pick.id), dismiss });
    });
    if (entries.length > 0) return el("ol", { class: "entries" }, ...entries);
    return el("p", { class: "nothing" }, t(view.summary.picks.length > 0 ? "allDismissed" : "noPicks"));
  }

  private drawTab(tab: Tab, label: string, size: number): HTMLElement {
    const attributes = { class: "tab", "aria-pressed": this.tab === tab, onclick: () => this.showTab(tab) };
    return button(`tab:${tab}`, attributes, label, " ", el("span", { class: "muted" }, count(size)));
  }

  private showTab(tab: Tab): void {
    this.tab = tab;
    this.redraw();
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
    );
  }

  private fold(folded: boolean): void {
    this.body.hidden = folded;
    this.folder.ariaExpanded = String(!folded);
  }
}

/** Sites give these keys meanings of their own: on YouTube a space would also pause the video. */
function keepFromPage(event: KeyboardEvent): void {
  if (event.key === " " || event.key === "Enter") event.stopPropagation();
}
