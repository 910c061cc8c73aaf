// Reads what Gistmark needs from the markup of any MediaWiki's history page.

import type { Items } from "../../overlay/history/tree.ts";

export interface WikiPage {
  /** Identifies the article in each job. `api` is a path on this origin. */
  article: { api: string; title: string };
  indexUrl: string;
  /** The compare form, which holds the list. */
  form: HTMLElement;
  list: HTMLElement;
  items: Items;
}

/** Null where no revisions are listed: on a deleted page, behind a login, or under a filter that matches none. */
export function readWikiPage(): WikiPage | null {
  const list = document.getElementById("pagehistory");
  const rows = [...(list?.querySelectorAll<HTMLElement>("li[data-mw-revid]") ?? [])];
  const form = list?.closest("form");
  const title = form && titleIn(form);
  if (!list || !form || !title || rows.length === 0) return null;

  // The form has a field named "action", which hides the property of that name.
  const indexPath = pathOf(form.getAttribute("action") ?? "");
  const api = apiPath(indexPath);
  const items = new Map(rows.map((row) => [Number(row.dataset.mwRevid), row]));
  return { article: { api, title }, indexUrl: location.origin + indexPath, form, list, items };
}

export function apiPath(indexPath: string): string {
  const editUri = document.querySelector("link[rel=EditURI]")?.getAttribute("href");
  return pathOf(editUri ?? indexPath.replace(/[^/]*$/, "api.php"));
}

/** A wiki's mobile site may name the desktop host, but answers on the same paths. */
function pathOf(address: string): string {
  return new URL(address, location.href).pathname;
}

/** The page's address need not hold the title (`?curid=`, short URLs), and its heading is translated. */
function titleIn(form: HTMLElement): string | null {
  const field = form.querySelector<HTMLInputElement>("input[name=title]");
  const dateLink = form.querySelector<HTMLAnchorElement>("a.mw-changeslist-date");
  return (field?.value || dateLink?.title)?.replaceAll("_", " ") || null;
}
