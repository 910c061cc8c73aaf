// The name and version under which the page itself talks to YouTube.

import { CLIENT_ASKED, CLIENT_TOLD } from "./events.ts";

/** Empty if the page does not say, and then the helper uses its own. */
export function pageClient(): Record<string, unknown> {
  let client = {};
  const listen = (event: Event) => {
    client = { ...JSON.parse((event as CustomEvent<string>).detail) };
  };
  document.addEventListener(CLIENT_TOLD, listen);
  document.dispatchEvent(new Event(CLIENT_ASKED));
  document.removeEventListener(CLIENT_TOLD, listen);
  return client;
}
