// The headers by which YouTube's page proves the reader's sign-in. Members-only and age-restricted videos need them:
// https://github.com/pc035860/YCS-cont/pull/125, and for a second account https://github.com/pc035860/YCS-cont/pull/148
// They are made for each request to the page's own origin, and go nowhere else.

import { pageConfig } from "./page-config.ts";

const SESSION_COOKIES = ["SAPISID", "__Secure-3PAPISID"];

function sessionSecret(): string | undefined {
  const cookies = document.cookie.split("; ");
  const found = SESSION_COOKIES.flatMap((name) => cookies.filter((cookie) => cookie.startsWith(`${name}=`)))[0];
  return found?.slice(found.indexOf("=") + 1);
}

export function isSignedIn(): boolean {
  return Boolean(sessionSecret());
}

export async function authorizationHeaders(): Promise<Record<string, string>> {
  const secret = sessionSecret();
  if (!secret) return {};
  const time = Math.floor(Date.now() / 1000);
  const digest = await crypto.subtle.digest("SHA-1", new TextEncoder().encode(`${time} ${secret} ${location.origin}`));
  const hash = Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
  const { account = 0, channel } = pageConfig();
  return {
    Authorization: `SAPISIDHASH ${time}_${hash}`,
    "X-Origin": location.origin,
    "X-Goog-AuthUser": String(account),
    ...(channel && { "X-Goog-PageId": channel }),
  };
}
