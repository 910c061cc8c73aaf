// The reader's choices, kept in the browser's local storage and seen at once by every page.

export const FEWEST_PICKS = 1;
export const MOST_PICKS = 20;

export interface Settings {
  enabled: boolean;
  /** How many picks a thread shows, and how many topics a history's overview lists. */
  k: number;
  commentMethod: string;
  historyMethod: string;
  /** Whether the rows of a history carry labels. */
  labels: boolean;
}

const DEFAULTS: Settings = { enabled: true, k: 5, commentMethod: "auto", historyMethod: "auto", labels: true };

export function getSettings(): Promise<Settings> {
  return chrome.storage.local.get<Settings>(DEFAULTS);
}

export function setSettings(changes: Partial<Settings>): Promise<void> {
  return chrome.storage.local.set(changes);
}

/** Calls back with the settings that changed, and only those, until the signal aborts. */
export function watchSettings(onChange: (changed: Partial<Settings>) => void, signal?: AbortSignal): void {
  if (signal?.aborted) return;
  const listener = (changes: Record<string, chrome.storage.StorageChange>) => {
    const changed: Record<string, unknown> = {};
    for (const [name, fallback] of Object.entries(DEFAULTS)) {
      const change = changes[name];
      // Firefox reports every value that was written, changed or not.
      if (change && change.newValue !== change.oldValue) changed[name] = change.newValue ?? fallback;
    }
    onChange(changed);
  };
  chrome.storage.local.onChanged.addListener(listener);
  signal?.addEventListener("abort", () => chrome.storage.local.onChanged.removeListener(listener));
}
