// The lifecycle of every page with comments: nothing runs until the reader scrolls near them or asks.

import { getSettings } from "../../shared/settings.ts";
import type { Feature } from "../page.ts";
import type { Display } from "./display.ts";
import { whenNearViewport } from "./near-viewport.ts";

export interface Session {
  display: Display;
  /** The reader opened the popup again. */
  askAgain?(): void;
}

export interface PendingSession {
  /** The elements that start the work when they come near the viewport. */
  sections(): Iterable<Element>;
  /** Calls `begin` at any other sign that the reader wants the comments, until the signal aborts. */
  whenWanted?(signal: AbortSignal, begin: () => void): void;
  begin(k: number): Session;
}

/** `prepare` runs for each page, and returns null where there can be no comments. */
export function commentFeature(prepare: (signal: AbortSignal) => PendingSession | null): Feature {
  let open: (() => Promise<Session | null>) | null = null;
  return {
    start(signal) {
      const waiting = prepare(signal);
      open = null;
      if (!waiting) return;
      const begun = new AbortController();
      let session: Promise<Session | null> | undefined;
      open = () => {
        begun.abort();
        session ??= getSettings().then(({ k }) => (signal.aborted ? null : waiting.begin(k)));
        return session;
      };
      const untilBegun = AbortSignal.any([signal, begun.signal]);
      whenNearViewport(waiting.sections, untilBegun, open);
      waiting.whenWanted?.(untilBegun, open);
    },
    async wake() {
      const session = await open?.();
      session?.display.allowFloating(true);
      session?.askAgain?.();
    },
    async step(by) {
      (await open?.())?.display.step(by);
    },
  };
}
