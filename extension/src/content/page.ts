// Gistmark's lifecycle in one page: switching on and off, navigation, the popup and the shortcuts.

import { type PageStatus, statusPort, type ToPage } from "../shared/messages.ts";
import { getSettings, type Settings, watchSettings } from "../shared/settings.ts";
import { explain, JobError } from "./job.ts";

/** The script's name in the table of page features, filled in by the build. */
declare const FEATURE_NAME: string;

export interface Feature {
  /** Draws into the page, and takes it all out again when the signal aborts: on switching off, or on navigation. */
  start(signal: AbortSignal, settings: Settings): void | Promise<void>;
  /** The reader opened the popup, so work that waits for them should begin. Comes after `start` was called. */
  wake?(): void;
  /** The shortcuts for the next and the previous pick. */
  step?(by: 1 | -1): void;
  /** The context menu's entry and the shortcut that ask who wrote the selected text. */
  whoWrote?(): void;
  /** What the page shows, by default its path and query. When it changes, the feature starts afresh. */
  identity?(): string | null;
}

const popups = new Set<chrome.runtime.Port>();
let status: PageStatus | null = null;

/** Sets the line that the popup shows for this page. */
export function reportStatus(state: PageStatus["state"], text: string): void {
  status = { state, text, inFrame: window.self !== window.top };
  for (const popup of popups) popup.postMessage(status);
}

/** Runs the feature while Gistmark is on. Returns a check of `identity`, to call on a site's own navigation events. */
export function servePage(feature: Feature): () => void {
  // A click and an automatic start can both inject the script.
  const world = globalThis as { gistmarkServed?: string[] };
  const { gistmarkServed: served = [] } = world;
  if (served.includes(FEATURE_NAME)) return () => {};
  world.gistmarkServed = [...served, FEATURE_NAME];

  // Reloading the extension ends its scripts but leaves what they drew, so avoid adding a second panel.
  const hasLeftovers =
    served.length === 0 && [...document.querySelectorAll("[data-gistmark]")].some((host) => host.shadowRoot);
  const identity = feature.identity ?? (() => location.pathname + location.search);
  let shown = identity();
  let run: AbortController | undefined;
  let started = false;
  // The reader may ask, by the popup or a shortcut, before the feature has started.
  let asked = false;

  function stop(): void {
    run?.abort();
    started = false;
    status = null;
  }

  async function restart(): Promise<void> {
    stop();
    run = new AbortController();
    const { signal } = run;
    try {
      const settings = await getSettings();
      if (signal.aborted || !settings.enabled) return;
      if (hasLeftovers) throw new JobError("extension-reloaded");
      const running = feature.start(signal, settings);
      started = true;
      if (asked || popups.size > 0) feature.wake?.();
      asked = false;
      await running;
    } catch (error) {
      if (!signal.aborted) reportStatus("failed", explain(error));
    }
  }

  function whenStarted(act: () => void): void {
    if (started) act();
    else asked = true;
  }

  function checkIdentity(): void {
    if (identity() === shown) return;
    shown = identity();
    restart();
  }

  watchSettings((changed) => "enabled" in changed && restart());
  addEventListener("pagehide", stop);
  addEventListener("pageshow", (event) => event.persisted && restart());
  addEventListener("popstate", checkIdentity);
  globalThis.navigation?.addEventListener("currententrychange", (event) => {
    // Forums rewrite their address as the reader scrolls, which is no new page.
    if (event.navigationType === "replace" && !feature.identity) shown = identity();
    checkIdentity();
  });

  chrome.runtime.onConnect.addListener((popup) => {
    if (popup.name !== statusPort(FEATURE_NAME)) return;
    popups.add(popup);
    popup.onDisconnect.addListener(() => popups.delete(popup));
    if (status) popup.postMessage(status);
    checkIdentity();
    whenStarted(() => feature.wake?.());
  });
  chrome.runtime.onMessage.addListener((message: ToPage, _sender, answer) => {
    if (message.type === "ping" && (message.feature ?? FEATURE_NAME) !== FEATURE_NAME) return;
    if (message.type === "step") whenStarted(() => feature.step?.(message.by));
    if (message.type === "restart") restart();
    if (message.type === "who-wrote") firstStart.then(() => started && feature.whoWrote?.());
    answer(true);
  });

  const firstStart = restart();
  return checkIdentity;
}
