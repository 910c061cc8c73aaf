/* Generated from extension/src/overlay/article/report.ts by `npm run build`. Do not edit. */
"use strict";
(() => {
  // src/overlay/theme.css
  var theme_default = `/* Base controls, for shadow roots and the extension's own pages. */

:host {
  all: initial;
  display: block;
  /* A page's own rules for every div would otherwise win. */
  color: var(--gm-text) !important;
  font: 14px / 1.45 var(--gm-font) !important;
}

:host([hidden]),
[hidden] {
  display: none !important;
}

*,
::before,
::after {
  box-sizing: border-box;
}

:focus-visible {
  outline: 2px solid var(--gm-accent);
  outline-offset: 2px;
}

a {
  color: var(--gm-accent);
  text-underline-offset: 2px;
}

button,
input,
select {
  color: inherit;
  font: inherit;
  accent-color: var(--gm-accent);
}

button {
  padding: 0;
  border: 0;
  background: none;
  text-align: inherit;
  cursor: pointer;
}

button:disabled {
  opacity: 0.55;
  cursor: default;
}

.button {
  display: inline-flex;
  align-items: center;
  justify-content: center;
  gap: 6px;
  min-height: 30px;
  padding: 3px 12px;
  border: 1px solid var(--gm-border);
  border-radius: var(--gm-radius-small);
  background: var(--gm-surface);
  font-size: 13px;
  font-weight: 500;
}

.button:hover:enabled {
  background: var(--gm-hover);
}

.button.quiet {
  padding-inline: 8px;
  border-color: transparent;
  background-color: transparent;
  color: var(--gm-accent);
}

.button.primary,
.button.primary:hover:enabled {
  border-color: var(--gm-accent);
  background: var(--gm-accent);
  color: var(--gm-on-accent);
}

.button[aria-pressed="true"],
.button[aria-selected="true"] {
  border-color: var(--gm-accent);
  background: var(--gm-accent-soft);
  color: var(--gm-accent);
}

.field {
  min-height: 30px;
  max-width: 100%;
  padding: 3px 8px;
  border: 1px solid var(--gm-border-strong);
  border-radius: var(--gm-radius-small);
  background: var(--gm-surface);
}

.card {
  border: 1px solid var(--gm-border);
  border-radius: var(--gm-radius);
  background: var(--gm-surface);
}

.muted {
  color: var(--gm-muted);
}

@media (prefers-reduced-motion: reduce) {
  *,
  ::before,
  ::after {
    animation: none !important;
    transition: none !important;
  }
}

.job[data-state="failed"] {
  color: var(--gm-danger);
}

.job .button {
  flex: none;
  color: var(--gm-text);
}
`;

  // src/overlay/theme.ts
  var themed = /* @__PURE__ */ new Set();
  var scheme;
  function followPageScheme(element) {
    if (!scheme) {
      scheme = pageScheme();
      watchPage();
    }
    element.dataset.gistmarkScheme = scheme;
    themed.add(new WeakRef(element));
  }
  function watchPage() {
    const observer = new MutationObserver(refresh);
    for (const element of [document.documentElement, document.body]) {
      observer.observe(element, { attributes: true });
      element.addEventListener("transitionend", (event) => event.target === element && refresh());
    }
    matchMedia("(prefers-color-scheme: dark)").addEventListener("change", refresh);
  }
  function refresh() {
    const now = pageScheme();
    if (now === scheme) return;
    scheme = now;
    for (const reference of themed) {
      const element = reference.deref();
      if (element) element.dataset.gistmarkScheme = scheme;
      else themed.delete(reference);
    }
  }
  function pageScheme() {
    for (const element of [document.body, document.documentElement]) {
      const background = lightness(getComputedStyle(element).backgroundColor);
      if (background !== null) return background < 0.5 ? "dark" : "light";
    }
    return (lightness(getComputedStyle(document.body).color) ?? 0) > 0.5 ? "dark" : "light";
  }
  function lightness(colour) {
    const [first = 0, second = 0, third = 0, alpha = 1] = colour.match(/[\d.]+/g)?.map(Number) ?? [];
    if (alpha < 0.5) return null;
    if (colour.startsWith("okl")) return first;
    if (colour.startsWith("l")) return first / 100;
    const luma = 0.3 * first + 0.59 * second + 0.11 * third;
    return colour.startsWith("rgb") ? luma / 255 : luma;
  }

  // src/overlay/tokens.css
  var tokens_default = '/* The colours and sizes of everything Gistmark draws. Sizes are in px, since YouTube sets 1rem to 10px. */\n\n:host,\n[data-gistmark-scheme] {\n  --gm-text: light-dark(#1b1f1e, #e9edec);\n  --gm-muted: light-dark(#586260, #a5b0ad);\n  --gm-surface: light-dark(#ffffff, #1a1d1d);\n  --gm-raised: light-dark(#f3f6f5, #252a29);\n  --gm-hover: light-dark(#e8edeb, #303635);\n  --gm-border: light-dark(#dbe1df, #383f3e);\n  --gm-border-strong: light-dark(#7f8a87, #7b8683);\n  --gm-accent: light-dark(#0b6e62, #62d3bf);\n  --gm-on-accent: light-dark(#ffffff, #072a25);\n  --gm-accent-soft: light-dark(#e2f4ef, #163832);\n  --gm-surviving: light-dark(#174a9c, #a9c9ff);\n  --gm-surviving-soft: light-dark(#e2edff, #1a2e4f);\n  --gm-extinct: light-dark(#694c00, #f4d574);\n  --gm-extinct-soft: light-dark(#fff1b8, #3d3311);\n  --gm-danger: light-dark(#b0271d, #ffa59b);\n  --gm-danger-soft: light-dark(#fdecea, #412220);\n  /* For themes and scopes: marks, never text. */\n  --gm-series-1: light-dark(#148f7f, #4cc4b0);\n  --gm-series-2: light-dark(#7a5fd0, #a994f0);\n  --gm-series-3: light-dark(#d1682b, #f0975f);\n  --gm-series-4: light-dark(#3079cf, #70a9ee);\n  --gm-series-5: light-dark(#c44e86, #ea88b5);\n  --gm-series-6: light-dark(#6f8f24, #a3c25a);\n  --gm-radius: 10px;\n  --gm-radius-small: 6px;\n  --gm-shadow: 0 1px 2px #0000001a, 0 8px 24px #00000026;\n  --gm-font: system-ui, -apple-system, "Segoe UI", Roboto, "Noto Sans", sans-serif;\n  --gm-mono: ui-monospace, Menlo, Consolas, "Noto Sans Mono", monospace;\n  --gm-small: 12px;\n}\n\n:host([data-gistmark-scheme="light"]),\n[data-gistmark-scheme="light"] {\n  color-scheme: light;\n}\n\n:host([data-gistmark-scheme="dark"]),\n[data-gistmark-scheme="dark"] {\n  color-scheme: dark;\n}\n';

  // src/overlay/dom.ts
  function el(tag, attributes = {}, ...children) {
    return furnish(document.createElement(tag), attributes, children);
  }
  function svg(tag, attributes = {}, ...children) {
    return furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
  }
  function link(url, attributes = {}, ...children) {
    const address = url && URL.canParse(url, document.baseURI) ? new URL(url, document.baseURI) : null;
    if (address?.protocol !== "http:" && address?.protocol !== "https:") return el("span", {}, ...children);
    return el("a", { rel: "noreferrer", ...attributes, href: address.href }, ...children);
  }
  function fill(parent, ...children) {
    parent.replaceChildren(...children.filter(isShown));
  }
  function shadowHost(css, tag = "div") {
    const host = el(tag, { "data-gistmark": true });
    const root = host.attachShadow({ mode: "open" });
    root.append(styleElement(theme_default + css));
    followPageScheme(host);
    return { host, root };
  }
  function addStyles(target, css, signal) {
    const style = styleElement(css);
    style.dataset.gistmark = "";
    ("head" in target ? target.head : target).append(style);
    signal?.addEventListener("abort", () => style.remove());
  }
  function logo(size = 18) {
    const line = (y, width) => svg("rect", { x: 8, y, width, height: 2, rx: 1, fill: "#c9efe6" });
    return svg(
      "svg",
      { viewBox: "0 0 32 32", width: size, height: size, "aria-hidden": true },
      svg("rect", { width: 32, height: 32, rx: 8, fill: "#0b6e62" }),
      line(8, 16),
      svg("path", { d: "M6 12h22l-2 8H4z", fill: "#ffd75e" }),
      svg("rect", { x: 8, y: 15, width: 16, height: 2, rx: 1, fill: "#123832" }),
      line(22, 10)
    );
  }
  function styleElement(css) {
    const style = el("style");
    style.textContent = tokens_default + css;
    return style;
  }
  function isShown(child) {
    return Boolean(child);
  }
  function furnish(element, attributes, children) {
    for (const [name, value] of Object.entries(attributes)) {
      if (value === null || value === void 0) continue;
      if (typeof value === "function") element.addEventListener(name.slice("on".length), value);
      else if (name === "style") element.style.cssText = String(value);
      else if (typeof value === "boolean" && !name.startsWith("aria-")) element.toggleAttribute(name, value);
      else element.setAttribute(name, String(value));
    }
    element.append(...children.filter(isShown));
    return element;
  }

  // _locales/en/article.json
  var article_default = {
    articleTitle: {
      message: "Who wrote this"
    },
    articleMenu: {
      message: "Who wrote this?"
    },
    commandWhoWrote: {
      message: "Say who wrote the selected text of a wiki article"
    },
    articleCardName: {
      message: "Who wrote this text"
    },
    articleShadeBy: {
      message: "Shade by"
    },
    articleByAuthor: {
      message: "Author"
    },
    articleByAge: {
      message: "Age"
    },
    articleByDispute: {
      message: "Dispute"
    },
    articleLegend: {
      message: "Legend, with each share of the text"
    },
    articleShowOnly: {
      message: "Shade only this text"
    },
    articleOtherEditors_one: {
      message: "$1 other editor"
    },
    articleOtherEditors_other: {
      message: "$1 other editors"
    },
    articleNotKnownYet: {
      message: "Not known yet"
    },
    articleAfterHidden: {
      message: "Perhaps from hidden revisions"
    },
    articleLongFight: {
      message: "Fought over at length"
    },
    articleShortFight: {
      message: "Fought over"
    },
    articleNoFight: {
      message: "No fight found"
    },
    articleNote: {
      message: "Click any text for its edit. Footnotes and text from templates are not shaded."
    },
    articleNoteWithShare: {
      message: "Click any text for its edit. Footnotes and text from templates ($1 of the words) are not shaded."
    },
    articleTemplateTip: {
      message: "Not traced: probably from a template"
    },
    articleFromTemplate: {
      message: "This text was not found in the article\u2019s own wording. It probably comes from a template, which has a history of its own."
    },
    articleTemplateWords_one: {
      message: "$1 of these words was not traced. It probably comes from a template."
    },
    articleTemplateWords_other: {
      message: "$1 of these words were not traced. They probably come from a template."
    },
    articleWritten: {
      message: "Written"
    },
    articleOlderWords: {
      message: "Older words"
    },
    articleReworded: {
      message: "Reworded"
    },
    articleFought: {
      message: "Fought over"
    },
    articleRangeUnread: {
      message: "The exact edit is not known yet."
    },
    articleRangeHidden: {
      message: "It may come from a hidden revision, so nobody is credited."
    },
    articleWarEdits_one: {
      message: "Yes, in $1 edit"
    },
    articleWarEdits_other: {
      message: "Yes, in $1 edits"
    },
    articleRival: {
      message: "The other wording:"
    },
    articleNeverFought: {
      message: "No."
    },
    articleNoFightSoFar: {
      message: "Not in the revisions read so far."
    },
    articleShade: {
      message: "Shade the article"
    },
    articleClose: {
      message: "Remove the shading"
    },
    articleShading: {
      message: "Shading the article by author\u2026"
    },
    articleReadAll_one: {
      message: "Its $1 revision is read"
    },
    articleReadAll_other: {
      message: "All $1 revisions read"
    },
    articleReadSome: {
      message: "Provisional: $1 of $2 revisions read"
    },
    articleSelectFirst: {
      message: "Select some of the article\u2019s text first."
    },
    articleNotArticleText: {
      message: "Only the article\u2019s own text can be traced. Footnotes, notices and navigation boxes cannot."
    },
    articleNoText: {
      message: "This page shows no revision of an article."
    },
    articleReportAbout: {
      message: "The article\u2019s latest text, without footnotes, images or layout, and who wrote each part."
    }
  };

  // _locales/en/changes.json
  var changes_default = {
    changesTitle: {
      message: "What changed"
    },
    changesWeek: {
      message: "Last week"
    },
    changesMonth: {
      message: "Last month"
    },
    changesMyEdit: {
      message: "Since my last edit"
    },
    changesMyVisit: {
      message: "Since my last visit"
    },
    changesSelected: {
      message: "Between the selected revisions"
    },
    changesHide: {
      message: "Hide"
    },
    changesShow: {
      message: "Show"
    },
    changesSpan: {
      message: "From the text of $1 to that of $2"
    },
    changesSpanFromCreation: {
      message: "From the page\u2019s creation to the text of $1"
    },
    changesEdits_one: {
      message: "$1 edit"
    },
    changesEdits_other: {
      message: "$1 edits"
    },
    changesWholeDiff: {
      message: "the wiki\u2019s diff"
    },
    changesNoPage: {
      message: "The page did not exist yet."
    },
    changesNoEdits: {
      message: "No edits in this period. The last one before it was on $1."
    },
    changesNothing: {
      message: "On balance nothing changed."
    },
    changesProvisional: {
      message: "Some changes lie among revisions that have not been read."
    },
    changesOneEdit: {
      message: "Gistmark sums up diffs that span several edits of one page."
    },
    changesDone: {
      message: "The changes are listed."
    },
    changesReview: {
      message: "Worth a look"
    },
    changesReviewHint: {
      message: "Changes that nobody has undone, where a mistake would be easy to miss. Many are fine."
    },
    changesNet: {
      message: "Net change"
    },
    changesLead: {
      message: "Lead"
    },
    changesFoldedHeading: {
      message: "Heading folded"
    },
    changesShowAll: {
      message: "Show all $1"
    },
    changesAdded: {
      message: "Added"
    },
    changesRemoved: {
      message: "Removed"
    },
    changesReworded: {
      message: "Reworded"
    },
    changesMinor_one: {
      message: "$1 change of spelling or punctuation"
    },
    changesMinor_other: {
      message: "$1 changes of spelling or punctuation"
    },
    changesFolded: {
      message: "Folded, as it may be vandalism or a private name. Show"
    },
    changesWithheld: {
      message: "Left out, as it may be vandalism or a private name. See the diff."
    },
    changesUnread: {
      message: "an unread or hidden edit, $1"
    },
    changesAgo: {
      message: "$1 ago"
    },
    changesDiff: {
      message: "diff"
    },
    changesUndo: {
      message: "undo"
    },
    changesUndoHint: {
      message: "Opens the wiki\u2019s own undo form. Nothing is saved until you save it there."
    },
    changesMoreEdits: {
      message: "and $1 more"
    },
    changesOthers_one: {
      message: "$1 more such change in this edit"
    },
    changesOthers_other: {
      message: "$1 more such changes in this edit"
    },
    changesReasonNumber: {
      message: "Number changed"
    },
    changesReasonDate: {
      message: "Date changed"
    },
    changesReasonName: {
      message: "Name changed"
    },
    changesReasonNegation: {
      message: "Negation came or went"
    },
    changesReasonOpposite: {
      message: "Opposite word"
    },
    changesReasonReferenceRemoved: {
      message: "Reference removed"
    },
    changesReasonReferenceUnchanged: {
      message: "Claim changed, reference did not"
    },
    changesAlso: {
      message: "Also: $1"
    },
    changesCountAdded: {
      message: "$1 added"
    },
    changesCountRemoved: {
      message: "$1 removed"
    },
    changesCountChanged: {
      message: "$1 changed"
    },
    changesMoved_one: {
      message: "$1 sentence moved"
    },
    changesMoved_other: {
      message: "$1 sentences moved"
    },
    changesWikitext_one: {
      message: "$1 line of markup"
    },
    changesWikitext_other: {
      message: "$1 lines of markup"
    },
    changesImage_one: {
      message: "$1 image"
    },
    changesImage_other: {
      message: "$1 images"
    },
    changesReference_one: {
      message: "$1 reference"
    },
    changesReference_other: {
      message: "$1 references"
    },
    changesTag_one: {
      message: "$1 tag or template"
    },
    changesTag_other: {
      message: "$1 tags or templates"
    },
    changesCategory_one: {
      message: "$1 category"
    },
    changesCategory_other: {
      message: "$1 categories"
    },
    changesComment_one: {
      message: "$1 hidden comment"
    },
    changesComment_other: {
      message: "$1 hidden comments"
    },
    changesRedirect_one: {
      message: "$1 redirect"
    },
    changesRedirect_other: {
      message: "$1 redirects"
    }
  };

  // _locales/en/comments.json
  var comments_default = {
    untitledThread: {
      message: "Comments"
    },
    panelName: {
      message: "Gistmark\u2019s summary of the comments"
    },
    panelTitle: {
      message: "Key comments"
    },
    foldPanel: {
      message: "Fold or unfold the summary"
    },
    closePanel: {
      message: "Close"
    },
    readComments_one: {
      message: "Read $1 comment"
    },
    readComments_other: {
      message: "Read $1 comments"
    },
    readSomeOf_one: {
      message: "Read $2 of $1 comment"
    },
    readSomeOf_other: {
      message: "Read $2 of $1 comments"
    },
    picksShown_one: {
      message: "$1 pick. $2."
    },
    picksShown_other: {
      message: "$1 picks. $2."
    },
    pickedFrom_one: {
      message: "Picked from $1 comment $2 \xB7 method $3"
    },
    pickedFrom_other: {
      message: "Picked from $1 comments $2 \xB7 method $3"
    },
    engineEncoder: {
      message: "with the sentence encoder"
    },
    engineWords: {
      message: "on words alone"
    },
    tabPicks: {
      message: "Picks"
    },
    tabQuestions: {
      message: "Questions"
    },
    copyDigest: {
      message: "Copy digest"
    },
    digestCopied: {
      message: "Copied"
    },
    digestNotCopied: {
      message: "The browser refused to copy"
    },
    themeMembers_one: {
      message: "$1 comment"
    },
    themeMembers_other: {
      message: "$1 comments"
    },
    goToPick: {
      message: "Go to pick $1 in the thread"
    },
    openPick: {
      message: "Whole text and details of pick $1"
    },
    dismissPick: {
      message: "Dismiss pick $1"
    },
    restoreDismissed: {
      message: "Restore $1 dismissed"
    },
    allDismissed: {
      message: "Every pick is dismissed."
    },
    noPicks: {
      message: "None of these comments says enough to be picked."
    },
    inReplyTo: {
      message: "In reply to:"
    },
    inReplyToAuthor: {
      message: "In reply to $1:"
    },
    creatorName: {
      message: "$1 (creator)"
    },
    commentLikes_one: {
      message: "$1 like"
    },
    commentLikes_other: {
      message: "$1 likes"
    },
    speaksFor_one: {
      message: "speaks for $1 other"
    },
    speaksFor_other: {
      message: "speaks for $1 others"
    },
    speaksForThese_one: {
      message: "$1 other comment says much the same"
    },
    speaksForThese_other: {
      message: "$1 other comments say much the same"
    },
    minorityView: {
      message: "minority view"
    },
    whyChosen: {
      message: "Why this one:"
    },
    reasonInformative: {
      message: "It says a lot for its length."
    },
    reasonRepresentative: {
      message: "It is typical of its theme."
    },
    reasonEchoed: {
      message: "Later comments take up its words."
    },
    reasonMinority: {
      message: "It gives a view that a sizeable minority holds."
    },
    reasonLiked: {
      message: "Readers liked it."
    },
    reasonQuestion: {
      message: "It asks what others ask too."
    },
    reasonRanked: {
      message: "The chosen method ranks it high."
    },
    permalink: {
      message: "Permalink"
    },
    showInThread: {
      message: "Show in thread"
    },
    quoteMore: {
      message: "More"
    },
    quoteLess: {
      message: "Less"
    },
    quotesFurther: {
      message: "Show $1 more"
    },
    mostLiked: {
      message: "Most liked"
    },
    mostLikedWhole: {
      message: "Whole text of the most liked comment"
    },
    tabMoments: {
      message: "Moments"
    },
    openMoment: {
      message: "The comments that name $1"
    },
    momentMentions_one: {
      message: "named in $1 comment"
    },
    momentMentions_other: {
      message: "named in $1 comments"
    },
    playFrom: {
      message: "Play from $1"
    },
    noQuestions: {
      message: "No question comes up in the comments read."
    },
    openQuestion: {
      message: "The comments that ask this"
    },
    answered: {
      message: "answered by the creator"
    },
    unanswered: {
      message: "no answer from the creator"
    },
    lookingForComments: {
      message: "Looking for comments\u2026"
    },
    refiningPicks: {
      message: "Refining the summary\u2026"
    },
    nestedTooDeeply: {
      message: "This page is past the limit of $1 levels of nested elements."
    },
    noComments: {
      message: "No comments were found on this page. Any that load later will be read."
    },
    commentsClosed: {
      message: "The comments on this page have not been opened yet. Press its comments button or scroll to them, and they will be read."
    },
    moreCommentsClosed: {
      message: "The page has more comments behind a button or a link. Open them to have them read too."
    },
    commentsInFrame: {
      message: "The comments are in a $1 frame, which has not loaded yet. Scroll to it, and their picks appear there."
    },
    commandRetry: {
      message: "Try again"
    },
    commandStop: {
      message: "Stop"
    },
    commandReadMore: {
      message: "Read more"
    },
    commandReadAll: {
      message: "Read all"
    },
    openAVideo: {
      message: "Open a video to see its key comments."
    },
    readingComments: {
      message: "Reading comments\u2026"
    },
    fetchedSoFar: {
      message: "$1 fetched so far\u2026"
    },
    rankingFetched: {
      message: "Summarising what was fetched\u2026"
    },
    waitingForSite: {
      message: "The site asks for a pause of $1\u2026"
    },
    stoppedEarly: {
      message: "Stopped before any comment was read."
    },
    noVideoComments: {
      message: "This video has no comments yet."
    },
    youTubeGaveNone: {
      message: "YouTube gave Gistmark none of these comments."
    },
    youTubeChanged: {
      message: "YouTube\u2019s comment data has changed shape."
    },
    renderedOnly: {
      message: "$1 Only the comments that the page shows are read: scroll down to load more."
    },
    showUpdate: {
      message: "Show update"
    },
    pointsTitle: {
      message: "What people say"
    },
    themesTitle: {
      message: "Themes"
    },
    pointsAll: {
      message: "Show all $1"
    },
    pointsFewer: {
      message: "Show fewer"
    },
    pointSize: {
      message: "about $1 like this"
    },
    pointMembers_one: {
      message: "$1 comment, from $2 of the people who commented."
    },
    pointMembers_other: {
      message: "$1 comments that seem to say this, from $2 of the people who commented. The nearest come first."
    },
    themeShare_one: {
      message: "$1 comment, $2 of those read"
    },
    themeShare_other: {
      message: "$1 comments, $2 of those read"
    },
    oppositeViews: {
      message: "Opposite views"
    },
    versus: {
      message: "vs"
    },
    kindOpinion: {
      message: "opinion"
    },
    kindRequest: {
      message: "request"
    },
    kindProblem: {
      message: "problem"
    },
    kindQuestion: {
      message: "question"
    },
    kindJoke: {
      message: "joke"
    },
    kindPraise: {
      message: "praise"
    },
    restPraise: {
      message: "Praise"
    },
    restJokes: {
      message: "Jokes"
    },
    restQuestions: {
      message: "Other questions"
    },
    restReplies: {
      message: "Replies"
    },
    restSpam: {
      message: "Spam or abuse"
    },
    restOther: {
      message: "Unsorted"
    },
    pickPoint: {
      message: "Its point:"
    },
    pickTheme: {
      message: "Its theme:"
    },
    askedBy: {
      message: "about $1 ask this"
    },
    askedOnce: {
      message: "asked once"
    },
    onAnotherPage: {
      message: "On another page"
    },
    withheld: {
      message: "Withheld from this report."
    },
    wholeComment: {
      message: "The whole comment"
    },
    notLoaded: {
      message: "Not loaded in the page, so shown here"
    },
    backToSummary: {
      message: "Back to the summary"
    },
    repliesRead_one: {
      message: "$1 reply"
    },
    repliesRead_other: {
      message: "$1 replies"
    },
    repliesUnread: {
      message: "Some replies in this thread have not been read. The permalink leads to them."
    },
    tabSearch: {
      message: "Search"
    },
    searchPlaceholder: {
      message: "Search the comments"
    },
    filterCreator: {
      message: "From the creator"
    },
    filterQuestions: {
      message: "Questions"
    },
    filterTimestamps: {
      message: "Timestamps"
    },
    searchHint_one: {
      message: "Searches the $1 comment that was read."
    },
    searchHint_other: {
      message: "Searches the $1 comments that were read."
    },
    searchMatches_one: {
      message: "$1 match among the $2 read"
    },
    searchMatches_other: {
      message: "$1 matches among the $2 read"
    },
    searchByMeaning_one: {
      message: "$1 more is close in meaning"
    },
    searchByMeaning_other: {
      message: "$1 more are close in meaning"
    },
    restComments_one: {
      message: "$1 other comment"
    },
    restComments_other: {
      message: "$1 other comments"
    },
    restParts: {
      message: "The other $1 comments, roughly:"
    },
    pointsAllWithProblems_one: {
      message: "Show all $2, with $1 problem"
    },
    pointsAllWithProblems_other: {
      message: "Show all $2, with $1 problems"
    }
  };

  // _locales/en/history.json
  var history_default = {
    historyRevision: {
      message: "revision $1"
    },
    historyHiddenEditor: {
      message: "hidden editor"
    },
    historyFoldedHint: {
      message: "Folded, as it may be abuse or personal details. Click to show it."
    },
    historyFoldedLinkHint: {
      message: "Left out of this report, as it may be abuse or personal details. The diff shows it."
    },
    historyFoldedRestoration: {
      message: "restored text"
    },
    historyFoldedAddition: {
      message: "reverted addition"
    },
    historyFoldedRemoval: {
      message: "folded text"
    },
    historyFoldedWar: {
      message: "folded wording"
    },
    historyLabelAdded: {
      message: "Added: $1"
    },
    historyLabelRestored: {
      message: "Restored: $1"
    },
    historyLabelRemoved: {
      message: "Removed: $1"
    },
    historyLabelReplaced: {
      message: "Changed: $1 \u2192 $2"
    },
    historyFateUnknown: {
      message: "Fate unknown"
    },
    historySurviving: {
      message: "Surviving"
    },
    historyExtinct: {
      message: "Extinct"
    },
    historyAdded: {
      message: "Added"
    },
    historyRemoved: {
      message: "Removed"
    },
    historyStands: {
      message: "It stands in the current text."
    },
    historyGone: {
      message: "It is not in the current text."
    },
    historyCardName: {
      message: "The phrase in context"
    },
    historyCardRestored: {
      message: "Restored"
    },
    historyCardHere: {
      message: "Added here"
    },
    historyCardReworded: {
      message: "Reworded"
    },
    historyCardElsewhere: {
      message: "It is gone from this place, but the same words stand elsewhere in the current text."
    },
    historyCardWas: {
      message: "Was"
    },
    historyCardNotRead: {
      message: "In an earlier revision"
    },
    historyCardFind: {
      message: "Find every time it came and went"
    },
    historyCardUnknown: {
      message: "More of the history has to be read."
    },
    historyCardLived: {
      message: "It stood for $1."
    },
    historyFilters: {
      message: "Filter the revisions"
    },
    historySurvivingHint: {
      message: "Only edits whose phrase stands in the current text"
    },
    historyExtinctHint: {
      message: "Only edits whose phrase is gone from the current text"
    },
    historySignificant: {
      message: "Significant only"
    },
    historySignificantHint: {
      message: "Leave out small edits, reverted edits and reverts"
    },
    historyNoBots: {
      message: "No bots"
    },
    historyNoBotsHint: {
      message: "Leave out edits by bots"
    },
    historyShown: {
      message: "$1 of $2 shown"
    },
    historyScope: {
      message: "Scope"
    },
    historyBranch: {
      message: "Branch"
    },
    historyNet: {
      message: "Net of $1 edits"
    },
    historyNetNothing: {
      message: "$1 edits, no net change in wording"
    },
    historyMinorRun: {
      message: "$1 minor edits: $2"
    },
    historyHidden: {
      message: "hidden by the wiki"
    },
    historyUnread: {
      message: "change not known"
    },
    historyKindBlanking: {
      message: "blanked the page"
    },
    historyKindReferences: {
      message: "references"
    },
    historyKindMinor: {
      message: "minor"
    },
    historyKindCategories: {
      message: "categories"
    },
    historyKindFiles: {
      message: "files"
    },
    historyKindLanguages: {
      message: "language links"
    },
    historyKindTemplates: {
      message: "templates"
    },
    historyKindTables: {
      message: "table layout"
    },
    historyKindLinks: {
      message: "links"
    },
    historyKindMove: {
      message: "moved text"
    },
    historyKindSpelling: {
      message: "spelling"
    },
    historyKindFormatting: {
      message: "formatting"
    },
    historyRestores: {
      message: "restores an earlier version"
    },
    historyReverted: {
      message: "reverted"
    },
    historyRevertedAfter: {
      message: "reverted after $1"
    },
    historyBack: {
      message: "in the current text"
    },
    historyHadStood: {
      message: "had stood for $1"
    },
    historyStillStands: {
      message: "still stands"
    },
    historyRemovedAfter: {
      message: "removed after $1"
    },
    historySinceRemoved: {
      message: "since removed"
    },
    historyInWar: {
      message: "edit war"
    },
    historyOverview: {
      message: "Overview"
    },
    historySize: {
      message: "Size"
    },
    historyScopes: {
      message: "Scopes"
    },
    historyBranches: {
      message: "Branches"
    },
    historyWars: {
      message: "Edit wars"
    },
    historyBytes: {
      message: "$1 bytes"
    },
    historyTimelineName: {
      message: "The article\u2019s size, scopes, branches and edit wars from $1 to $2"
    },
    historyTimelineHint: {
      message: "Drag across the timeline to summarize a period."
    },
    historyReportHint: {
      message: "Drag across the timeline for a period\u2019s topics and revisions."
    },
    historyFrom: {
      message: "From"
    },
    historyTo: {
      message: "To"
    },
    historyWhole: {
      message: "Whole history"
    },
    historyEmptyPeriod: {
      message: "No revision lies between these dates."
    },
    historyPopular: {
      message: "Popular"
    },
    historyPopularAbout: {
      message: "what the edits worked on"
    },
    historySurvivingAbout: {
      message: "in the current text"
    },
    historyExtinctAbout: {
      message: "gone from it"
    },
    historyNoTopics: {
      message: "None found."
    },
    historyLasted: {
      message: "lasted $1"
    },
    historyAllWars: {
      message: "Show all $1 edit wars"
    },
    historyWarPeriod: {
      message: "Choose this period"
    },
    historyVersus: {
      message: "against"
    },
    historyFirstStands: {
      message: "the first stands"
    },
    historySecondStands: {
      message: "the second stands"
    },
    historyNeitherStands: {
      message: "neither stands"
    },
    historyCame_one: {
      message: "came once"
    },
    historyCame_other: {
      message: "came $1 times"
    },
    historyDeletedAndPutBack_one: {
      message: "this text was taken out once, and put back"
    },
    historyDeletedAndPutBack_other: {
      message: "this text was taken out $1 times, and put back"
    },
    historyWent_one: {
      message: "went once"
    },
    historyWent_other: {
      message: "went $1 times"
    },
    historyEditors_one: {
      message: "$1 editor"
    },
    historyEditors_other: {
      message: "$1 editors"
    },
    historyRevisions_one: {
      message: "$1 revision"
    },
    historyRevisions_other: {
      message: "$1 revisions"
    },
    historyEdits_one: {
      message: "$1 edit"
    },
    historyEdits_other: {
      message: "$1 edits"
    },
    historyScopeCount_one: {
      message: "$1 scope"
    },
    historyScopeCount_other: {
      message: "$1 scopes"
    },
    historyBranchCount_one: {
      message: "$1 branch of $2"
    },
    historyBranchCount_other: {
      message: "$1 branches with $2"
    },
    historyWarCount_one: {
      message: "$1 edit war"
    },
    historyWarCount_other: {
      message: "$1 edit wars"
    },
    historyProvisional: {
      message: "Provisional: the texts of $1 of $2 revisions have been read. Topics and edit wars may be missing."
    },
    historyComplete: {
      message: "The whole history has been read."
    },
    historyReadAll: {
      message: "Read all"
    },
    historyStop: {
      message: "Stop"
    },
    historyStopped: {
      message: "Stopped before the history was read."
    },
    historyRetry: {
      message: "Try again"
    },
    historyProgress: {
      message: "Progress"
    },
    historyReading: {
      message: "Reading the history\u2026"
    },
    historyListing: {
      message: "Listing revisions: $1"
    },
    historyReadingTexts: {
      message: "Reading texts: $1 of $2"
    },
    historyAnalysing: {
      message: "Comparing revisions\u2026"
    },
    historyUnreachable: {
      message: "The wiki cannot be reached. You may be offline. Trying again in $1\u2026"
    },
    historySlow: {
      message: "The wiki is slow to answer. Still waiting\u2026"
    },
    historyWaiting: {
      message: "The wiki is busy. Trying again in $1\u2026"
    },
    historyLabels: {
      message: "Labels"
    },
    historyLabelsOff: {
      message: "Labels are off"
    },
    historyLabelled_one: {
      message: "$1 revision labelled"
    },
    historyLabelled_other: {
      message: "$1 revisions labelled"
    },
    historyNoRows: {
      message: "This page lists no revisions."
    },
    historySummarizeSelected: {
      message: "Summarize selected period"
    },
    historyFind: {
      message: "Find a phrase"
    },
    historyFindButton: {
      message: "Find"
    },
    historyFindProvisional: {
      message: "Provisional: some revisions have not been read, so it may have come and gone more often."
    },
    historyInexact: {
      message: "or in an unread or hidden revision before it"
    },
    historyNeverFound: {
      message: "is in no revision."
    },
    historyNotFoundYet: {
      message: "is in none of the revisions read so far."
    },
    historyInProse: {
      message: "in the text"
    },
    historyInReferences: {
      message: "in references"
    },
    historyInComment: {
      message: "in a hidden comment"
    },
    historyInMarkup: {
      message: "in the wikitext"
    },
    historySearched: {
      message: "Looked for:"
    },
    historyFirstWording: {
      message: "First wording:"
    },
    historyReadsNow: {
      message: "It now reads:"
    },
    historyBriefRemovals_one: {
      message: "$1 removal was undone within the hour"
    },
    historyBriefRemovals_other: {
      message: "$1 removals were undone within the hour"
    },
    historyReworded: {
      message: "reworded"
    },
    historyFirstWritten: {
      message: "First written"
    },
    historyEarlierRewordings_one: {
      message: "and in $1 earlier edit"
    },
    historyEarlierRewordings_other: {
      message: "and in $1 earlier edits"
    },
    historyBy: {
      message: "by"
    },
    historyOn: {
      message: "on $1"
    },
    historyBetween: {
      message: "between $1 and $2"
    },
    historyNoLaterThan: {
      message: "on or before $1"
    },
    historyOnlyInComment: {
      message: "It is only in a hidden comment, which readers do not see."
    },
    historyStandsIn: {
      message: "It stands $1."
    },
    historyMentions_one: {
      message: "then $1 mention"
    },
    historyMentions_other: {
      message: "then $1 mentions"
    },
    historyInexactSince: {
      message: "or in an unread or hidden revision since $1"
    },
    historyNotInReport: {
      message: "is not in this report, which leaves out folded text, hidden comments and what templates print."
    },
    historyVandalism: {
      message: "Repeated vandalism and spam ($1)"
    },
    historyLaterPutBack: {
      message: "Put back later"
    },
    historyLaterRemoved: {
      message: "Removed later"
    },
    historyPutIn: {
      message: "Put in by"
    },
    historyPutRival: {
      message: "Changed by"
    },
    historyTookOut: {
      message: "Taken out by"
    },
    historyWarFoldedSummary: {
      message: "folded summary"
    },
    historyPutBackOn: {
      message: "put back $1"
    },
    historyRemovedOn: {
      message: "removed $1"
    },
    historyPutBackAfter: {
      message: "put back $1 later"
    },
    historyPutBack: {
      message: "and put back"
    },
    historyGoneFromHere: {
      message: "gone from here, but stands elsewhere"
    },
    historyStandsElsewhere: {
      message: "also stands elsewhere"
    },
    historyRewordedAfter: {
      message: "reworded after $1"
    },
    historyClose: {
      message: "Close"
    },
    historyReportRows: {
      message: "Revisions, with times in UTC"
    },
    historyPage: {
      message: "$1 to $2 of $3"
    },
    historyNewer: {
      message: "Newer"
    },
    historyOlder: {
      message: "Older"
    },
    historyMore: {
      message: "Show the other labels"
    },
    historyMoment: {
      message: "$1, $2 UTC"
    },
    historyAddedOn: {
      message: "added $1"
    }
  };

  // _locales/en/shell.json
  var shell_default = {
    language: {
      message: "en"
    },
    extensionName: {
      message: "Gistmark"
    },
    extensionDescription: {
      message: "Highlights the comments worth reading and labels Wikipedia edits, on your own machine."
    },
    commandNextPick: {
      message: "Go to the next pick"
    },
    commandPreviousPick: {
      message: "Go to the previous pick"
    },
    errorNotRegistered: {
      message: "Gistmark\u2019s helper is not set up for this browser. Run \u201Cgistmark install\u201D in a terminal."
    },
    errorCannotStart: {
      message: "Gistmark\u2019s helper could not start. Press Gistmark\u2019s toolbar button for the commands that fix it."
    },
    errorVersionMismatch: {
      message: "Gistmark\u2019s extension and helper are different versions. Run \u201Cgistmark install\u201D in a terminal, then reload the extension."
    },
    errorHelperLost: {
      message: "Gistmark\u2019s helper keeps stopping on this page. Run \u201Cgistmark doctor\u201D in a terminal to see why."
    },
    errorExtensionReloaded: {
      message: "Gistmark was updated. Reload this page to go on."
    },
    errorUnsendable: {
      message: "This page is past the limit of 64 MiB that the browser can pass to and from Gistmark\u2019s helper."
    },
    errorRefused: {
      message: "Gistmark stopped at a request that it is not allowed to make on this page."
    },
    errorUnexpected: {
      message: "Something went wrong in Gistmark: $1"
    },
    commandOpenPopup: {
      message: "Open Gistmark on this page"
    },
    helperChecking: {
      message: "Looking for the helper\u2026"
    },
    helperReady: {
      message: "Helper $1 is connected"
    },
    helperNotRegistered: {
      message: "The helper is not set up"
    },
    helperNotRegisteredFix: {
      message: "Gistmark does its work in a small program on this computer, which this browser does not know yet. Run this in a terminal:"
    },
    helperCannotStart: {
      message: "The helper cannot start"
    },
    helperCannotStartFix: {
      message: "Most often its Python was moved or removed. Install it again by running these in a terminal:"
    },
    helperStillCannotStart: {
      message: "If it still cannot start, \u201Cgistmark doctor\u201D says why."
    },
    helperOwnProfile: {
      message: "If you start this browser with --user-data-dir, add \u201C--browser NAME --profile FOLDER\u201D."
    },
    helperVersionsDiffer: {
      message: "Versions differ"
    },
    helperVersionsDifferFix: {
      message: "This extension is version $1, and the helper is not. Run this, then press Reload on the browser\u2019s extensions page:"
    },
    helperSettingsWrong: {
      message: "A setting is wrong"
    },
    helperSettingsWrongFix: {
      message: "$1 After you correct it, this checks the settings:"
    },
    helperModelMissing: {
      message: "The language model is missing"
    },
    helperModelMissingFix: {
      message: "Comments are ranked on words alone. For better picks in English, download it with:"
    },
    helperCheckAgain: {
      message: "Check again"
    },
    commandCopy: {
      message: "Copy"
    },
    commandCopied: {
      message: "Copied"
    },
    popupSwitch: {
      message: "Gistmark on"
    },
    popupOff: {
      message: "Gistmark is off on every page."
    },
    popupCannotRun: {
      message: "Gistmark cannot run on this page. Try a video, a comment thread or a wiki\u2019s history."
    },
    popupLooking: {
      message: "Looking at this page\u2026"
    },
    popupOpenHistory: {
      message: "Open the history"
    },
    popupTryAgain: {
      message: "Try again"
    },
    popupFrame: {
      message: "These comments are in a $1 frame, which Gistmark may read only with your permission."
    },
    popupAllowFrame: {
      message: "Allow $1"
    },
    popupPicks: {
      message: "Picks to show"
    },
    popupTopics: {
      message: "Topics in the overview"
    },
    popupLabels: {
      message: "Labels on wiki histories"
    },
    popupAlways: {
      message: "Always on this site"
    },
    optionsLink: {
      message: "Options"
    },
    optionsTitle: {
      message: "Gistmark options"
    },
    optionsMethods: {
      message: "Methods"
    },
    optionsCommentMethod: {
      message: "Picking comments"
    },
    optionsCommentMethodHelp: {
      message: "Automatic merges copies, passes over spam and covers the range of views. The others are the published methods and their baselines."
    },
    optionsHistoryMethod: {
      message: "Labelling histories"
    },
    optionsHistoryMethodHelp: {
      message: "Automatic gives whole phrases and changed facts. The others are the published method and its baselines."
    },
    methodAuto: {
      message: "Automatic (recommended)"
    },
    methodPrecedence: {
      message: "Precedence"
    },
    methodTfidf: {
      message: "TF-IDF"
    },
    methodMutualInformation: {
      message: "Mutual information"
    },
    methodOverLda: {
      message: "$1, over LDA topics"
    },
    methodOverKmeans: {
      message: "$1, over k-means clusters"
    },
    methodUnclustered: {
      message: "$1, without clusters"
    },
    methodLexrank: {
      message: "LexRank"
    },
    methodMead: {
      message: "MEAD"
    },
    methodSupergram: {
      message: "Supergrams"
    },
    methodTfidfDeltas: {
      message: "TF-IDF on changes"
    },
    methodLdaRevisions: {
      message: "LDA on revisions"
    },
    optionsSites: {
      message: "Sites"
    },
    optionsSitesHelp: {
      message: "Gistmark runs by itself on YouTube, on the histories of Wikipedia and its sister projects, and on sites that you allow from the toolbar button. Anywhere else it waits for a click."
    },
    optionsNoSites: {
      message: "You have allowed no other sites."
    },
    optionsRemove: {
      message: "Remove"
    },
    optionsRemoveSite: {
      message: "Remove $1"
    },
    optionsShortcuts: {
      message: "Shortcuts"
    },
    optionsShortcutsHelp: {
      message: "Change them among the extension shortcuts in your browser\u2019s settings."
    },
    optionsNoShortcut: {
      message: "Not set"
    },
    optionsCache: {
      message: "History cache"
    },
    optionsCacheHelp: {
      message: "Wiki revisions are kept on this computer so that none is fetched twice. Comments are never stored."
    },
    optionsClearCache: {
      message: "Clear the cache"
    },
    optionsClearing: {
      message: "Clearing\u2026"
    },
    optionsCleared: {
      message: "Cleared. $1 freed."
    },
    welcomeTitle: {
      message: "Welcome to Gistmark"
    },
    welcomeUses: {
      message: "Three places to try it"
    },
    welcomeVideo: {
      message: "Under a YouTube video"
    },
    welcomeVideoHelp: {
      message: "Scroll to the comments. The few worth reading stand above the thread, and are marked where they appear."
    },
    welcomePage: {
      message: "On news sites, blogs and forums"
    },
    welcomePageHelp: {
      message: "Press Gistmark\u2019s toolbar button. Pin it from the browser\u2019s extensions menu to keep it in sight."
    },
    welcomeHistory: {
      message: "In a Wikipedia history"
    },
    welcomeHistoryHelp: {
      message: "Open an article\u2019s history tab. Each edit shows the phrase that it changed, and whether the phrase survived."
    }
  };

  // src/overlay/text.ts
  var english = lazy(() => ({ ...shell_default, ...comments_default, ...history_default, ...changes_default, ...article_default }));
  function t(key, ...substitutions) {
    const words = substitutions.map((value) => typeof value === "number" ? count(value) : value);
    if (globalThis.chrome?.runtime?.id) return chrome.i18n.getMessage(key, words);
    return english()[key].message.replace(/\$(\d)/g, (_, place) => words[place - 1] ?? "");
  }
  function plural(key, amount, ...substitutions) {
    const form = pluralRules().select(amount) === "one" ? "one" : "other";
    return t(`${key}_${form}`, amount, ...substitutions);
  }
  function lazy(make) {
    let made;
    return () => made ??= make();
  }
  var language = lazy(() => t("language"));
  var pluralRules = lazy(() => new Intl.PluralRules(language()));
  var counts = lazy(() => new Intl.NumberFormat(language()));
  var shortCounts = lazy(() => new Intl.NumberFormat(language(), { notation: "compact" }));
  var percents = lazy(() => new Intl.NumberFormat(language(), { style: "percent" }));
  var dates = lazy(() => new Intl.DateTimeFormat(language(), { dateStyle: "medium", timeZone: "UTC" }));
  var count = (amount) => counts().format(amount);
  var percent = (share) => percents().format(share);
  var date = (time) => dates().format(new Date(time));
  var UNITS = Object.entries({ year: 31557600, month: 2629800, day: 86400, hour: 3600, minute: 60 }).map(
    ([unit, seconds]) => ({ seconds, format: unitFormat(unit) })
  );
  var SECOND = { seconds: 1, format: unitFormat("second") };
  function unitFormat(unit) {
    return lazy(() => new Intl.NumberFormat(language(), { style: "unit", unit, unitDisplay: "long" }));
  }

  // src/overlay/history/revisions.ts
  var Revisions = class {
    #indexUrl;
    #rows = /* @__PURE__ */ new Map();
    #mentioned = /* @__PURE__ */ new Map();
    /** Without the address of the wiki's index.php, links are plain words. */
    constructor(indexUrl) {
      this.#indexUrl = indexUrl;
    }
    learn(summary) {
      for (const row2 of summary.revisions) this.#rows.set(row2.id, row2);
      for (const revision of summary.mentioned) this.#mentioned.set(revision.id, revision);
    }
    get(id) {
      return id ? this.#rows.get(id) : void 0;
    }
    time(id) {
      return this.#known(id)?.time;
    }
    #known(id) {
      return id ? this.#rows.get(id) ?? this.#mentioned.get(id) : void 0;
    }
    diffLink(id, words) {
      return link(this.#indexUrl && `${this.#indexUrl}?diff=prev&oldid=${id}`, {}, words);
    }
    /** When and by whom, linked to the diff. */
    describe(id, known = this.#known(id)) {
      if (!known) return this.diffLink(id, t("historyRevision", String(id)));
      return el(
        "span",
        {},
        this.diffLink(id, t("historyMoment", date(known.time), clock(known.time))),
        " \xB7 ",
        editor(known.user)
      );
    }
  };
  function clock(time) {
    return time.slice("0000-00-00T".length, "0000-00-00T00:00".length);
  }
  function editorName(user) {
    return user ?? t("historyHiddenEditor");
  }
  function editor(user) {
    return el("bdi", {}, editorName(user));
  }

  // src/overlay/article/card.css
  var card_default = ":host(:popover-open) {\n  position: absolute;\n}\n\n:host(:not(:popover-open)) {\n  display: none;\n}\n\n:host(.above) {\n  translate: 0 -100%;\n}\n\n.card {\n  display: flex;\n  flex-direction: column;\n  gap: 10px;\n  padding: 12px 14px;\n  box-shadow: var(--gm-shadow);\n  outline: none;\n  font-size: 13px;\n  overflow-wrap: anywhere;\n}\n\n.card > :empty {\n  display: none;\n}\n\n.facts {\n  max-height: 360px;\n  overflow-y: auto;\n  scrollbar-color: var(--gm-border-strong) transparent;\n}\n\nblockquote {\n  flex: none;\n  margin: 0;\n  padding-inline-start: 10px;\n  border-inline-start: 3px solid var(--gm-accent);\n  font-size: 14px;\n}\n\ndl {\n  display: grid;\n  grid-template-columns: max-content minmax(0, 1fr);\n  gap: 8px 12px;\n  margin: 0;\n}\n\ndt {\n  color: var(--gm-muted);\n}\n\ndd {\n  display: grid;\n  gap: 6px;\n  margin: 0;\n}\n\np {\n  margin: 0;\n}\n\ndl + p {\n  margin-top: 8px;\n}\n\nq {\n  font-weight: 600;\n}\n\nblockquote,\n.words {\n  display: -webkit-box;\n  overflow: hidden;\n  -webkit-box-orient: vertical;\n  -webkit-line-clamp: 3;\n}\n\n.summary {\n  font-style: italic;\n}\n\n.foot,\n.job {\n  display: flex;\n  align-items: center;\n  gap: 4px 8px;\n}\n\n.foot {\n  flex-wrap: wrap;\n  padding-top: 8px;\n  border-top: 1px solid var(--gm-border);\n}\n\n.job {\n  flex: 1 1 200px;\n  color: var(--gm-muted);\n}\n\nprogress {\n  width: 60px;\n  accent-color: var(--gm-accent);\n}\n";

  // src/overlay/article/groups.ts
  var MODES = ["author", "age", "dispute"];
  var COLOURED_EDITORS = 6;
  var AGE_SHARES = [0.05, 0.15, 0.35, 0.65];
  var LONG_FIGHT = 7;
  function originsById({ origins }) {
    return new Map(origins.map((origin) => [origin.revision, origin]));
  }
  function groupsOf(authors, mode) {
    const origins = originsById(authors);
    const spans = authors.spans.filter(({ revision }) => revision !== null);
    const originOf = (span) => origins.get(span.revision ?? 0);
    const total = wordsIn(spans);
    const group = (id, label, look, own = []) => {
      return { id, label, look, spans: own, share: total && wordsIn(own) / total };
    };
    const groups = { author: byAuthor, age: byAge, dispute: byDispute }[mode](spans, originOf, group);
    return groups.filter((each) => each.spans.length > 0);
  }
  function byAuthor(spans, originOf, group) {
    const bySureness = Map.groupBy(spans, (span) => originOf(span).certainty);
    const editors = [...Map.groupBy(bySureness.get("sure") ?? [], (span) => originOf(span).user)].map(([user, own]) => group(`editor ${user ?? ""}`, editorName(user), null, own)).sort((one, other) => other.share - one.share).map((editor2, rank) => ({ ...editor2, look: rank < COLOURED_EDITORS ? `editor-${rank + 1}` : "others" }));
    return [
      ...editors,
      group("unread", t("articleNotKnownYet"), null, bySureness.get("unread")),
      group("hidden", t("articleAfterHidden"), null, bySureness.get("hidden"))
    ];
  }
  function byAge(spans, originOf, group) {
    const dayOf = (time) => time.slice(0, "0000-00-00".length);
    const days = [...Map.groupBy(spans, (span) => dayOf(originOf(span).time))].sort(
      ([one], [other]) => other.localeCompare(one)
    );
    const total = wordsIn(spans);
    let newer = 0;
    const steps = Map.groupBy(days, ([, own]) => {
      const step = AGE_SHARES.filter((share) => newer >= share * total).length;
      newer += wordsIn(own);
      return step;
    });
    return [...steps].map(([step, ofStep]) => {
      const own = ofStep.flatMap(([, ofDay]) => ofDay);
      const times = own.flatMap((span) => [originOf(span).earliest ?? [], originOf(span).time].flat()).sort();
      return group(`age ${step}`, dateRange(times[0] ?? "", times.at(-1) ?? ""), `age-${step + 1}`, own);
    });
  }
  function byDispute(spans, _, group) {
    const kinds = Map.groupBy(spans, ({ turns }) => turns >= LONG_FIGHT ? "long" : turns > 0 ? "short" : "none");
    return [
      group("long fight", t("articleLongFight"), "long-fight", kinds.get("long")),
      group("short fight", t("articleShortFight"), "short-fight", kinds.get("short")),
      group("no fight", t("articleNoFight"), null, kinds.get("none"))
    ];
  }
  function dateRange(first, last) {
    return date(first) === date(last) ? date(last) : `${date(first)} \u2013 ${date(last)}`;
  }
  function wordsIn(spans) {
    return spans.reduce((sum, { words }) => sum + words, 0);
  }

  // src/overlay/article/card.ts
  var WIDTH = 420;
  var GAP = 8;
  var ROOM = 380;
  var AuthorCard = class {
    /** Called when the card closes, or gives way to another. */
    onClose = () => {
    };
    #host;
    #card;
    #quote = el("blockquote", { dir: "auto" });
    #facts = el("div", { class: "facts", "aria-live": "polite", tabindex: 0 });
    #foot = el("div", { class: "foot" });
    #revisions;
    constructor(revisions, signal) {
      this.#revisions = revisions;
      const { host, root } = shadowHost(card_default);
      this.#host = host;
      const attributes = { class: "card", role: "dialog", "aria-label": t("articleCardName"), tabindex: -1 };
      this.#card = el("div", { ...attributes, dir: "ltr", lang: t("language") }, this.#quote, this.#facts, this.#foot);
      root.append(this.#card);
      host.popover = "auto";
      host.addEventListener("beforetoggle", (event) => event.newState === "closed" && this.onClose());
      host.addEventListener("toggle", () => host.matches(":popover-open") || host.remove());
      signal.addEventListener("abort", () => host.remove());
    }
    /** Opens an empty card beside some text. Escape or a click elsewhere closes it. */
    open(anchor, text, ...foot) {
      this.close();
      fill(this.#quote, text);
      fill(this.#facts);
      fill(this.#foot, ...foot);
      const width = Math.min(WIDTH, document.documentElement.clientWidth - 2 * GAP);
      const left = Math.min(anchor.left, document.documentElement.clientWidth - width - GAP);
      const isAbove = anchor.bottom + ROOM > innerHeight && anchor.top > innerHeight - anchor.bottom;
      const top = isAbove ? anchor.top - GAP : Math.min(anchor.bottom + GAP, Math.max(innerHeight - ROOM, GAP + anchor.top));
      this.#host.style.cssText = `width: ${width}px; left: ${Math.max(left, GAP) + scrollX}px; top: ${top + scrollY}px`;
      this.#card.style.maxHeight = `${(isAbove ? top : innerHeight - top) - GAP}px`;
      this.#host.classList.toggle("above", isAbove);
      document.body.append(this.#host);
      this.#host.showPopover();
      this.#card.focus({ preventScroll: true });
    }
    close() {
      if (this.#host.matches(":popover-open")) this.#host.hidePopover();
    }
    say(message) {
      fill(this.#facts, el("p", {}, message));
    }
    /** One edit's words, as the shading knows them. `turns` counts the edits of the longest dispute over them. */
    showOrigin(origin, turns, complete) {
      const fight = turns > 0 ? plural("articleWarEdits", turns) : noFight(complete);
      fill(this.#facts, el("dl", {}, ...row("articleWritten", [this.#edit(origin)]), ...row("articleFought", [fight])));
    }
    showSelection({ first, older, reworded, wars, template_words, complete }) {
      if (!first) {
        this.say(t("articleFromTemplate"));
        return;
      }
      const fights = wars.length > 0 ? wars.map((war) => this.#war(war)) : [noFight(complete)];
      const rows = [
        ...row("articleWritten", [this.#edit(first)]),
        ...row("articleFought", fights),
        ...row(
          "articleOlderWords",
          older.map((each) => this.#contribution(each))
        ),
        ...row(
          "articleReworded",
          reworded.map((each) => this.#contribution(each))
        )
      ];
      const note2 = template_words > 0 && el("p", { class: "muted" }, plural("articleTemplateWords", template_words));
      fill(this.#facts, el("dl", {}, ...rows), note2);
    }
    #edit(origin, words) {
      const { revision, time, earliest, certainty, summary } = origin;
      const quoted = words && el("q", { class: "words", dir: "auto" }, words);
      if (certainty !== "sure") {
        const why = t(certainty === "hidden" ? "articleRangeHidden" : "articleRangeUnread");
        return el(
          "div",
          {},
          quoted,
          el("div", {}, dateRange(earliest ?? time, time)),
          el("div", { class: "muted" }, why)
        );
      }
      return el(
        "div",
        {},
        quoted,
        el("div", {}, this.#revisions.describe(revision, origin)),
        summary && el("div", { class: "summary muted", dir: "auto" }, summary)
      );
    }
    #contribution({ origin, text }) {
      return this.#edit(origin, text);
    }
    #war({ revisions, users, rival, folded }) {
      return el(
        "div",
        {},
        el("div", {}, this.#revisions.diffLink(revisions.at(-1) ?? 0, plural("articleWarEdits", revisions.length))),
        el("div", { class: "muted" }, ...users.flatMap((user, place) => [place > 0 && ", ", editor(user)])),
        rival && !folded && el("div", {}, t("articleRival"), " ", el("q", { dir: "auto" }, rival))
      );
    }
  };
  function noFight(complete) {
    return t(complete ? "articleNeverFought" : "articleNoFightSoFar");
  }
  function row(term, details) {
    return details.length > 0 ? [el("dt", {}, t(term)), el("dd", {}, ...details)] : [];
  }

  // src/overlay/article/report.css
  var report_default = 'article {\n  /* Room for the legend. */\n  padding-bottom: 30vh;\n  line-height: 1.7;\n  overflow-wrap: anywhere;\n}\n\nh1 {\n  margin: 0;\n}\n\nh2 {\n  border-bottom: 1px solid light-dark(#dbe1df, #383f3e);\n}\n\n.about,\n[data-field]::before {\n  color: light-dark(#586260, #a5b0ad);\n}\n\n[data-field] {\n  margin: 0;\n  font-size: 14px;\n}\n\n[data-field]:not([data-field=""])::before {\n  content: attr(data-field) ": ";\n}\n';

  // src/overlay/article/text-blocks.ts
  var NOT_ARTICLE_TEXT = [
    "style, script, noscript, math, svg, [data-gistmark]",
    ".reference, .references, .mw-editsection, .toc, .mwe-math-element, .mw-collapsible-toggle",
    ".noprint, .metadata, .hatnote, .shortdescription, .navbox, .sidebar, [role=navigation]"
  ].join(",");
  var BLOCKS = "p, li, dt, dd, td, th, caption, figcaption, blockquote, pre, div, section, h1, h2, h3, h4, h5, h6";
  var TextBlocks = class {
    texts = [];
    #parts = [];
    #partOf = /* @__PURE__ */ new Map();
    /** Whether the next text goes on in the last block. */
    #isOpen = false;
    constructor(root) {
      this.#read(root);
    }
    /** One range for each text node, which leaves out footnote marks. Static ranges cost the page nothing as it changes. */
    ranges({ block, start, end }) {
      return (this.#parts[block] ?? []).filter(({ node, offset }) => offset < end && offset + node.length > start).map(
        ({ node, offset }) => new StaticRange({
          startContainer: node,
          startOffset: Math.max(start - offset, 0),
          endContainer: node,
          endOffset: Math.min(end - offset, node.length)
        })
      );
    }
    /** The boxes on screen that a stretch fills. */
    boxes(stretch) {
      const live = new Range();
      return this.ranges(stretch).flatMap(({ startContainer, startOffset, endOffset }) => {
        live.setStart(startContainer, startOffset);
        live.setEnd(startContainer, endOffset);
        return [...live.getClientRects()];
      });
    }
    /** The blocks that an element's own text belongs to. */
    blocksOf(element) {
      return new Set([...element.childNodes].flatMap((node) => this.#partOf.get(node)?.block ?? []));
    }
    /** What a selection holds of each block. */
    stretchesIn(selected) {
      return this.#parts.flatMap((parts, block) => {
        const touched = parts.filter(({ node }) => selected.intersectsNode(node));
        const [first, last] = [touched[0], touched.at(-1)];
        if (!first || !last) return [];
        const start = first.offset + (first.node === selected.startContainer ? selected.startOffset : 0);
        const end = last.offset + (last.node === selected.endContainer ? selected.endOffset : last.node.length);
        return this.textOf({ block, start, end }).trim() ? [{ block, start, end }] : [];
      });
    }
    textOf({ block, start, end }) {
      return this.texts[block]?.slice(start, end) ?? "";
    }
    #read(parent) {
      for (const node of parent.childNodes) {
        if (node instanceof Text) {
          this.#add(node);
        } else if (node instanceof HTMLBRElement) {
          if (this.#isOpen) this.texts[this.texts.length - 1] += "\n";
        } else if (node instanceof Element && !node.matches(NOT_ARTICLE_TEXT)) {
          const isBlock = node.matches(BLOCKS);
          this.#isOpen &&= !isBlock;
          this.#read(node);
          this.#isOpen &&= !isBlock;
        }
      }
    }
    #add(node) {
      if (!this.#isOpen) {
        if (!node.data.trim()) return;
        this.texts.push("");
        this.#parts.push([]);
        this.#isOpen = true;
      }
      const block = this.texts.length - 1;
      const part = { node, block, offset: this.texts[block]?.length ?? 0 };
      this.#parts[block]?.push(part);
      this.#partOf.set(node, part);
      this.texts[block] += node.data.replaceAll("\n", " ");
    }
  };

  // src/overlay/comments/view.ts
  function replace(region, ...children) {
    const focused = region.getRootNode().activeElement;
    const hadFocus = region.contains(focused);
    fill(region, ...children);
    if (!hadFocus) return;
    const name = CSS.escape(focused?.getAttribute("data-name") ?? "");
    const successor = region.querySelector(`[data-name="${name}"]`) ?? region.closest("[tabindex]");
    successor?.focus({ preventScroll: true });
  }

  // src/overlay/article/legend.css
  var legend_default = ':host {\n  position: fixed;\n  inset: auto 8px 8px;\n  z-index: 1000;\n  pointer-events: none;\n}\n\n.card {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  gap: 6px;\n  max-width: 1000px;\n  margin-inline: auto;\n  padding: 8px 12px;\n  pointer-events: auto;\n  box-shadow: var(--gm-shadow);\n}\n\n.head,\n.modes,\n.groups,\n.job,\nh2 {\n  display: flex;\n  align-items: center;\n  gap: 4px 8px;\n}\n\n.head,\n.groups {\n  flex-wrap: wrap;\n}\n\nh2 {\n  margin: 0 4px 0 0;\n  font-size: 14px;\n}\n\n.modes {\n  gap: 4px;\n}\n\n.groups {\n  gap: 2px;\n  max-height: 26vh;\n  margin-inline: -6px;\n  padding: 0 2px;\n  overflow-y: auto;\n  scrollbar-color: var(--gm-border-strong) transparent;\n}\n\n.groups:empty,\n.note:empty {\n  display: none;\n}\n\n.entry {\n  min-height: 26px;\n  max-width: 100%;\n  padding: 0 4px;\n  gap: 4px;\n  font-weight: 400;\n  outline-offset: -2px;\n}\n\n.entry:not([aria-pressed="true"]) {\n  border-color: transparent;\n}\n\n.entry bdi {\n  padding: 0 4px 2px;\n  border-radius: 3px;\n  overflow: hidden;\n  color: var(--gm-text);\n  text-overflow: ellipsis;\n  white-space: nowrap;\n}\n\n.entry[aria-expanded]::after {\n  content: "\u25B8" / "";\n}\n\n.entry[aria-expanded="true"]::after {\n  content: "\u25BE" / "";\n}\n\n.close {\n  padding: 0 9px;\n  border-color: transparent;\n  font-size: 20px;\n  line-height: 1;\n}\n\n.note {\n  margin: 0;\n  font-size: var(--gm-small);\n}\n\n.job {\n  flex: 1 1 220px;\n  justify-content: end;\n  min-width: 0;\n  color: var(--gm-muted);\n  font-size: 13px;\n}\n\nprogress {\n  width: 90px;\n  accent-color: var(--gm-accent);\n}\n\n@media (width < 600px) {\n  :host {\n    inset: auto 0 0;\n  }\n\n  .modes {\n    margin-inline-end: auto;\n  }\n\n  h2 {\n    font-size: 0;\n    gap: 0;\n  }\n\n  .job {\n    order: 1;\n    flex-basis: 100%;\n    justify-content: space-between;\n  }\n}\n\n@media print {\n  :host {\n    position: static;\n  }\n}\n';

  // src/overlay/article/shading.ts
  var LOOKS = {
    "editor-1": { colour: "255 190 0", depth: 0.26 },
    "editor-2": { colour: "60 140 255", depth: 0.2, line: "dotted" },
    "editor-3": { colour: "20 175 130", depth: 0.2, line: "dashed" },
    "editor-4": { colour: "240 90 160", depth: 0.2, line: "double" },
    "editor-5": { colour: "150 110 255", depth: 0.22, line: "wavy" },
    "editor-6": { colour: "245 115 30", depth: 0.22, line: "solid" },
    others: { colour: "128 134 140", depth: 0.17 },
    "age-1": { colour: "255 110 0", depth: 0.36, line: "solid" },
    "age-2": { colour: "255 140 0", depth: 0.28, line: "dashed" },
    "age-3": { colour: "255 170 0", depth: 0.2, line: "dotted" },
    "age-4": { colour: "255 190 0", depth: 0.13 },
    "age-5": { colour: "128 134 140", depth: 0.12 },
    "long-fight": { colour: "240 60 50", depth: 0.32, line: "wavy" },
    "short-fight": { colour: "245 130 30", depth: 0.26, line: "dashed" },
    chosen: { colour: "255 190 0", depth: 0.28, line: "solid" }
  };
  function lookStyle(look) {
    const { colour, depth, line } = LOOKS[look] ?? {};
    const underline = line ? `text-decoration: underline ${line} rgb(${colour}) 1px; text-underline-offset: 3px;` : "";
    return `background-color: rgb(${colour} / ${depth}); ${underline}`;
  }
  var Shading = class {
    #blocks;
    constructor(blocks, signal) {
      this.#blocks = blocks;
      const rules = Object.keys(LOOKS).map((look) => `::highlight(gistmark-${look}) { ${lookStyle(look)} }`);
      addStyles(document, rules.join("\n"), signal);
      signal.addEventListener("abort", () => this.paint([]));
    }
    /** Replaces all the shading. */
    paint(groups) {
      const byLook = Map.groupBy(groups, ({ look }) => look);
      for (const look of Object.keys(LOOKS)) {
        const highlight = new Highlight();
        for (const span of byLook.get(look)?.flatMap(({ spans }) => spans) ?? []) {
          for (const range of this.#blocks.ranges(span)) highlight.add(range);
        }
        if (highlight.size > 0) CSS.highlights.set(`gistmark-${look}`, highlight);
        else CSS.highlights.delete(`gistmark-${look}`);
      }
    }
  };

  // src/overlay/article/legend.ts
  var MODE_NAMES = {
    author: "articleByAuthor",
    age: "articleByAge",
    dispute: "articleByDispute"
  };
  var Legend = class {
    host;
    #modes = el("div", { class: "modes", role: "group", "aria-label": t("articleShadeBy") });
    #groups = el("div", { class: "groups", role: "group", "aria-label": t("articleLegend"), tabindex: -1 });
    #note = el("p", { class: "note muted" });
    #change;
    /** `controls` stand at the end of the first row. */
    constructor(change, ...controls) {
      this.#change = change;
      const { host, root } = shadowHost(legend_default);
      this.host = host;
      const head = el("div", { class: "head" }, el("h2", {}, logo(), t("articleTitle")), this.#modes, ...controls);
      const attributes = { class: "card", "aria-label": t("articleTitle"), dir: "ltr", lang: t("language") };
      root.append(el("section", attributes, head, this.#groups, this.#note));
    }
    show(state, groups, note2) {
      const mode = (mode2) => {
        const onclick = () => this.#change({ mode: mode2, chosen: null });
        const attributes = { type: "button", class: "button", "data-name": mode2, "aria-pressed": mode2 === state.mode };
        return el("button", { ...attributes, onclick }, t(MODE_NAMES[mode2]));
      };
      replace(this.#modes, ...MODES.map(mode));
      const others = groups.filter(({ look }) => look === "others");
      const listed = groups.filter(({ id, look }) => look !== "others" || id === state.chosen);
      replace(
        this.#groups,
        ...(state.listsAll ? groups.filter(({ look }) => look !== "others") : listed).map(
          (group) => this.#entry(group, state)
        ),
        others.length > 0 && this.#othersEntry(others, state),
        ...state.listsAll ? others.map((group) => this.#entry(group, state)) : []
      );
      this.#note.textContent = note2;
    }
    #entry({ id, label, look, share }, { chosen }) {
      const isChosen = id === chosen;
      const onclick = () => this.#change({ chosen: isChosen ? null : id });
      const attributes = { "data-name": id, "aria-pressed": isChosen, title: t("articleShowOnly"), onclick };
      return entry(attributes, label, isChosen ? "chosen" : look, share);
    }
    #othersEntry(others, { listsAll }) {
      const share = others.reduce((sum, group) => sum + group.share, 0);
      const onclick = () => this.#change({ listsAll: !listsAll });
      const attributes = { "data-name": "others", "aria-expanded": listsAll, onclick };
      return entry(attributes, plural("articleOtherEditors", others.length), "others", share);
    }
  };
  function entry(attributes, label, look, share) {
    return el(
      "button",
      { type: "button", class: "button entry", ...attributes },
      el("bdi", { style: look && lookStyle(look) }, label),
      " ",
      el("span", { class: "muted" }, share < 5e-3 ? `<${percent(0.01)}` : percent(share))
    );
  }

  // src/overlay/article/tooltip.css
  var tooltip_default = ":host {\n  position: fixed;\n  z-index: 1000;\n  pointer-events: none;\n}\n\n.card {\n  padding: 2px 8px;\n  border-radius: var(--gm-radius-small);\n  box-shadow: var(--gm-shadow);\n  font-size: var(--gm-small);\n  white-space: nowrap;\n}\n";

  // src/overlay/article/view.ts
  var LINE_GAP = 3;
  var AuthorsView = class {
    #blocks;
    #card;
    #shading;
    #legend;
    #tooltip = shadowHost(tooltip_default);
    #tip = el("div", { class: "card", "aria-hidden": true });
    #state = { mode: "author", chosen: null, listsAll: false };
    #authors = null;
    #origins = /* @__PURE__ */ new Map();
    #spansByBlock = /* @__PURE__ */ new Map();
    /** Everything is taken out of the page again when the signal aborts. */
    constructor(blocks, card, signal, ...controls) {
      this.#blocks = blocks;
      this.#card = card;
      this.#shading = new Shading(blocks, signal);
      this.#legend = new Legend((change) => this.#change(change), ...controls);
      this.#tooltip.root.append(this.#tip);
      this.#tooltip.host.hidden = true;
      for (const { host } of [this.#legend, this.#tooltip]) {
        document.body.append(host);
        signal.addEventListener("abort", () => host.remove());
      }
      addEventListener("mousemove", (event) => this.#showTooltip(event), { signal, passive: true });
      addEventListener("scroll", () => this.#showTooltip(null), { signal, passive: true });
      addEventListener("click", (event) => this.#openCard(event), { signal });
      this.#draw();
    }
    show(authors) {
      this.#authors = authors;
      this.#origins = originsById(authors);
      this.#spansByBlock = Map.groupBy(authors.spans, ({ block }) => block);
      this.#draw();
    }
    #change(change) {
      this.#state = { ...this.#state, ...change };
      const chosen = this.#draw();
      if (change.chosen) this.#bringIntoView(chosen);
    }
    /** Returns the spans of the chosen group. */
    #draw() {
      const groups = this.#authors ? groupsOf(this.#authors, this.#state.mode) : [];
      const chosen = groups.find(({ id }) => id === this.#state.chosen);
      this.#shading.paint(chosen ? [{ ...chosen, look: "chosen" }] : groups);
      this.#legend.show(this.#state, groups, this.#authors ? note(this.#authors) : "");
      return chosen?.spans ?? [];
    }
    /** Scrolls to the longest of some spans, unless one of them is in sight. */
    #bringIntoView(spans) {
      const foot = this.#legend.host.getBoundingClientRect().top;
      const longestFirst = spans.toSorted((one, other) => other.words - one.words);
      const boxes = longestFirst.flatMap((span) => this.#blocks.boxes(span));
      if (!boxes[0] || boxes.some(({ top, bottom }) => top >= 0 && bottom <= foot)) return;
      scrollBy({ top: boxes[0].top - foot / 3 });
    }
    #spanAt({ target, clientX, clientY }) {
      if (!(target instanceof Element)) return null;
      for (const block of this.#blocks.blocksOf(target)) {
        for (const span of this.#spansByBlock.get(block) ?? []) {
          const box = this.#blocks.boxes(span).find(
            ({ left, right, top, bottom }) => left <= clientX && clientX <= right && top - LINE_GAP <= clientY && clientY <= bottom + LINE_GAP
          );
          if (box) return { span, box };
        }
      }
      return null;
    }
    #showTooltip(event) {
      const found = event && event.buttons === 0 && !isOnControl(event) ? this.#spanAt(event) : null;
      const { host } = this.#tooltip;
      host.hidden = !found;
      if (!found || !event) return;
      this.#tip.textContent = inBrief(this.#origins.get(found.span.revision ?? 0));
      const left = Math.min(event.clientX, document.documentElement.clientWidth - host.offsetWidth);
      host.style.cssText = `left: ${left}px; top: ${found.box.top - host.offsetHeight - 4}px`;
    }
    #openCard(event) {
      const found = getSelection()?.isCollapsed !== false && !isOnControl(event) && this.#spanAt(event);
      if (!found) return;
      this.#showTooltip(null);
      this.#card.open(found.box, this.#blocks.textOf(found.span));
      const origin = this.#origins.get(found.span.revision ?? 0);
      if (origin) this.#card.showOrigin(origin, found.span.turns, this.#authors?.complete ?? false);
      else this.#card.say(t("articleFromTemplate"));
    }
  };
  function isOnControl({ target }) {
    return target instanceof Element && target.closest("a[href], button, summary, [role=button], [tabindex='0']") !== null;
  }
  function inBrief(origin) {
    if (!origin) return t("articleTemplateTip");
    const { certainty, user, earliest, time } = origin;
    return certainty === "sure" ? `${editorName(user)} \xB7 ${date(time)}` : dateRange(earliest ?? time, time);
  }
  function note({ spans }) {
    const unmatched = wordsIn(spans.filter(({ revision }) => revision === null)) / wordsIn(spans);
    return unmatched >= 5e-3 ? t("articleNoteWithShare", percent(unmatched)) : t("articleNote");
  }

  // src/overlay/article/report.ts
  var HEADINGS = ["h2", "h2", "h3", "h4", "h5", "h6"];
  function drawBlock({ text, heading, field }) {
    return el(HEADINGS[heading - 1] ?? "p", { dir: "auto", "data-field": field }, text);
  }
  function drawReport({ title, index_url, blocks, authors }, main2) {
    const article = el("article");
    for (const block of blocks) article.append(drawBlock(block));
    main2.append(el("h1", { dir: "auto" }, title), el("p", { class: "about" }, t("articleReportAbout")), article);
    addStyles(document, report_default);
    const { signal } = new AbortController();
    const card = new AuthorCard(new Revisions(index_url), signal);
    new AuthorsView(new TextBlocks(article), card, signal).show(authors);
  }
  var main = document.getElementById("gistmark-report");
  if (main) drawReport(JSON.parse(document.getElementById("gistmark-data")?.textContent ?? ""), main);
})();
