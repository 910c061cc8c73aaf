// How the two script worlds talk. Only strings cross between them in every browser.

export const CLIENT_ASKED = "gistmark-client-asked";
export const CLIENT_TOLD = "gistmark-client-told";
