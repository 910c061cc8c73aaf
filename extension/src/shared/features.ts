// What Gistmark does on which pages. The build, the manifest, the injection and the popup all read this table.
// The build runs this file in Node, so it may import only types.

import type { TextKey } from "../overlay/text.ts";
import type { Task } from "./tasks.ts";

export interface PageFeature {
  /** Its script is built as `<name>.js`. */
  name: string;
  /** The pages that it is for. Every condition given must hold. */
  page: {
    origin?: string;
    /** A selector that the page's body matches. */
    body?: string;
  };
  /** The entry point, under `src`. */
  script: string;
  /** A second entry point that runs among the page's own scripts, built as `<name>-main-world.js`. */
  mainWorldScript?: string;
  /** Where it starts without a click. A feature without this is injected only when the reader asks. */
  automatic?: {
    /** Match patterns without their path. They go into the manifest. */
    sites: string[];
    /** Whether it also starts on the sites that the reader allowed. */
    onAllowedSites: boolean;
    /** The paths of the match patterns. Features lower in the table are kept off these addresses. */
    paths: string[];
    /** At the start of the page's loading, or by the small comments loader once the reader nears some comments. */
    when: "document-start" | "near-comments";
  };
  /** The helper's tasks that its script may run. */
  tasks: Task[];
  /** Whether those tasks use the cache, which is filed by origin. A sandboxed page or a local file has none. */
  needsOrigin?: boolean;
  popup: {
    /** What the number on the slider counts. Without it there is no slider. */
    slider?: TextKey;
    /** Offers a link of the page, found by `selector`. */
    link?: { label: TextKey; selector: string };
  };
}

/** A provider that shows comments in a cross-origin frame, which `activeTab` does not give access to. */
export interface CommentFrame {
  /** The name of its rule in sites.json. */
  id: string;
  name: string;
  /** The match pattern that the reader is asked to allow. */
  site: string;
  /** How the addresses of its frames begin. */
  address: string;
  /** A selector for the place where it will put its frame, which often loads only when the reader gets there. */
  mount: string;
}

export const YOUTUBE = "https://www.youtube.com";

export const WIKIMEDIA = [
  "wikipedia",
  "wiktionary",
  "wikibooks",
  "wikinews",
  "wikiquote",
  "wikisource",
  "wikiversity",
  "wikivoyage",
  "wikimedia",
  "wikidata",
  "wikifunctions",
  "mediawiki",
].map((project) => `https://*.${project}.org`);

/** Comments, CommentStreams, Disqus and Fandom's own. */
const WIKI_COMMENTS = "#allcomments, .cs-comments, #disqus_thread, #articleComments";

/** A page gets the first feature that is for it. */
export const FEATURES: PageFeature[] = [
  {
    name: "history",
    page: { body: ".mediawiki.action-history" },
    script: "content/history/main.ts",
    automatic: { sites: WIKIMEDIA, onAllowedSites: true, paths: ["/*action=history*"], when: "document-start" },
    tasks: ["rows", "overview", "find", "changes"],
    needsOrigin: true,
    popup: { slider: "popupTopics" },
  },
  {
    name: "diff",
    page: { body: ".mediawiki:has(#mw-diff-otitle1)" },
    script: "content/changes/main.ts",
    // Other sites have a `diff` parameter too, and an old revision has `oldid` alone.
    automatic: {
      sites: WIKIMEDIA,
      onAllowedSites: true,
      paths: ["/*diff=*oldid=*", "/*oldid=*diff=*"],
      when: "document-start",
    },
    tasks: ["changes"],
    needsOrigin: true,
    popup: { slider: "popupTopics" },
  },
  {
    name: "youtube",
    page: { origin: YOUTUBE },
    script: "content/youtube/main.ts",
    mainWorldScript: "content/youtube/main-world.ts",
    automatic: { sites: [YOUTUBE], onAllowedSites: false, paths: ["/*"], when: "near-comments" },
    tasks: ["youtube", "comments", "rerank", "search-comments"],
    popup: { slider: "popupPicks" },
  },
  {
    name: "article",
    // Talk pages have comments, and so have the articles of wikis with one of these comment extensions.
    page: { body: `.mediawiki.ns-subject.action-view:not(:has(${WIKI_COMMENTS}))` },
    script: "content/article/main.ts",
    tasks: ["authors", "who-wrote"],
    needsOrigin: true,
    popup: {
      link: { label: "popupOpenHistory", selector: "#ca-history a, a#ca-history, #page-actions-history a" },
    },
  },
  {
    name: "comments",
    page: {},
    script: "content/comments/main.ts",
    automatic: { sites: [], onAllowedSites: true, paths: ["/*"], when: "near-comments" },
    tasks: ["comments", "other-pages", "rerank", "search-comments"],
    popup: { slider: "popupPicks" },
  },
];

export const COMMENT_FRAMES: CommentFrame[] = [
  {
    id: "disqus",
    name: "Disqus",
    site: "https://disqus.com/*",
    address: "https://disqus.com/embed/comments",
    mount: "#disqus_thread",
  },
];

export interface AutomaticScript {
  id: string;
  js: string[];
  matches: string[];
  excludeMatches: string[];
  runAt: "document_start" | "document_idle";
}

/** The content scripts for the manifest's sites or, given the origins that the reader allowed, for those. */
export function automaticScripts(allowedOrigins?: string[]): AutomaticScript[] {
  const scripts: AutomaticScript[] = [];
  const taken: string[] = [];
  for (const { name, automatic } of FEATURES) {
    if (!automatic) continue;
    const patterns = (sites: string[]) => sites.flatMap((site) => automatic.paths.map((path) => site + path));
    const allowed = automatic.onAllowedSites ? patterns(allowedOrigins ?? []) : [];
    const isEarly = automatic.when === "document-start";
    scripts.push({
      id: name,
      js: [isEarly ? `${name}.js` : "comments-loader.js"],
      matches: allowedOrigins ? allowed : patterns(automatic.sites),
      excludeMatches: [...taken],
      runAt: isEarly ? "document_start" : "document_idle",
    });
    taken.push(...patterns(automatic.sites), ...allowed);
  }
  return scripts.filter(({ matches }) => matches.length > 0);
}
