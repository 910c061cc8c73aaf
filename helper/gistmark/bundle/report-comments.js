/* Generated from extension/src/overlay/comments/report.ts by `npm run build`. Do not edit. */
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
  function link(url2, attributes = {}, ...children) {
    const address = url2 && URL.canParse(url2, document.baseURI) ? new URL(url2, document.baseURI) : null;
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
    changesReportTitle: {
      message: "What changed in $1"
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
    changesOneEdit: { message: "Gistmark sums up diffs that span several edits of one page." },
    changesDone: {
      message: "The changes are listed."
    },
    changesReview: {
      message: "Worth a look"
    },
    changesReviewHint: {
      message: "Changes that still stand, of kinds where a mistake is easy to miss. Many are sound."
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
    changesReformatted_one: {
      message: "links or formatting changed in $1 line"
    },
    changesReformatted_other: {
      message: "links or formatting changed in $1 lines"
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
    showRefined: {
      message: "Show refined picks"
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
    themesLegend: {
      message: "Themes, with their share of the comments read"
    },
    themeRest: {
      message: "Other"
    },
    themesFurther: {
      message: "+$1 more"
    },
    themesFewer: {
      message: "Fewer"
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
    speaksForItself: {
      message: "No other comment says quite this."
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
    askedTimes_one: {
      message: "asked once"
    },
    askedTimes_other: {
      message: "asked $1 times"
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
      message: "Refining the picks\u2026"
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
      message: "These words are gone, but the same phrase stands at another place."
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
    helperNotRegisteredMend: {
      message: "Gistmark does its work in a small program on this computer, which this browser does not know yet. Run this in a terminal:"
    },
    helperCannotStart: {
      message: "The helper cannot start"
    },
    helperCannotStartMend: {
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
    helperVersionsDifferMend: {
      message: "This extension is version $1, and the helper is not. Run this, then press Reload on the browser\u2019s extensions page:"
    },
    helperModelMissing: {
      message: "The language model is missing"
    },
    helperModelMissingMend: {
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
  var shortCount = (amount) => shortCounts().format(amount);
  var percent = (share) => percents().format(share);
  var UNITS = Object.entries({ year: 31557600, month: 2629800, day: 86400, hour: 3600, minute: 60 }).map(
    ([unit, seconds]) => ({ seconds, format: unitFormat(unit) })
  );
  var SECOND = { seconds: 1, format: unitFormat("second") };
  function unitFormat(unit) {
    return lazy(() => new Intl.NumberFormat(language(), { style: "unit", unit, unitDisplay: "long" }));
  }

  // src/overlay/comments/view.ts
  var ICONS = {
    chevron: "M4 6l4 4 4-4",
    close: "M4 4l8 8M12 4l-8 8",
    copy: "M5.5 5.5h8v8h-8zM10.5 3.5v-1h-8v8h1",
    like: "M2 7.5h2.5v6H2zM4.5 7.5l3-5.5c1.2 0 1.8.8 1.6 2L8.7 6.5H14l-1.5 7h-8",
    reply: "M4 3v6h9M10 6l3 3-3 3"
  };
  function icon(name) {
    return svg(
      "svg",
      { class: `icon ${name}`, viewBox: "0 0 16 16", "aria-hidden": true },
      svg("path", { d: ICONS[name] })
    );
  }
  function button(name, attributes, ...children) {
    return el("button", { type: "button", "data-name": name, ...attributes }, ...children);
  }
  function toggle(view, name) {
    if (!view.unfolded.delete(name)) view.unfolded.add(name);
    view.redraw();
  }
  function unfolding(view, name) {
    return { "aria-expanded": view.unfolded.has(name), onclick: () => toggle(view, name) };
  }
  function unfolder(view, name, attributes, ...children) {
    return button(name, { ...unfolding(view, name), ...attributes }, ...children);
  }
  function tool(name, label, picture, attributes) {
    return button(name, { class: "tool", "aria-label": label, title: label, ...attributes }, icon(picture));
  }
  function opener(view, name, label) {
    return tool(name, label, "chevron", unfolding(view, name));
  }
  function replace(region, ...children) {
    const focused = region.getRootNode().activeElement;
    const hadFocus = region.contains(focused);
    fill(region, ...children);
    if (!hadFocus) return;
    const name = CSS.escape(focused?.getAttribute("data-name") ?? "");
    const successor = region.querySelector(`[data-name="${name}"]`) ?? region.closest("[tabindex]");
    successor?.focus({ preventScroll: true });
  }

  // src/overlay/comments/digest.ts
  var CONFIRMATION_MS = 2e3;
  function copyByCommand(text) {
    function supply(event) {
      event.clipboardData?.setData("text/plain", text);
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    addEventListener("copy", supply, { capture: true });
    const copied = document.execCommand("copy");
    removeEventListener("copy", supply, { capture: true });
    return copied;
  }
  async function copy(text) {
    try {
      await navigator.clipboard.writeText(text);
      return true;
    } catch {
      return copyByCommand(text);
    }
  }
  function drawCopyDigest(digest, picks) {
    const label = el("span", { "aria-live": "polite" }, t("copyDigest"));
    async function onclick() {
      const markdown = [digest.text.head, ...picks.map((pick) => digest.text.quotes[pick.id])].join("\n\n");
      label.textContent = t(await copy(markdown) ? "digestCopied" : "digestNotCopied");
      setTimeout(() => label.replaceChildren(t("copyDigest")), CONFIRMATION_MS);
    }
    return button("digest", { class: "button quiet", onclick }, icon("copy"), label);
  }

  // src/overlay/comments/entries.css
  var entries_default = '/* Picks, questions, and the comments quoted under them. */\n\n.entry {\n  display: grid;\n  grid-template-columns: auto minmax(0, 1fr) auto;\n  align-items: start;\n  gap: 0 12px;\n  padding: 7px 10px 7px 16px;\n  outline-offset: -2px;\n}\n\n.entry + .entry {\n  border-top: 1px solid var(--gm-border);\n}\n\n.pick:not(.open):hover {\n  background: var(--gm-raised);\n}\n\n/* Shows which picks a refinement has brought. */\n.pick.new {\n  animation: arrive 1.6s ease-out;\n}\n\n@keyframes arrive {\n  from {\n    background: var(--gm-accent-soft);\n  }\n}\n\n.rank,\n.pill {\n  display: grid;\n  place-items: center;\n  min-width: 24px;\n  height: 24px;\n  border: 1.5px solid var(--gm-accent);\n  border-radius: 12px;\n  background: var(--gm-accent);\n  color: var(--gm-on-accent);\n  font-size: var(--gm-small);\n  font-weight: 700;\n  line-height: 1;\n}\n\n.rank.absent {\n  background: none;\n  color: var(--gm-accent);\n}\n\n.pill {\n  min-width: 36px;\n  padding-inline: 5px;\n  border-color: transparent;\n  background: var(--gm-accent-soft);\n  color: var(--gm-accent);\n}\n\n.moment .pill {\n  min-width: 56px;\n}\n\n.gist {\n  cursor: pointer;\n}\n\n.tools {\n  display: flex;\n  margin-top: -2px;\n}\n\n.text {\n  overflow-wrap: anywhere;\n}\n\n.open .text,\n.quote:not(.cut) .text {\n  white-space: pre-line;\n}\n\n.excerpt,\n.cut .text {\n  display: -webkit-box;\n  overflow: hidden;\n  -webkit-box-orient: vertical;\n  -webkit-line-clamp: 3;\n}\n\n.after-more::before,\n.before-more::after {\n  color: var(--gm-muted);\n}\n\n.after-more::before {\n  content: "\u2026\\a0";\n}\n\n.before-more::after {\n  content: "\\a0\u2026";\n}\n\nmark {\n  background: none;\n  color: inherit;\n  font-weight: 600;\n}\n\n.parent {\n  display: flex;\n  gap: 5px;\n  color: var(--gm-muted);\n  font-size: var(--gm-small);\n}\n\n.parent > span {\n  overflow: hidden;\n  text-overflow: ellipsis;\n  white-space: nowrap;\n}\n\n.parent-text {\n  flex: 1;\n  min-width: 30%;\n  font-style: italic;\n}\n\n.open .parent {\n  flex-wrap: wrap;\n  margin-bottom: 6px;\n}\n\n.open .parent-text {\n  flex-basis: 100%;\n  padding-inline-start: 21px;\n  overflow-wrap: anywhere;\n  white-space: normal;\n}\n\n.byline {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: baseline;\n  gap: 0 12px;\n  margin-top: 2px;\n  color: var(--gm-muted);\n  font-size: var(--gm-small);\n}\n\n.author {\n  max-width: 100%;\n  overflow: hidden;\n  font-weight: 600;\n  text-overflow: ellipsis;\n  white-space: nowrap;\n}\n\n.likes .icon {\n  width: 13px;\n  height: 13px;\n  margin-inline-end: 3px;\n  vertical-align: -2px;\n}\n\n.tag {\n  padding-inline: 6px;\n  border-radius: 9px;\n  background: var(--gm-accent-soft);\n  color: var(--gm-accent);\n}\n\n.tag.unanswered {\n  background: var(--gm-extinct-soft);\n  color: var(--gm-extinct);\n}\n\n.details {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  grid-column: 2 / -1;\n  gap: 6px;\n  margin-block: 8px 4px;\n  padding: 10px 12px;\n  border-radius: var(--gm-radius-small);\n  background: var(--gm-raised);\n  font-size: 13px;\n}\n\n.quote {\n  padding-inline-start: 10px;\n  border-inline-start: 2px solid var(--gm-border);\n}\n\n.quote + .quote,\n.quotes > button {\n  margin-top: 8px;\n}\n\n@container (width < 560px) {\n  .entry {\n    column-gap: 8px;\n    padding-inline: 12px 4px;\n  }\n\n  .tools {\n    flex-direction: column;\n  }\n\n  .details {\n    grid-column: 1 / -1;\n    margin-inline-end: 8px;\n  }\n}\n';

  // src/overlay/comments/header.ts
  function sampleSize(read, stated) {
    return stated === null ? plural("readComments", read) : plural("readSomeOf", Math.max(stated, read), read);
  }
  var Header = class {
    element;
    sample = el("span", { class: "sample" });
    activity = el("span", { class: "activity" });
    commands = el("div", { class: "commands" });
    progress = el("div", { class: "progress", hidden: true });
    notice = el("p", { class: "notice", role: "status" });
    offered = [];
    constructor(...tools) {
      const title2 = el("h2", {}, logo(), t("panelTitle"));
      const status = el("p", { class: "status" }, this.sample, " ", this.activity);
      const row = el("div", { class: "heading" }, title2, status, this.commands, ...tools);
      this.element = el("div", { class: "header" }, this.progress, row, this.notice);
    }
    showSample(summary) {
      this.sample.textContent = summary ? sampleSize(summary.total, summary.stated_total) : "";
    }
    showStatus({ activity = "", done, notice = "", failed = false, commands = [] }) {
      this.activity.textContent = activity;
      this.progress.hidden = !activity;
      this.progress.style.width = `${100 * Math.min(done ?? 1, 1)}%`;
      this.progress.classList.toggle("unmeasured", done === void 0);
      if (this.notice.textContent !== notice) this.notice.textContent = notice;
      this.notice.classList.toggle("failed", failed);
      this.showCommands(commands);
    }
    showCommands(commands) {
      const labels = (list) => list.map(({ label }) => label).join();
      const unchanged = labels(commands) === labels(this.offered);
      this.offered = commands;
      if (unchanged) return;
      const buttons = commands.map(({ label }, place) => {
        const onclick = (event) => event.isTrusted && this.offered[place]?.run();
        return button(`command:${place}`, { class: "button", onclick }, label);
      });
      replace(this.commands, ...buttons);
    }
  };

  // src/overlay/comments/timestamps.ts
  var TIMESTAMP = /(?<![\d:])((?:\d{1,2}:[0-5]\d|\d{1,3}):[0-5]\d)(?!:?\d|\s?[ap]\.?m\b)/i;
  var VIDEO_ADDRESS = /^https:\/\/(www\.|m\.)?(youtube\.com|youtu\.be)\//;
  function videoAddress({ summary }) {
    return summary.url && VIDEO_ADDRESS.test(summary.url) ? summary.url : null;
  }
  function secondsOf(timestamp) {
    return timestamp.split(":").reduce((seconds, part) => seconds * 60 + Number(part), 0);
  }
  function timestampOf(seconds) {
    const clock = new Date(seconds * 1e3).toISOString().slice("1970-01-01T".length, -".000Z".length);
    return clock.replace(/^(00:)?0?/, "");
  }
  function timeLink(view, timestamp, name) {
    const video = videoAddress(view);
    if (!video) return timestamp;
    const seconds = secondsOf(timestamp);
    const address = new URL(video);
    address.searchParams.set("t", `${seconds}s`);
    const onclick = (event) => {
      const inNewTab = event.ctrlKey || event.metaKey || event.shiftKey;
      if (!inNewTab && view.page?.seek?.(seconds)) event.preventDefault();
    };
    const attributes = {
      class: "timestamp",
      "data-name": `${name}@${seconds}`,
      title: t("playFrom", timestamp),
      onclick
    };
    return link(address.href, attributes, timestamp);
  }
  function withTimestamps(view, text, name) {
    return text.split(TIMESTAMP).map((part, index) => index % 2 ? timeLink(view, part, name) : part);
  }

  // src/overlay/comments/quotes.ts
  var FIRST_QUOTES = 5;
  var FURTHER_QUOTES = 20;
  var LONG_QUOTE = 280;
  function drawLikes({ likes }) {
    if (!likes) return null;
    const label = plural("commentLikes", likes);
    return el(
      "span",
      { class: "likes", role: "img", "aria-label": label, title: label },
      icon("like"),
      shortCount(likes)
    );
  }
  function drawAuthor({
    author,
    by_creator
  }) {
    if (!author) return null;
    return el("bdi", { class: "author" }, by_creator ? t("creatorName", author) : author);
  }
  function drawPermalink(view, { permalink }, name) {
    const permalinked = link(permalink, { "data-name": `link:${name}`, target: view.page && "_blank" }, t("permalink"));
    return permalinked.hasAttribute("href") && permalinked;
  }
  function drawWayTo(view, comment, name) {
    if (!view.page?.has(comment.id)) return drawPermalink(view, comment, name);
    const onclick = () => view.page?.reveal(comment.id);
    return button(`go:${name}`, { class: "inline", onclick }, t("showInThread"));
  }
  function drawText(view, text, name) {
    return el("p", { class: "text", dir: "auto" }, ...withTimestamps(view, text, name));
  }
  function drawQuote(view, comment, list) {
    const name = `${list}:${comment.id}`;
    const isLong = comment.text.length > LONG_QUOTE;
    const isWhole = view.unfolded.has(name);
    return el(
      "li",
      { class: isLong && !isWhole ? "quote cut" : "quote" },
      drawText(view, comment.text, name),
      el(
        "div",
        { class: "byline" },
        drawAuthor(comment),
        drawLikes(comment),
        isLong && unfolder(view, name, { class: "inline" }, t(isWhole ? "quoteLess" : "quoteMore")),
        drawWayTo(view, comment, name)
      )
    );
  }
  function drawQuotes(view, ids, list) {
    let shown = FIRST_QUOTES;
    while (view.unfolded.has(`${list}:beyond:${shown}`)) shown += FURTHER_QUOTES;
    const comments = ids.slice(0, shown).flatMap((id) => view.comments.get(id) ?? []);
    const further = Math.min(ids.length - shown, FURTHER_QUOTES);
    const onclick = () => toggle(view, `${list}:beyond:${shown}`);
    return el(
      "div",
      { class: "quotes" },
      el("ul", {}, ...comments.map((comment) => drawQuote(view, comment, list))),
      further > 0 && button(`further:${list}`, { class: "inline", onclick }, t("quotesFurther", further))
    );
  }
  function drawMostLiked(view) {
    const comment = view.summary.most_liked;
    if (!comment) return null;
    const name = "most-liked";
    return el(
      "div",
      { class: view.unfolded.has(name) ? "most-liked open" : "most-liked" },
      el("span", { class: "caption" }, t("mostLiked")),
      drawText(view, comment.text, name),
      el("span", { class: "byline" }, drawLikes(comment), drawWayTo(view, comment, name)),
      opener(view, name, t("mostLikedWhole"))
    );
  }

  // src/overlay/comments/moments.ts
  function drawMoment(view, { seconds, label, members }) {
    const name = `moment:${seconds}`;
    const timestamp = timestampOf(seconds);
    return el(
      "li",
      { class: "entry moment" },
      el("span", { class: "pill" }, ...withTimestamps(view, timestamp, name)),
      el(
        "div",
        {},
        label && el("p", { class: "text", dir: "auto" }, label),
        el("div", { class: "byline" }, plural("momentMentions", members.length))
      ),
      opener(view, name, t("openMoment", timestamp)),
      view.unfolded.has(name) && el("div", { class: "details" }, drawQuotes(view, members, name))
    );
  }
  function drawMoments(view) {
    return el("ul", { class: "entries" }, ...view.summary.moments.map((moment) => drawMoment(view, moment)));
  }

  // src/overlay/comments/panel.css
  var panel_default = `/* The panel's frame: header, tabs and the lines below the list. */

:host {
  display: flow-root;
  clear: both;
  grid-column: 1 / -1;
}

/* The page's rules reach the host and are inherited from it, so the text is set again here. */
.panel {
  container-type: inline-size;
  position: relative;
  max-width: 1100px;
  margin-block: 12px 20px;
  overflow: clip;
  color: var(--gm-text);
  font: 400 14px / 1.45 var(--gm-font);
  letter-spacing: normal;
  text-align: start;
  text-transform: none;
}

/* With no thread to stand above, it floats in a corner. */
:host([data-floating]) .panel {
  position: fixed;
  z-index: 2147483647;
  inset: auto 16px 16px auto;
  width: min(400px, 100vw - 32px);
  max-height: calc(100vh - 96px);
  margin: 0;
  overflow: auto;
  box-shadow: var(--gm-shadow);
}

.panel:focus,
.body:focus {
  outline: none;
}

h2,
p,
ol,
ul {
  margin: 0;
  padding: 0;
  list-style: none;
}

.icon {
  flex: none;
  width: 16px;
  height: 16px;
  fill: none;
  stroke: currentcolor;
  stroke-width: 1.4;
  stroke-linecap: round;
  stroke-linejoin: round;
}

.tool {
  display: grid;
  flex: none;
  place-items: center;
  width: 28px;
  height: 28px;
  border-radius: var(--gm-radius-small);
  color: var(--gm-muted);
}

.tool:hover {
  background: var(--gm-hover);
  color: var(--gm-text);
}

[aria-expanded="true"] > .chevron {
  rotate: 180deg;
}

.inline,
a {
  color: var(--gm-accent);
  text-decoration: none;
}

.inline:hover,
a:hover,
.text a {
  text-decoration: underline;
}

.caption {
  color: var(--gm-muted);
  font-size: var(--gm-small);
  font-weight: 600;
}

.heading {
  display: flex;
  align-items: center;
  gap: 4px 12px;
  min-height: 46px;
  padding: 8px 10px 8px 16px;
}

h2 {
  display: flex;
  flex: none;
  align-items: center;
  gap: 8px;
  font-size: 15px;
  font-weight: 650;
}

.status {
  flex: 1;
  color: var(--gm-muted);
  font-size: 13px;
  font-variant-numeric: tabular-nums;
  /* Two lines are as high as a button, so a change of words moves nothing. */
  line-height: 15px;
}

.sample:not(:empty) + .activity:not(:empty)::before {
  content: "\xB7 ";
}

.commands {
  display: flex;
  gap: 6px;
  white-space: nowrap;
}

.empty [data-name="fold"],
:host([data-floating]) [data-name="fold"],
:host(:not([data-floating])) [data-name="close"] {
  display: none;
}

.progress {
  position: absolute;
  height: 2px;
  background: var(--gm-accent);
  transition: width 0.3s;
}

.progress.unmeasured {
  animation: pulse 1s ease-in-out infinite alternate;
}

@keyframes pulse {
  from {
    opacity: 0.15;
  }
}

.notice:not(:empty) {
  margin: 0 16px 12px;
  padding: 8px 12px;
  border-radius: var(--gm-radius-small);
  background: var(--gm-raised);
  font-size: 13px;
  overflow-wrap: anywhere;
}

.notice.failed {
  background: var(--gm-danger-soft);
  color: var(--gm-danger);
}

.tabs {
  display: flex;
  flex-wrap: wrap-reverse;
  align-items: center;
  gap: 0 16px;
  padding-inline: 16px 8px;
  border-bottom: 1px solid var(--gm-border);
}

.tab {
  min-height: 36px;
  margin-bottom: -1px;
  border-bottom: 2px solid transparent;
  color: var(--gm-muted);
  font-size: 13px;
  font-weight: 600;
}

.tab:hover,
.tab[aria-pressed="true"] {
  color: var(--gm-text);
}

.tab[aria-pressed="true"] {
  border-bottom-color: var(--gm-accent);
}

.tab .muted {
  font-weight: 400;
}

.offer {
  margin-inline: auto -8px;
}

.offer .button {
  min-height: 26px;
  padding-block: 0;
}

.nothing {
  padding: 16px;
  color: var(--gm-muted);
}

.most-liked {
  display: flex;
  align-items: baseline;
  gap: 0 12px;
  padding: 2px 10px 2px 16px;
  border-top: 1px solid var(--gm-border);
  font-size: 13px;
}

.most-liked > .caption,
.most-liked > .byline {
  flex: none;
}

.most-liked .text {
  flex: 1;
  min-width: 0;
  padding-block: 4px;
}

.most-liked:not(.open) .text {
  overflow: hidden;
  text-overflow: ellipsis;
  white-space: nowrap;
}

.most-liked .tool {
  align-self: start;
}

.footer {
  display: flex;
  flex-wrap: wrap;
  justify-content: space-between;
  gap: 0 16px;
  padding: 5px 16px;
  border-top: 1px solid var(--gm-border);
  background: var(--gm-raised);
  color: var(--gm-muted);
  font-size: var(--gm-small);
}

@container (width < 560px) {
  .heading {
    display: grid;
    grid-template-columns: 1fr auto;
  }

  .heading > .tool {
    grid-area: 1 / 2;
    justify-self: end;
  }

  .commands {
    min-height: 30px;
  }

  .empty .status,
  .empty .commands:empty {
    display: none;
  }

  .tabs {
    column-gap: 12px;
  }

  .most-liked {
    flex-wrap: wrap;
  }

  .most-liked > .caption {
    flex: 1;
  }

  .most-liked .text {
    flex-basis: 100%;
    order: 1;
    padding-top: 0;
  }
}

/* Beside the title, where its coming pushes nothing down. */
@container (350px <= width < 560px) {
  .offer .button {
    position: absolute;
    inset-block-start: 9px;
    inset-inline-end: 46px;
  }
}
`;

  // src/overlay/comments/themes.ts
  var COLOURS = 6;
  function bySize({ summary }) {
    const named = summary.themes.filter((theme) => theme.label && !theme.rest);
    return named.toSorted((a, b) => b.members.length - a.members.length);
  }
  function colourOf(view, theme) {
    if (theme.rest) return "--colour: var(--gm-border)";
    const place = bySize(view).indexOf(theme) + 1;
    return place <= COLOURS ? `--colour: var(--gm-series-${place})` : "--colour: var(--gm-border-strong)";
  }
  function labelOf(theme) {
    return theme.rest ? t("themeRest") : theme.label;
  }
  function drawName(view, theme) {
    return el("span", { class: "theme", style: colourOf(view, theme) }, el("bdi", {}, labelOf(theme)));
  }
  function shareOf({ summary }, theme) {
    const share = theme.members.length / summary.total;
    return share < 5e-3 ? `<${percent(0.01)}` : percent(share);
  }
  function drawThemeName(view, id) {
    const theme = bySize(view).find((theme2) => theme2.id === id);
    return theme && drawName(view, theme);
  }
  function drawSegment(view, theme) {
    return el("span", {
      style: `${colourOf(view, theme)}; width: ${100 * theme.members.length / view.summary.total}%`,
      title: `${labelOf(theme)} ${shareOf(view, theme)}`,
      onclick: () => toggle(view, `theme:${theme.id}`)
    });
  }
  function drawLegendEntry(view, theme) {
    const title2 = plural("themeMembers", theme.members.length);
    const share = el("span", { class: "muted" }, shareOf(view, theme));
    return el("li", {}, unfolder(view, `theme:${theme.id}`, { title: title2 }, drawName(view, theme), " ", share));
  }
  function drawMembers(view, theme) {
    return el(
      "div",
      { class: "details" },
      el("p", { class: "caption" }, drawName(view, theme), " \xB7 ", plural("themeMembers", theme.members.length)),
      drawQuotes(view, theme.members, `theme:${theme.id}`)
    );
  }
  function drawThemes(view) {
    const themes = [...bySize(view), ...view.summary.themes.filter((theme) => theme.rest)];
    if (themes.length < 2) return null;
    const isOpen = (theme) => view.unfolded.has(`theme:${theme.id}`);
    const listsAll = view.unfolded.has("small-themes");
    const listed = themes.filter((theme, place) => listsAll || place < COLOURS || theme.rest || isOpen(theme));
    const unlisted = themes.length - listed.length;
    const folderLabel = listsAll ? t("themesFewer") : t("themesFurther", unlisted);
    return el(
      "div",
      { class: "themes" },
      el("div", { class: "bar", "aria-hidden": true }, ...themes.map((theme) => drawSegment(view, theme))),
      el(
        "ul",
        { class: "legend", "aria-label": t("themesLegend") },
        ...listed.map((theme) => drawLegendEntry(view, theme)),
        (listsAll || unlisted > 0) && el("li", {}, unfolder(view, "small-themes", { class: "muted" }, folderLabel))
      ),
      ...themes.filter(isOpen).map((theme) => drawMembers(view, theme))
    );
  }

  // src/overlay/comments/picks.ts
  var REASONS = {
    informative: "reasonInformative",
    representative: "reasonRepresentative",
    echoed: "reasonEchoed",
    minority: "reasonMinority",
    liked: "reasonLiked",
    question: "reasonQuestion",
    ranked: "reasonRanked"
  };
  function pickName(pick) {
    return `pick:${pick.id}`;
  }
  function drawParent(parent) {
    return el(
      "p",
      { class: "parent" },
      icon("reply"),
      el("span", {}, parent.author ? t("inReplyToAuthor", parent.author) : t("inReplyTo")),
      el("span", { class: "parent-text", dir: "auto" }, parent.text)
    );
  }
  function drawPickText(view, pick, whole) {
    const linked = (text2) => withTimestamps(view, text2, pickName(pick));
    const start = pick.text.indexOf(pick.sentence);
    const before = pick.text.slice(0, start).trimStart();
    const after = pick.text.slice(start + pick.sentence.length).trimEnd();
    const text = el("p", { class: "text", dir: "auto" });
    if (start < 0 || !(before || after)) {
      fill(text, ...linked(pick.text));
    } else if (whole) {
      fill(text, ...linked(before), el("mark", {}, ...linked(pick.sentence)), ...linked(after));
    } else {
      fill(text, ...linked(pick.sentence));
      text.classList.toggle("after-more", Boolean(before));
      text.classList.toggle("before-more", Boolean(after));
    }
    text.classList.toggle("excerpt", !whole);
    return text;
  }
  function drawDetails(view, pick) {
    const reasons = pick.reasons.map((reason) => t(REASONS[reason])).join(" ");
    const similar = pick.speaks_for.length;
    return el(
      "div",
      { class: "details" },
      reasons && el("p", { class: "why" }, el("span", { class: "caption" }, t("whyChosen")), " ", reasons),
      el("p", { class: "caption" }, similar > 0 ? plural("speaksForThese", similar) : t("speaksForItself")),
      similar > 0 && drawQuotes(view, pick.speaks_for, pickName(pick))
    );
  }
  function drawRank(view, { pick, rank }) {
    if (!view.page?.has(pick.id)) return el("span", { class: view.page ? "rank absent" : "rank" }, String(rank));
    const label = t("goToPick", rank);
    const onclick = () => view.page?.reveal(pick.id);
    return button(`go:${pickName(pick)}`, { class: "rank", "aria-label": label, title: label, onclick }, String(rank));
  }
  function drawPick(view, listing) {
    const { pick, rank, whole, dismiss } = listing;
    const name = pickName(pick);
    const isOpen = view.unfolded.has(name);
    function onclick(event) {
      const isOnControl = event.target.closest("a, button");
      if (isOnControl || String(getSelection())) return;
      if (view.page?.has(pick.id)) view.page.reveal(pick.id);
      else toggle(view, name);
    }
    const byline = el(
      "div",
      { class: "byline" },
      drawAuthor(pick),
      drawLikes(pick),
      pick.speaks_for.length > 0 && el("span", {}, plural("speaksFor", pick.speaks_for.length)),
      pick.reasons.includes("minority") && el("span", { class: "tag" }, t("minorityView")),
      drawThemeName(view, pick.theme),
      (isOpen || !view.page?.has(pick.id)) && drawPermalink(view, pick, name)
    );
    return el(
      "li",
      { class: isOpen ? "entry pick open" : "entry pick", "data-id": pick.id, tabindex: -1 },
      drawRank(view, listing),
      el(
        "div",
        { class: "gist", onclick },
        pick.parent && drawParent(pick.parent),
        drawPickText(view, pick, whole || isOpen),
        byline
      ),
      el(
        "div",
        { class: "tools" },
        opener(view, name, t("openPick", rank)),
        // Named by rank, so that the keyboard lands on the pick that moves up.
        tool(`dismiss:${rank}`, t("dismissPick", rank), "close", { onclick: dismiss })
      ),
      isOpen && drawDetails(view, pick)
    );
  }

  // src/overlay/comments/questions.ts
  function drawAnswered({ answered }) {
    if (answered === null) return null;
    return el("span", { class: answered ? "tag" : "tag unanswered" }, t(answered ? "answered" : "unanswered"));
  }
  function drawQuestion(view, question) {
    const name = `question:${question.id}`;
    const comment = view.comments.get(question.id) ?? question;
    const askers = [.../* @__PURE__ */ new Set([question.id, ...question.members])];
    const isOpen = view.unfolded.has(name);
    const text = drawText(view, question.text, name);
    text.classList.add("excerpt");
    return el(
      "li",
      { class: "entry question" },
      el("span", { class: "pill", "aria-hidden": true }, `${count(askers.length)}\xD7`),
      el(
        "div",
        {},
        text,
        el(
          "div",
          { class: "byline" },
          drawAuthor(comment),
          drawLikes(comment),
          el("span", {}, plural("askedTimes", askers.length)),
          drawAnswered(question),
          drawWayTo(view, comment, name)
        )
      ),
      opener(view, name, t("openQuestion")),
      isOpen && el("div", { class: "details" }, drawQuotes(view, askers, name))
    );
  }
  function drawQuestions(view) {
    const { questions } = view.summary;
    if (questions.length === 0) return el("p", { class: "nothing" }, t("noQuestions"));
    return el("ul", { class: "entries" }, ...questions.map((question) => drawQuestion(view, question)));
  }

  // src/overlay/comments/themes.css
  var themes_default = '/* The bar of themes and its legend. */\n\n.themes {\n  padding: 0 16px 2px;\n}\n\n.bar {\n  display: flex;\n  height: 8px;\n  overflow: hidden;\n  border-radius: 4px;\n  background: var(--gm-hover);\n}\n\n.bar > span {\n  border-inline-end: 2px solid var(--gm-surface);\n  background: var(--colour);\n  cursor: pointer;\n}\n\n.bar > span,\n.theme::before {\n  forced-color-adjust: none;\n  print-color-adjust: exact;\n}\n\n.legend {\n  display: flex;\n  flex-wrap: wrap;\n  margin: 4px -6px 0;\n  font-size: var(--gm-small);\n}\n\n.legend button {\n  min-height: 24px;\n  padding-inline: 6px;\n  border-radius: var(--gm-radius-small);\n}\n\n.legend button:hover,\n.legend [aria-expanded="true"] {\n  background: var(--gm-hover);\n}\n\n.theme::before {\n  content: "";\n  display: inline-block;\n  width: 8px;\n  height: 8px;\n  margin-inline-end: 5px;\n  border-radius: 50%;\n  background: var(--colour);\n}\n';

  // src/overlay/comments/panel.ts
  var Panel = class {
    host;
    header;
    /** Called after each redraw, as the picks on show may have changed. */
    onRedraw = () => {
    };
    /** Called when the reader closes a floating panel. */
    onClose = () => {
    };
    page;
    section;
    body = el("div", { class: "body", tabindex: -1 });
    folder = tool("fold", t("foldPanel"), "chevron", {
      "aria-expanded": true,
      onclick: () => this.fold(!this.body.hidden)
    });
    unfolded = /* @__PURE__ */ new Set();
    dismissed = /* @__PURE__ */ new Set();
    reading = null;
    comments = /* @__PURE__ */ new Map();
    /** Chosen once for each reading: a pick must not shrink as it is read because the page has loaded it. */
    shownWhole = /* @__PURE__ */ new Set();
    acceptRefined = null;
    tab = "picks";
    k;
    constructor(k, page) {
      this.k = k;
      this.page = page;
      this.header = new Header(this.folder, tool("close", t("closePanel"), "close", { onclick: () => this.onClose() }));
      const attributes = { class: "panel card", dir: "auto", lang: t("language"), "aria-label": t("panelName") };
      const keys = { tabindex: -1, onkeydown: keepFromPage, onkeyup: keepFromPage };
      this.section = el("section", { ...attributes, ...keys }, this.header.element, this.body);
      const { host, root } = shadowHost(panel_default + themes_default + entries_default);
      root.append(this.section);
      this.host = host;
    }
    /** The picks on show, best first. */
    get picks() {
      return this.picksOf(this.reading);
    }
    /** Whether the reader has opened or selected any part, or has the keyboard in it. */
    get isInUse() {
      return this.unfolded.size > 0 || this.body.matches(":has(:focus-visible)") || String(getSelection()) !== "";
    }
    get isPointedAt() {
      return this.body.matches(":hover");
    }
    hasSamePicks(reading) {
      const ids = (picks) => picks.map(({ id }) => id).join();
      return ids(this.picksOf(reading)) === ids(this.picks);
    }
    show(reading) {
      const earlier = this.picks.map(({ id }) => id);
      const absent = reading?.summary.picks.filter(({ id }) => this.page && !this.page.has(id)) ?? [];
      const staysWhole = this.hasSamePicks(reading) ? this.picks.filter(({ id }) => this.shownWhole.has(id)) : [];
      this.shownWhole = new Set([...absent, ...staysWhole].map(({ id }) => id));
      this.comments = new Map(reading?.comments.map((comment) => [comment.id, comment]));
      this.reading = reading;
      if (this.tab === "moments" && !reading?.summary.moments.length) this.tab = "picks";
      this.header.showSample(reading?.summary ?? null);
      this.acceptRefined = null;
      this.redraw();
      for (const entry of this.body.querySelectorAll(".pick")) {
        entry.classList.toggle("new", earlier.length > 0 && !earlier.includes(entry.dataset.id ?? ""));
      }
    }
    /** Lets the reader choose the moment for a newer reading. */
    offerRefined(newer, accept) {
      this.header.showSample(newer.summary);
      this.acceptRefined = accept;
      this.body.querySelector(".offer:empty")?.replaceWith(this.drawOffer());
    }
    setK(k) {
      this.k = k;
      this.redraw();
    }
    /** Brings a pick into view in the panel itself, or with null the whole panel. */
    focus(id) {
      this.fold(false);
      this.showTab("picks");
      const entry = this.body.querySelector(`.pick[data-id="${CSS.escape(id ?? "")}"]`) ?? this.section;
      entry.scrollIntoView({ block: "center", behavior: "instant" });
      entry.focus({ preventScroll: true });
    }
    redraw() {
      this.section.classList.toggle("empty", !this.reading);
      replace(this.body, ...this.reading ? this.drawBody(this.reading) : []);
      this.onRedraw();
    }
    picksOf(reading) {
      return reading?.summary.picks.filter(({ id }) => !this.dismissed.has(id)).slice(0, this.k) ?? [];
    }
    drawBody({ summary, digest }) {
      const { comments, page, unfolded } = this;
      const view = { summary, comments, page, unfolded, redraw: () => this.redraw() };
      const tabs = el(
        "div",
        { class: "tabs" },
        this.drawTab("picks", t("tabPicks"), this.picks.length),
        this.drawTab("questions", t("tabQuestions"), summary.questions.length),
        summary.moments.length > 0 && this.drawTab("moments", t("tabMoments"), summary.moments.length),
        this.drawOffer(),
        drawCopyDigest(digest, this.picks)
      );
      return [drawThemes(view), tabs, this.drawList(view), drawMostLiked(view), this.drawFooter(view)];
    }
    drawOffer() {
      const onclick = this.acceptRefined;
      const accept = onclick && button("refined", { class: "button primary", onclick }, t("showRefined"));
      return el("div", { class: "offer" }, accept);
    }
    drawList(view) {
      if (this.tab === "questions") return drawQuestions(view);
      return this.tab === "moments" ? drawMoments(view) : this.drawPicks(view);
    }
    drawPicks(view) {
      const entries = this.picks.map((pick, place) => {
        const dismiss = () => {
          this.dismissed.add(pick.id);
          this.redraw();
        };
        return drawPick(view, { pick, rank: place + 1, whole: this.shownWhole.has(pick.id), dismiss });
      });
      if (entries.length > 0) return el("ol", { class: "entries" }, ...entries);
      return el("p", { class: "nothing" }, t(view.summary.picks.length > 0 ? "allDismissed" : "noPicks"));
    }
    drawTab(tab, label, size) {
      const attributes = { class: "tab", "aria-pressed": this.tab === tab, onclick: () => this.showTab(tab) };
      return button(`tab:${tab}`, attributes, label, " ", el("span", { class: "muted" }, count(size)));
    }
    showTab(tab) {
      this.tab = tab;
      this.redraw();
    }
    drawFooter({ summary }) {
      const engine = t(summary.engine === "encoder" ? "engineEncoder" : "engineWords");
      const restore = () => {
        this.dismissed.clear();
        this.redraw();
      };
      return el(
        "p",
        { class: "footer" },
        el("span", {}, plural("pickedFrom", summary.total, engine, summary.method)),
        this.dismissed.size > 0 && button("restore", { class: "inline", onclick: restore }, t("restoreDismissed", this.dismissed.size))
      );
    }
    fold(folded) {
      this.body.hidden = folded;
      this.folder.ariaExpanded = String(!folded);
    }
  };
  function keepFromPage(event) {
    if (event.key === " " || event.key === "Enter") event.stopPropagation();
  }

  // src/overlay/comments/report.ts
  var data = JSON.parse(document.getElementById("gistmark-data")?.textContent ?? "");
  var panel = new Panel(data.k, null);
  panel.show(data);
  var { title, url } = data.summary;
  var heading = el(
    "h1",
    { dir: "auto", style: "margin: 0; font-size: 22px; line-height: 1.3; overflow-wrap: anywhere" },
    link(url, { style: "color: inherit" }, title || t("untitledThread"))
  );
  document.getElementById("gistmark-report")?.append(heading, panel.host);
})();
