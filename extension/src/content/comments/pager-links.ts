// The only addresses of a web page's site that the helper may ask for: the links of its pagers.

import { paging } from "../../../../helper/gistmark/sources/pages/sites.json";
import type { Reply, Request } from "../../contract/messages.ts";
import { fetchFromPage } from "../fetcher.ts";

const NUMBER = new RegExp(`^${paging.number}$`, "i");
const DIRECTION = new RegExp(`${paging.earlier}|${paging.later}`, "i");

export class PagerLinks {
  private readonly links = new Map<string, URL>();

  /** Null for any request but a GET of a pager's link, in this page or in one that was fetched. */
  async fetch({ path, query = {}, body }: Request, signal: AbortSignal): Promise<Reply | null> {
    const url = body || Object.keys(query).length > 0 ? null : this.find(path);
    if (!url) return null;
    // The browser follows a redirect only within the origin. A thread's pages share one encoding.
    const reply = await fetchFromPage(url, { mode: "same-origin", redirect: "follow" }, signal, document.characterSet);
    // Parsing runs no script and loads nothing.
    this.add(new DOMParser().parseFromString(reply.text ?? "", "text/html"), reply.url ?? url.href);
    return reply;
  }

  add(page: Document, address: string): void {
    const base = URL.parse(page.querySelector("base[href]")?.getAttribute("href") ?? "", address) ?? address;
    for (const link of page.querySelectorAll("[href]")) {
      const url = isPagerLink(link) && URL.parse(link.getAttribute("href") ?? "", base);
      if (url && url.origin === location.origin) this.links.set(url.href, url);
    }
  }

  /** The link with this path and query. The helper leaves out the parameter that holds the reader's session. */
  private find(target: string): URL | null {
    const wanted = URL.parse(location.origin + target);
    const isWanted = (link: URL) =>
      link.pathname === wanted?.pathname &&
      parametersOf(wanted).every((each) => parametersOf(link).includes(each)) &&
      parametersOf(link).length <= parametersOf(wanted).length + 1;
    return wanted?.origin === location.origin && [...this.links.values()].some(isWanted) ? wanted : null;
  }
}

function isPagerLink(link: Element): boolean {
  const text = (link.textContent ?? "").replace(/\s+/g, " ").trim();
  return (
    NUMBER.test(text) || DIRECTION.test([text, ...paging.attributes.map((name) => link.getAttribute(name))].join(" "))
  );
}

function parametersOf({ search }: URL): string[] {
  return search.slice(1).split(/[&;]/).filter(Boolean);
}
