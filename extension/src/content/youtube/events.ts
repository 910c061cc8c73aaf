// Events between the content script and the page's own script world. Only strings cross in every browser.

export const CONFIG_ASKED = "gistmark-config-asked";
export const CONFIG_TOLD = "gistmark-config-told";

export interface PageConfig {
  /** The name and version under which the page itself talks to YouTube. */
  client?: Record<string, unknown>;
  /** Which of the signed-in Google accounts the page uses. */
  account?: string | number;
  /** The channel that this account acts as, if it is not its own. */
  channel?: string;
}
