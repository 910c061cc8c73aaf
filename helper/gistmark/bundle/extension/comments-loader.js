/* Generated from extension/src/content/comments-loader.ts by `npm run build`. Do not edit. */
"use strict";
(() => {
  // src/shared/features.ts
  var YOUTUBE = "https://www.youtube.com";
  var WIKIMEDIA = [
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
    "mediawiki"
  ].map((project) => `https://*.${project}.org`);
  var WIKI_COMMENTS = "#allcomments, .cs-comments, #disqus_thread, #articleComments";
  var FEATURES = [
    {
      name: "history",
      page: { body: ".mediawiki.action-history" },
      script: "content/history/main.ts",
      automatic: { sites: WIKIMEDIA, onAllowedSites: true, paths: ["/*action=history*"], when: "document-start" },
      tasks: ["rows", "overview", "find", "changes"],
      needsOrigin: true,
      popup: { slider: "popupTopics" }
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
        when: "document-start"
      },
      tasks: ["changes"],
      needsOrigin: true,
      popup: { slider: "popupTopics" }
    },
    {
      name: "youtube",
      page: { origin: YOUTUBE },
      script: "content/youtube/main.ts",
      mainWorldScript: "content/youtube/main-world.ts",
      automatic: { sites: [YOUTUBE], onAllowedSites: false, paths: ["/*"], when: "near-comments" },
      tasks: ["youtube", "comments", "rerank", "search-comments"],
      popup: { slider: "popupPicks" }
    },
    {
      name: "article",
      // Talk pages have comments, and so have the articles of wikis with one of these comment extensions.
      page: { body: `.mediawiki.ns-subject.action-view:not(:has(${WIKI_COMMENTS}))` },
      script: "content/article/main.ts",
      tasks: ["authors", "who-wrote"],
      needsOrigin: true,
      popup: {
        link: { label: "popupOpenHistory", selector: "#ca-history a, a#ca-history, #page-actions-history a" }
      }
    },
    {
      name: "comments",
      page: {},
      script: "content/comments/main.ts",
      automatic: { sites: [], onAllowedSites: true, paths: ["/*"], when: "near-comments" },
      tasks: ["comments", "other-pages", "rerank", "search-comments"],
      popup: { slider: "popupPicks" }
    }
  ];

  // ../helper/gistmark/sources/pages/sites.json
  var sites = [
    {
      name: "youtube",
      label: "YouTube",
      checked: "capture",
      markers: ["ytd-comment-view-model"],
      hosts: ["youtube.com"],
      unloads: true,
      container: "ytd-comments, [target-id=engagement-panel-comments-section]",
      comment: "ytd-comment-view-model",
      id: [{ select: "#published-time-text a", attribute: "href", pattern: "[?&]lc=([^&#]+)" }],
      branch: "ytd-comment-thread-renderer",
      text: ["#content-text", "#expander yt-attributed-string[slot=content]"],
      author: ["a#author-text", "#author-comment-badge a#name"],
      time: ["#published-time-text a"],
      likes: ["#vote-count-middle"],
      permalink: [{ select: "#published-time-text a", attribute: "href" }],
      same_page: "[?&]v=([^&#]+)",
      pinned: "#pinned-comment-badge:has(*)",
      title: ["ytd-watch-metadata h1"],
      total: ["ytd-comments-header-renderer #count"],
      article: "ytd-watch-metadata #description-inline-expander"
    },
    {
      name: "reddit",
      label: "Reddit",
      checked: "capture",
      markers: ["shreddit-comment", "shreddit-post"],
      hosts: ["reddit.com"],
      container: "shreddit-comment-tree",
      comment: "shreddit-comment",
      id: [{ attribute: "thingid" }],
      removed: "shreddit-comment[is-comment-deleted]",
      highlight: "[slot=comment]",
      text: ["[slot=comment]"],
      author: [{ attribute: "author" }],
      time: [{ attribute: "created" }, "time"],
      likes: [{ attribute: "score" }],
      permalink: [{ attribute: "permalink" }],
      title: [{ select: "shreddit-post", attribute: "post-title" }],
      total: [{ select: "shreddit-comment-tree", attribute: "totalcomments" }],
      article: "shreddit-post [slot=text-body]",
      mount: "shreddit-post"
    },
    {
      name: "old-reddit",
      label: "Old Reddit",
      checked: "capture",
      markers: ["usertext-body"],
      hosts: ["reddit.com"],
      container: ".commentarea",
      comment: ".thing.comment",
      id: [{ attribute: "data-fullname" }],
      removed: ".thing.deleted",
      highlight: ".entry",
      text: [".usertext-body .md"],
      author: [{ attribute: "data-author" }],
      time: [".tagline time"],
      likes: [{ select: ".score.unvoted", attribute: "title" }],
      permalink: [{ attribute: "data-permalink" }],
      pinned: ".stickied-tagline",
      creator: ".author.submitter",
      title: [".thing.link a.title"],
      total: [".thing.link a.comments"],
      article: ".thing.link .usertext-body .md"
    },
    {
      name: "hacker-news",
      label: "Hacker News",
      checked: "capture",
      markers: ["comtr"],
      hosts: ["news.ycombinator.com"],
      container: "table.comment-tree",
      comment: "tr.comtr",
      id: [{ attribute: "id" }],
      indent: [{ select: "td.ind", attribute: "indent" }],
      highlight: "td.default",
      text: [".commtext"],
      omit: ".commtext .reply",
      author: [".hnuser"],
      time: [{ select: ".age", attribute: "title", pattern: "(\\S+)$" }],
      permalink: [{ select: ".age > a", attribute: "href" }],
      title: [".titleline > a"],
      total: [{ select: ".subline", pattern: "(\\d+)\\scomments?" }],
      article: ".toptext"
    },
    {
      name: "disqus",
      label: "Disqus",
      checked: "notes",
      markers: ["post-message", "disqus_thread"],
      hosts: ["disqus.com"],
      container: "#post-list",
      comment: "li.post[id^=post-]:has(.post-message[data-role=message])",
      id: [{ attribute: "id", pattern: "(\\d+)" }],
      text: [".post-message"],
      author: [".post-byline .author"],
      time: ["a.time-ago"],
      likes: ["[data-role=likes]"],
      permalink: [{ select: "a.time-ago", attribute: "href" }],
      total: [".comment-count"],
      mount: "#disqus_thread"
    },
    {
      name: "coral",
      label: "Coral",
      checked: "notes",
      markers: ["coral-comment", "coral_thread"],
      unloads: true,
      container: "#coral-shadow-container",
      comment: ".coral-comment",
      id: [{ attribute: "id", pattern: "^comment-(.+)" }],
      indent: [{ select: "[class*=coral-indent-]", attribute: "class", pattern: "coral-indent-(\\d+)" }],
      text: [".coral-comment-content"],
      author: [".coral-comment-username"],
      time: [".coral-comment-timestamp"],
      likes: [".coral-comment-reactButton"],
      mount: "#coral_thread"
    },
    {
      name: "openweb",
      label: "OpenWeb",
      checked: "notes",
      markers: ["data-spot", "data-open-web-class"],
      container: "[data-spotim-module=conversation]",
      comment: "li:has([data-spot-im-class=message-text], [data-open-web-class=message-text])",
      id: [{ select: "[data-message-id]", attribute: "data-message-id" }],
      text: ["[data-spot-im-class=message-text], [data-open-web-class=message-text]"],
      author: ["[data-spot-im-class=message-username], [data-open-web-class=message-username]"],
      time: ["[data-spot-im-class=message-timestamp], [data-open-web-class=message-timestamp]"],
      mount: "[data-spotim-module=conversation]"
    },
    {
      name: "viafoura",
      label: "Viafoura",
      checked: "notes",
      markers: ["vf-comment", "vf-conversations"],
      container: ".viafoura:has(.vf-comment)",
      comment: ".vf-comment",
      id: [{ attribute: "id" }],
      text: [".vf-content-text"],
      author: [".vf-post-name-button__username"],
      time: ["time.vf-post-details__time"],
      mount: "vf-conversations"
    },
    {
      name: "substack",
      label: "Substack",
      checked: "capture",
      markers: ["pencraft"],
      hosts: ["substack.com"],
      container: ".comment-list",
      comment: ".comment:has(> .comment-anchor):has(.pencraft)",
      id: [{ select: ".comment-anchor", attribute: "id", pattern: "(\\d+)" }],
      text: [".comment-body"],
      omit: ".show-all-toggle",
      author: [{ select: "[role=article]", attribute: "aria-label", pattern: "^Comment by (.+)" }],
      time: ["a[title][href*='/comment/']"],
      permalink: [{ select: "a[title][href*='/comment/']", attribute: "href" }],
      title: ["h1.post-title"],
      total: [".post-ufi-comment-button"],
      article: ".available-content",
      button: "a.more-comments"
    },
    {
      name: "discourse",
      label: "Discourse",
      checked: "notes",
      markers: ["topic-post", "crawler-post", "nested-post__article"],
      unloads: true,
      container: ".post-stream, .nested-view",
      comment: ".topic-post, .crawler-post, article.nested-post__article, article.nested-view__op-article",
      id: [
        { select: "[id^=post_]", attribute: "id", pattern: "^post_(\\d+)$" },
        { attribute: "data-post-number" }
      ],
      branch: ".nested-post",
      removed: ".topic-post.deleted, .nested-post--deleted > .nested-post__main > article",
      embedded: ".embedded-posts",
      text: [".cooked", ".post[itemprop]"],
      omit: "aside.onebox, .lightbox .meta, .cooked .badge",
      author: [".names a[data-user-card]", ".creator [itemprop=name]", ".creator", ".names .username"],
      time: [".relative-date", "time.post-time"],
      likes: ["button.like-count", ".post-likes"],
      permalink: [{ select: "a.post-date", attribute: "href" }],
      title: ["#topic-title h1", "h1.nested-view__title"]
    },
    {
      name: "github",
      label: "GitHub",
      checked: "capture",
      markers: ["react-issue-comment", "timeline-comment", "review-comment"],
      hosts: ["github.com"],
      container: ".react-comments-container, .js-discussion",
      comment: ".react-issue-comment, .timeline-comment, .review-comment:has(relative-time)",
      id: [{ select: "a[href*='comment-'], a[href*='#discussion_r']", attribute: "href", pattern: "#(\\w+-?\\d+)$" }],
      text: [".markdown-body", ".comment-body"],
      author: ["a.author", "a[data-testid=avatar-link]"],
      time: ["relative-time"],
      permalink: [{ select: "a:has(> relative-time)", attribute: "href" }],
      creator: "[data-testid=comment-subject-author]",
      title: ["[data-testid=issue-title], .js-issue-title"],
      article: "[data-testid=issue-body] .markdown-body"
    },
    {
      name: "stack-exchange",
      label: "Stack Exchange",
      checked: "capture",
      markers: ["js-answer", "data-comment-score", "follow-up-"],
      hosts: ["stackexchange.com", "stackoverflow.com", "askubuntu.com", "superuser.com", "serverfault.com", "mathoverflow.net"],
      container: "#mainbar",
      comment: ".answer.js-answer, li.comment[data-comment-score], [itemprop=comment][id^=follow-up-]",
      id: [{ attribute: "id" }],
      text: [".js-post-body", ".comment-copy", "[itemprop=text]"],
      author: [".comment-user", ".user-details[itemprop=author] > a"],
      time: ["[itemprop=dateCreated]", ".relativetime-clean", "time[title]"],
      likes: [{ attribute: "data-score" }, { attribute: "data-comment-score" }, "button.s-btn__icon"],
      permalink: [{ select: "a.js-share-link, a.comment-link", attribute: "href" }],
      creator: ".comment-user.owner",
      title: ["#question-header h1"],
      article: "#question .js-post-body"
    },
    {
      name: "lobsters",
      label: "Lobsters",
      checked: "capture",
      markers: ["data-shortid"],
      hosts: ["lobste.rs"],
      container: "ol.comments1",
      comment: "div.comment[data-shortid]",
      id: [{ attribute: "data-shortid" }],
      branch: "li.comments_subtree",
      text: [".comment_text"],
      author: [".byline a[href^='/~']"],
      time: [".byline time"],
      likes: [".voters .upvoter"],
      permalink: [{ select: ".byline a[href^='/c/']", attribute: "href" }],
      creator: ".user_is_author",
      title: [".story .u-url"],
      total: [".story .comments_label"],
      article: ".story_text"
    },
    {
      name: "slashdot",
      label: "Slashdot",
      checked: "capture",
      markers: ["comment_body_"],
      hosts: ["slashdot.org"],
      container: "#commentlisting",
      comment: "li.comment[id^=tree_]",
      id: [{ attribute: "id", pattern: "(\\d+)" }],
      text: [".commentBody > [id^=comment_body_]"],
      author: [{ select: ".details .by", pattern: "^(?:by )?(.+?)(?: ?\\( ?\\d+ ?\\).*)?$" }],
      time: [".otherdetails"],
      permalink: [{ select: ".commentTop h4 > a", attribute: "href" }],
      title: [".story-title > a"],
      total: [".comment-bubble"],
      article: "#firehoselist .body"
    },
    {
      name: "guardian",
      label: "The Guardian",
      checked: "notes",
      markers: ["profile.theguardian.com"],
      hosts: ["theguardian.com"],
      container: "#comments",
      comment: "div[id^=comment-][data-testid]:has(a[href*='profile.theguardian.com'])",
      id: [{ attribute: "data-testid" }],
      branch: "li",
      text: ["header + div + div"],
      author: ["header a[href*='profile.theguardian.com']"],
      time: ["header time"],
      likes: ["header div:has(+ button)"],
      permalink: [{ select: "a[href*='comment-permalink']", attribute: "href" }]
    },
    {
      name: "wordpress",
      label: "WordPress",
      checked: "capture",
      markers: ["depth-", "div-comment-"],
      themed: true,
      container: "#comments, .wp-block-comments, .commentlist, .comment-list",
      comment: "[class*=depth-]:is([id^=comment-], [id^=li-comment-], [id^=wpd-comm-], [id^=wc-comm-]):not(dt), [id^=comment-]:not([class*=depth-]):has(> [id^=div-comment-])",
      id: [{ attribute: "id", pattern: "(\\d+)" }],
      removed: ".pingback, .trackback",
      text: [".wp-block-comment-content", ".wpd-comment-text, .wc-comment-text", ".comment-content", ".comment-text"],
      omit: "#respond, .comment-awaiting-moderation, .jetpack-comment-likes-widget-wrapper",
      author: [".wp-block-comment-author-name", ".comment-author .fn", ".wpd-comment-author, .wc-comment-author"],
      creator: ".bypostauthor",
      page_address: "comment-page-|cpage=",
      total: [".comments-title, .wp-block-comments-title"]
    }
  ];

  // src/content/comments/likely-threads.ts
  var LIKELY_THREAD = "[id*=omment], [class*=omment], [class*=reply], [class*=message-], [id^=post_], [itemtype*=Comment]";
  var ONLY_A_MENTION = "a, span, button, [class*=count], [class*=link], [class*=meta], [class*=button], [class*=icon]";
  function likelyThreads() {
    const rules = sites.filter(({ hosts }) => hosts?.some((host) => location.hostname.endsWith(host)) ?? true);
    const selectors = [LIKELY_THREAD, ...rules.flatMap(({ container, mount }) => [container, mount ?? []].flat())];
    const outermost = [];
    for (const element of document.body.querySelectorAll(selectors.join())) {
      if (outermost.at(-1)?.contains(element) || element.matches(ONLY_A_MENTION)) continue;
      if (!element.querySelector("h1")) outermost.push(element);
    }
    return outermost;
  }

  // src/content/comments/near-viewport.ts
  var NEAR = "150px";
  var FIRST_LOOK_MS = 100;
  var LOOK_AGAIN_MS = 300;
  function whenNearViewport(find, signal, callback) {
    let timer;
    const nearing = new IntersectionObserver(
      (entries) => {
        const near = entries.filter((entry) => entry.isIntersecting).map(({ target }) => target);
        if (near.length === 0) return;
        for (const element of near) nearing.unobserve(element);
        if (![...find()].some((found) => near.some((element) => found.contains(element)))) return;
        stop();
        callback();
      },
      { rootMargin: NEAR }
    );
    const changes = new MutationObserver(() => {
      changes.disconnect();
      timer = setTimeout(look, LOOK_AGAIN_MS);
    });
    function look() {
      for (const element of find()) nearing.observe(element);
      changes.observe(document.body, {
        subtree: true,
        childList: true,
        attributeFilter: ["video-id", "visibility", "hidden"]
      });
    }
    function stop() {
      clearTimeout(timer);
      nearing.disconnect();
      changes.disconnect();
    }
    signal.addEventListener("abort", stop);
    timer = setTimeout(look, FIRST_LOOK_MS);
  }

  // src/content/youtube/layout.ts
  var SIDE_PANEL = "[target-id=engagement-panel-comments-section]";
  var OPEN_SIDE_PANEL = `${SIDE_PANEL}:not([visibility$=HIDDEN])`;
  var POINTER_REST_MS = 350;
  var OPENING_MS = 600;
  function currentVideo() {
    const { pathname, search } = location;
    if (pathname === "/watch") return new URLSearchParams(search).get("v");
    return pathname.match(/^\/(?:shorts|live)\/([\w-]+)/)?.[1] ?? null;
  }
  function isShort() {
    return location.pathname.startsWith("/shorts/");
  }
  function rendered(selector, video) {
    const ofAnotherVideo = `ytd-watch-flexy[video-id]:not([video-id="${CSS.escape(video)}"])`;
    return [...document.querySelectorAll(selector)].filter(
      (section) => !section.closest(ofAnotherVideo) && section.checkVisibility()
    );
  }
  function sideSection(video) {
    return rendered(`${OPEN_SIDE_PANEL} :is(ytd-comments, ytd-item-section-renderer)`, video)[0];
  }
  function commentSection(video) {
    return sideSection(video) ?? (isShort() ? void 0 : rendered("ytd-comments", video)[0]);
  }
  function sectionsToApproach() {
    const video = currentVideo();
    const section = video && commentSection(video);
    return section && (isShort() || !section.closest(SIDE_PANEL)) ? [section] : [];
  }
  function whenSidePanelIsUsed(signal, callback) {
    let resting;
    const isInside = (event) => event.isTrusted && event.target.closest?.(OPEN_SIDE_PANEL);
    const listen = (type, listener) => addEventListener(type, listener, { capture: true, passive: true, signal });
    const callBackIfOpen = (video) => !signal.aborted && video && video === currentVideo() && sideSection(video) && callback();
    for (const type of ["wheel", "pointerdown", "keyup"]) listen(type, (event) => isInside(event) && callback());
    listen("pointermove", (event) => {
      clearTimeout(resting);
      if (isInside(event)) resting = setTimeout(callBackIfOpen, POINTER_REST_MS, currentVideo());
    });
    listen("click", (event) => {
      const video = currentVideo();
      if (event.isTrusted && video && !sideSection(video)) setTimeout(callBackIfOpen, OPENING_MS, video);
    });
  }
  var shared = globalThis;
  function rememberSidePanelUse() {
    shared.gistmarkSidePanelUsedOn = currentVideo();
  }

  // src/content/comments-loader.ts
  var waiting = new AbortController();
  function load() {
    waiting.abort();
    if (chrome.runtime?.id) chrome.runtime.sendMessage({ type: "comments-near" });
  }
  var isYouTube = location.origin === YOUTUBE;
  whenNearViewport(isYouTube ? sectionsToApproach : likelyThreads, waiting.signal, load);
  if (isYouTube) {
    whenSidePanelIsUsed(waiting.signal, () => {
      rememberSidePanelUse();
      load();
    });
  }
})();
