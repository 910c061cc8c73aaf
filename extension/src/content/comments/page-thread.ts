// Locates the comments of any page, from the helper's last answer.

import type { Status } from "../../overlay/comments/header.ts";
import { t } from "../../overlay/text.ts";
import { COMMENT_FRAMES } from "../../shared/features.ts";
import type { CommentPage } from "./display.ts";
import { parentOf } from "./nodes.ts";
import type { PageReading, WatchedThread } from "./page-reader.ts";
import { headlineOf, placeAbove } from "./placement.ts";

export class PageThread implements CommentPage, WatchedThread {
  private container: Element | null = null;
  private first: Element | null = null;
  private headline: Element | undefined;
  private elements = new Map<string, HTMLElement>();
  /** The container that the panel stands above. */
  private served: Element | null = null;

  root(): Element {
    const container = this.container?.isConnected ? this.container : null;
    // One step wider, as a site may add the next page of comments as a list of its own.
    return (container && parentOf(container)) ?? document.documentElement;
  }

  matters(ancestors: Element[]): boolean {
    return ancestors.includes(this.root());
  }

  take({ summary, comments, nodes, container }: PageReading, captured: Map<number, Element>): void {
    this.container = captured.get(container ?? -1) ?? null;
    this.elements = new Map();
    for (const { id } of comments) {
      const element = captured.get(nodes[id] ?? -1);
      if (element) this.elements.set(id, element as HTMLElement);
    }
    const isComment = new Set<Element>(this.elements.values());
    const [first = null, second = first] = [...captured.values()].filter((element) => isComment.has(element));
    this.headline = second && summary.title ? headlineOf(summary.title, second) : undefined;
    // Where the headline is part of the opening post, the panel goes above the replies.
    this.first = this.headline && first?.contains(this.headline) ? second : first;
  }

  forget(): void {
    this.container = null;
  }

  describe({ summary, closed, site }: PageReading): Status {
    if (summary.total > 0) return closed ? { notice: t("moreCommentsClosed") } : {};
    if (!closed) return { notice: t("noComments") };
    const frame = COMMENT_FRAMES.find(({ id }) => id === site);
    return frame ? { notice: t("commentsInFrame", frame.name), popupOnly: true } : { notice: t("commentsClosed") };
  }

  find(id: string): HTMLElement | null {
    const element = this.elements.get(id);
    return element?.isConnected ? element : null;
  }

  place(host: HTMLElement): boolean {
    const isOvertaken = this.first?.compareDocumentPosition(host) === Node.DOCUMENT_POSITION_FOLLOWING;
    const isInPlace = host.isConnected && !host.hasAttribute("data-floating") && !isOvertaken;
    if (isInPlace && (this.served === this.container || !this.container)) return true;
    this.served = this.container;
    return (
      this.container !== null && this.first !== null && placeAbove(host, this.container, this.first, this.headline)
    );
  }
}
