// Waits for the reader to near the comments, so that a page merely opened starts no helper.

const NEAR = "150px";
const FIRST_LOOK_MS = 100;
const LOOK_AGAIN_MS = 300;

/** Calls back once, when one of the elements that `find` gives comes near the window. */
export function whenNearViewport(find: () => Iterable<Element>, signal: AbortSignal, callback: () => void): void {
  let timer: number | undefined;
  const nearing = new IntersectionObserver(
    (entries) => {
      const near = entries.filter((entry) => entry.isIntersecting).map(({ target }) => target);
      if (near.length === 0) return;
      // The layout may have changed since these elements were found. The next check observes them again.
      for (const element of near) nearing.unobserve(element);
      if (![...find()].some((found) => near.some((element) => found.contains(element)))) return;
      stop();
      callback();
    },
    { rootMargin: NEAR },
  );
  // A busy page changes all the time, so the observer is disconnected between checks.
  const changes = new MutationObserver(() => {
    changes.disconnect();
    timer = setTimeout(look, LOOK_AGAIN_MS);
  });

  function look(): void {
    for (const element of find()) nearing.observe(element);
    changes.observe(document.body, {
      subtree: true,
      childList: true,
      attributeFilter: ["video-id", "visibility", "hidden"],
    });
  }

  function stop(): void {
    clearTimeout(timer);
    nearing.disconnect();
    changes.disconnect();
  }

  signal.addEventListener("abort", stop);
  // After a click the work starts at once, so the first check can be skipped.
  timer = setTimeout(look, FIRST_LOOK_MS);
}
