// What YouTube's page knows of itself and of the reader's account.

import { CONFIG_ASKED, CONFIG_TOLD, type PageConfig } from "./events.ts";

/** Empty if the page does not say, and then the helper uses a client of its own. */
export function pageConfig(): PageConfig {
  let config = {};
  const listen = (event: Event) => {
    config = { ...JSON.parse((event as CustomEvent<string>).detail) };
  };
  document.addEventListener(CONFIG_TOLD, listen);
  document.dispatchEvent(new Event(CONFIG_ASKED));
  document.removeEventListener(CONFIG_TOLD, listen);
  return config;
}
