// MediaWiki's `mw.config` is out of a content script's reach, but the page's head holds its values as JSON.
// https://www.mediawiki.org/wiki/Manual:Interface/JavaScript#mw.config

export function wikiConfig(name: string): string | number | null {
  const value = new RegExp(`"${name}":\\s*("(?:[^"\\\\]|\\\\.)*"|\\d+)`);
  for (const script of document.querySelectorAll("script:not([src])")) {
    const found = script.textContent?.match(value)?.[1];
    if (found) return JSON.parse(found);
  }
  return null;
}
