// Starts Gistmark in the tab under the popup, and shows what it is doing there.

import { stateLine } from "../controls/helper-notice.ts";
import { el, fill } from "../overlay/dom.ts";
import { type TextKey, t } from "../overlay/text.ts";
import { type PageKind, type PageStatus, STATUS_PORT, type ToBackground, type ToPage } from "../shared/messages.ts";
import { COMMENT_FRAME_SITE } from "../shared/sites.ts";

const COMMENT_FRAME = { origins: [COMMENT_FRAME_SITE] };

export class TabStatus {
  readonly element = el("section", { class: "tab", role: "status" }, stateLine("working", t("popupLooking")));
  private readonly tab: number;
  private port: chrome.runtime.Port | undefined;

  constructor(tab: number) {
    this.tab = tab;
  }

  async run(): Promise<PageKind | null> {
    const page = await chrome.runtime.sendMessage<ToBackground, PageKind | null>({ type: "run-in-tab", tab: this.tab });
    if (!page) this.show("empty", t("popupCannotRun"));
    else if (page.kind === "article") this.offerHistory(page.historyUrl);
    else this.follow(page.commentFrame && !(await chrome.permissions.contains(COMMENT_FRAME)));
    return page;
  }

  restart(): void {
    // A page where Gistmark cannot run has nobody listening.
    chrome.tabs.sendMessage<ToPage>(this.tab, { type: "restart" }).catch(() => {});
  }

  /** Connecting also tells the page that the reader wants its picks now. */
  private follow(frameIsShut: boolean): void {
    let frameHasSpoken = false;
    if (frameIsShut) this.offerFrame();
    else this.show("working", t("popupLooking"));
    this.port?.disconnect();
    this.port = chrome.tabs.connect(this.tab, { name: STATUS_PORT });
    this.port.onDisconnect.addListener(() => void chrome.runtime.lastError);
    this.port.onMessage.addListener(({ state, text, inFrame }: PageStatus) => {
      frameHasSpoken ||= inFrame;
      // The page around a comment frame finds no comments, which is no news.
      if (frameIsShut || (frameHasSpoken && !inFrame)) return;
      this.show(state, text, state === "failed" ? button("popupTryAgain", () => this.restart()) : undefined);
    });
  }

  private offerFrame(): void {
    const allow = async () => (await chrome.permissions.request(COMMENT_FRAME)) && this.run();
    this.show("waiting", t("popupFrame"), button("popupAllowFrame", allow, "primary"));
  }

  private offerHistory(url: string | null): void {
    const open = () => chrome.tabs.update(this.tab, { url: url as string }).then(() => window.close());
    this.show("waiting", t("popupArticle"), url ? button("popupOpenHistory", open, "primary") : undefined);
  }

  private show(state: PageStatus["state"], text: string, action?: HTMLElement): void {
    fill(this.element, stateLine(state, text), action);
  }
}

function button(label: TextKey, onclick: () => unknown, look = ""): HTMLElement {
  return el("button", { type: "button", class: `button ${look}`, onclick }, t(label));
}
