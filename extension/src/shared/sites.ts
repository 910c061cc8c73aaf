// Where Gistmark may run without a click: the manifest's sites, and those that the reader allowed.

function hostOf(pattern: string): string {
  return pattern.split("/")[2] ?? "";
}

/** Whether the manifest covers this address or match pattern. */
export function runsByItself(address: string): boolean {
  const patterns = chrome.runtime.getManifest().content_scripts?.flatMap((script) => script.matches ?? []) ?? [];
  const host = hostOf(address);
  return patterns.map(hostOf).some((own) => (own.startsWith("*") ? host.endsWith(own.slice(1)) : host === own));
}

/** The match pattern for one origin. Firefox's patterns cannot name a port. */
export function sitePattern(address: string): string {
  const { protocol, host, hostname } = new URL(address);
  return `${protocol}//${location.protocol === "moz-extension:" ? hostname : host}/*`;
}

/** The patterns that the reader allowed. The browser keeps the only record, so revoking one there works too. */
export async function allowedSites(): Promise<string[]> {
  const { origins = [] } = await chrome.permissions.getAll();
  return origins.filter((pattern) => !runsByItself(pattern)).sort();
}
