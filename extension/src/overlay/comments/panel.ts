// The panel above a thread. It holds what the reader chose to see, and redraws from the reading with no request.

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
import type { Comment, Pick, Reading } from "./reading.ts";
import { drawThemes } from "./themes.ts";
import { button, icon, replace, type Surroundings, type View } from "./view.ts";

type Tab = "picks" | "questions";

export class Panel {
  readonly host: HTMLElement;
  readonly header: Header;
  /** Called after each redraw, as the picks on show may have changed. */
  onRedraw = (): void => {};
  /** Called when the reader closes a floating panel. */
  onClose = (): void => {};

  private readonly page: Surroundings | null;
  private readonly section: HTMLElement;
  private readonly body = el("div", { class: "body", tabindex: -1 });
  private readonly offer = el("div", { class: "offer" });
  private readonly unfolded = new Set<string>();
  private readonly dismissed = new Set<string>();
  private reading: Reading | null = null;
  private comments = new Map<string, Comment>();
  /** Chosen once for each reading: a pick must not shrink as it is read because the page has loaded it. */
  private shownWhole = new Set<string>();
  private tab: Tab = "picks";
  private k: number;

  constructor(k: number, page: Surroundings | null) {
    this.k = k;
    this.page = page;
    this.header = new Header(this.drawFolder(), this.drawCloser());
    const attributes = { class: "panel card", dir: "auto", lang: t("language"), "aria-label": t("panelName") };
    const keys = { tabindex: -1, onkeydown: keepFromPage, onkeyup: keepFromPage };
    this.section = el("section", { ...attributes, ...keys }, this.header.element, this.body);
    const { host, root } = shadowHost(panelCss + entriesCss);
    root.append(this.section);
    this.host = host;
  }

  /** The picks on show, best first. */
  get picks(): Pick[] {
    return this.picksOf(this.reading);
  }

  /** Whether the reader is pointing at the picks, working in them or has opened any part. */
  get inUse(): boolean {
    return this.unfolded.size > 0 || this.body.matches(":hover, :has(:focus-visible)");
  }

  hasSamePicks(reading: Reading | null): boolean {
    const ids = (picks: Pick[]) => picks.map(({ id }) => id).join();
    return ids(this.picksOf(reading)) === ids(this.picks);
  }

  show(reading: Reading | null): void {
    const absent = reading?.summary.picks.filter(({ id }) => this.page && !this.page.has(id)) ?? [];
    const staysWhole = this.hasSamePicks(reading) ? this.picks.filter(({ id }) => this.shownWhole.has(id)) : [];
    this.shownWhole = new Set([...absent, ...staysWhole].map(({ id }) => id));
    this.comments = new Map(reading?.comments.map((comment) => [comment.id, comment]));
    this.reading = reading;
    this.header.showSample(reading?.summary ?? null);
    replace(this.offer);
    this.redraw();
  }

  /** Lets the reader choose the moment for a newer reading. */
  offerRefined(newer: Reading, accept: () => void): void {
    this.header.showSample(newer.summary);
    if (this.offer.hasChildNodes()) return;
    this.offer.append(button("refined", { class: "button primary", onclick: accept }, t("showRefined")));
  }

  setK(k: number): void {
    this.k = k;
    this.redraw();
  }

  /** Brings a pick into view in the panel itself, or with null the whole panel. */
  focus(id: string | null): void {
    if (this.body.hidden) this.section.querySelector<HTMLElement>("[data-name=fold]")?.click();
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
    const view: View = { summary, comments, page, unfolded, redraw: () => this.redraw() };
    const tabs = el(
      "div",
      { class: "tabs" },
      this.drawTab("picks", t("tabPicks"), this.picks.length),
      this.drawTab("questions", t("tabQuestions"), summary.questions.length),
      this.offer,
      drawCopyDigest(digest, this.picks),
    );
    const list = this.tab === "picks" ? this.drawPicks(view) : drawQuestions(view);
    return [drawThemes(view), tabs, list, drawMostLiked(view), drawMoments(view), this.drawFooter(view)];
  }

  private drawPicks(view: View): HTMLElement {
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

  private drawFooter({ summary }: View): HTMLElement {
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

  private drawFolder(): HTMLElement {
    const onclick = () => {
      this.body.hidden = !this.body.hidden;
      folder.ariaExpanded = String(!this.body.hidden);
    };
    const label = { "aria-label": t("foldPanel"), title: t("foldPanel") };
    const folder = button("fold", { class: "tool fold", "aria-expanded": true, ...label, onclick }, icon("chevron"));
    return folder;
  }

  private drawCloser(): HTMLElement {
    const label = { "aria-label": t("closePanel"), title: t("closePanel") };
    return button("close", { class: "tool closer", ...label, onclick: () => this.onClose() }, icon("close"));
  }
}

/** Sites give these keys meanings of their own: on YouTube a space would also pause the video. */
function keepFromPage(event: KeyboardEvent): void {
  if (event.key === " " || event.key === "Enter") event.stopPropagation();
}
