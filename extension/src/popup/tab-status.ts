// Starts Gistmark in the tab under the popup, and shows what it is doing there.

import { stateLine } from "../controls/helper-notice.ts";
import { el, fill } from "../overlay/dom.ts";
import { t } from "../overlay/text.ts";
import { COMMENT_FRAMES, type CommentFrame, FEATURES, type PageFeature } from "../shared/features.ts";
import { type PageKind, type PageStatus, statusPort, type ToBackground, type ToPage } from "../shared/messages.ts";

export class TabStatus {
  readonly element = el("section", { class: "tab", role: "status" }, stateLine("working", t("popupLooking")));
  private readonly tab: number;
  private port: chrome.runtime.Port | undefined;
  private link: HTMLElement | undefined;

  constructor(tab: number) {
    this.tab = tab;
  }

  /** The page's address and feature, or null where Gistmark cannot run. */
  async run(): Promise<{ url: string; feature: PageFeature } | null> {
    const page = await chrome.runtime.sendMessage<ToBackground, PageKind | null>({ type: "run-in-tab", tab: this.tab });
    const feature = FEATURES.find(({ name }) => name === page?.feature);
    if (!page || !feature) {
      this.show("empty", t("popupCannotRun"));
      return null;
    }
    const { link } = feature.popup;
    this.link = link && page.link ? this.linkButton(t(link.label), page.link) : undefined;
    const frame = COMMENT_FRAMES.find(({ id }) => id === page.commentFrame);
    const isAllowed = frame && (await chrome.permissions.contains({ origins: [frame.site] }));
    this.follow(feature.name, isAllowed ? undefined : frame);
    return { url: page.url, feature };
  }

  restart(): void {
    // A page where Gistmark cannot run has nobody listening.
    chrome.tabs.sendMessage<ToPage>(this.tab, { type: "restart" }).catch(() => {});
  }

  /** Connecting also tells the page that the reader wants its picks now. */
  private follow(feature: string, forbiddenFrame?: CommentFrame): void {
    let frameHasSpoken = false;
    if (forbiddenFrame) this.offerFrame(forbiddenFrame);
    else this.show("working", t("popupLooking"));
    this.port?.disconnect();
    this.port = chrome.tabs.connect(this.tab, { name: statusPort(feature) });
    this.port.onDisconnect.addListener(() => void chrome.runtime.lastError);
    this.port.onMessage.addListener(({ state, text, inFrame }: PageStatus) => {
      frameHasSpoken ||= inFrame;
      // The page around a comment frame has no comments of its own, so its status is ignored.
      if (forbiddenFrame || (frameHasSpoken && !inFrame)) return;
      this.show(state, text, state === "failed" ? button(t("popupTryAgain"), () => this.restart()) : undefined);
    });
  }

  private offerFrame({ name, site }: CommentFrame): void {
    const allow = async () => (await chrome.permissions.request({ origins: [site] })) && this.run();
    this.show("waiting", t("popupFrame", name), button(t("popupAllowFrame", name), allow, "primary"));
  }

  private linkButton(label: string, url: string): HTMLElement {
    return button(label, () => chrome.tabs.update(this.tab, { url }).then(() => window.close()), "primary");
  }

  private show(state: PageStatus["state"], text: string, action?: HTMLElement): void {
    fill(this.element, stateLine(state, text), action, this.link);
  }
}

function button(label: string, onclick: () => unknown, look = ""): HTMLElement {
  return el("button", { type: "button", class: `button ${look}`, onclick }, label);
}
