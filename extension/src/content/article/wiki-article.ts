// Reads what Gistmark needs from the markup of any MediaWiki's article.

import { wikiConfig } from "../wiki-config.ts";

export interface WikiArticle {
  /** Identifies the revision on screen in each job. `api` is a path on this origin. */
  revision: { api: string; title: string; revision: number };
  indexUrl: string;
  /** The element that holds the rendered wikitext. */
  content: Element;
}

/** Null where no revision is shown: on a page that does not exist, or behind a login. */
export function readWikiArticle(): WikiArticle | null {
  const content =
    document.querySelector("#mw-content-text > .mw-parser-output") ?? document.getElementById("mw-content-text");
  const editUri = document.querySelector<HTMLLinkElement>("link[rel=EditURI]");
  const [title, revision] = [wikiConfig("wgPageName"), wikiConfig("wgRevisionId")];
  if (!content || !editUri || typeof title !== "string" || typeof revision !== "number" || revision === 0) return null;
  // A wiki's mobile site may name the desktop host, but answers on the same paths.
  const api = new URL(editUri.href).pathname;
  const indexUrl = location.origin + api.replace(/api\.php$/, "index.php");
  return { revision: { api, title: title.replaceAll("_", " "), revision }, indexUrl, content };
}
