// Where YouTube keeps a video's comments: under the video, or in a side panel, as on Shorts and for some viewers.

const SIDE_PANEL = "[target-id=engagement-panel-comments-section]";
const OPEN_SIDE_PANEL = `${SIDE_PANEL}:not([visibility$=HIDDEN])`;
/** Chosen so that a pointer on its way across the side panel does not count. */
const POINTER_REST_MS = 350;
/** Chosen to give the side panel time to open after a click. */
const OPENING_MS = 600;

export function currentVideo(): string | null {
  const { pathname, search } = location;
  if (pathname === "/watch") return new URLSearchParams(search).get("v");
  return pathname.match(/^\/(?:shorts|live)\/([\w-]+)/)?.[1] ?? null;
}

export function isShort(): boolean {
  return location.pathname.startsWith("/shorts/");
}

/** The address changes before the page does, and until then the sections are the last video's. */
function rendered(selector: string, video: string): Element[] {
  const ofAnotherVideo = `ytd-watch-flexy[video-id]:not([video-id="${CSS.escape(video)}"])`;
  return [...document.querySelectorAll(selector)].filter(
    (section) => !section.closest(ofAnotherVideo) && section.checkVisibility(),
  );
}

function sideSection(video: string): Element | undefined {
  return rendered(`${OPEN_SIDE_PANEL} :is(ytd-comments, ytd-item-section-renderer)`, video)[0];
}

/** The comments that the reader can see: an open side panel comes first. */
export function commentSection(video: string): Element | undefined {
  return sideSection(video) ?? (isShort() ? undefined : rendered("ytd-comments", video)[0]);
}

/** The sections that start a reading when they near the viewport. A side panel is always near it, so it is left out. */
export function sectionsToApproach(): Element[] {
  const video = currentVideo();
  const section = video && commentSection(video);
  return section && (isShort() || !section.closest(SIDE_PANEL)) ? [section] : [];
}

/** Calls back when the reader opens the side panel, rests the pointer on it, scrolls it, presses it or tabs into it. */
export function whenSidePanelIsUsed(signal: AbortSignal, callback: () => void): void {
  let resting: number | undefined;
  const isInside = (event: Event) => event.isTrusted && (event.target as Element).closest?.(OPEN_SIDE_PANEL);
  const listen = (type: string, listener: (event: Event) => unknown) =>
    addEventListener(type, listener, { capture: true, passive: true, signal });
  const callBackIfOpen = (video: string | null) =>
    !signal.aborted && video && video === currentVideo() && sideSection(video) && callback();

  for (const type of ["wheel", "pointerdown", "keyup"]) listen(type, (event) => isInside(event) && callback());
  listen("pointermove", (event) => {
    clearTimeout(resting);
    if (isInside(event)) resting = setTimeout(callBackIfOpen, POINTER_REST_MS, currentVideo());
  });
  listen("click", (event) => {
    const video = currentVideo();
    if (event.isTrusted && video && !sideSection(video)) setTimeout(callBackIfOpen, OPENING_MS, video);
  });
}

/** The loader and the script that it has loaded share one global scope, but no modules. */
const shared = globalThis as { gistmarkSidePanelUsedOn?: string | null };

export function rememberSidePanelUse(): void {
  shared.gistmarkSidePanelUsedOn = currentVideo();
}

export function wasSidePanelUsed(video: string): boolean {
  return shared.gistmarkSidePanelUsedOn === video;
}
