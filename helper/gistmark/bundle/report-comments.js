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
    reply: "M4 3v6h9M10 6l3 3-3 3",
    search: "M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM10.4 10.4l3.1 3.1"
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
  function onFirstClick(act) {
    return (event) => event.detail <= 1 && act(event);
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
  function copyByCommand(content) {
    function supply(event) {
      for (const [type, text] of content) event.clipboardData?.setData(type, text);
      event.preventDefault();
      event.stopImmediatePropagation();
    }
    addEventListener("copy", supply, { capture: true });
    const copied = document.execCommand("copy");
    removeEventListener("copy", supply, { capture: true });
    return copied;
  }
  async function copy(content) {
    try {
      const blobs = content.map(([type, text]) => [type, new Blob([text], { type })]);
      await navigator.clipboard.write([new ClipboardItem(Object.fromEntries(blobs))]);
      return true;
    } catch {
      return copyByCommand(content);
    }
  }
  function drawCopyDigest(digest, picks) {
    const label = el("span", { class: "wide-only", "aria-live": "polite" }, t("copyDigest"));
    const joined = ({ head, quotes }) => [head, ...picks.map(({ id }) => quotes[id])].join("\n\n");
    async function onclick() {
      const isCopied = await copy([
        ["text/html", joined(digest.html)],
        ["text/plain", joined(digest.text)]
      ]);
      label.textContent = t(isCopied ? "digestCopied" : "digestNotCopied");
      label.className = "";
      setTimeout(() => Object.assign(label, { textContent: t("copyDigest"), className: "wide-only" }), CONFIRMATION_MS);
    }
    return button("digest", { class: "button quiet", title: t("copyDigest"), onclick }, icon("copy"), label);
  }

  // src/overlay/comments/entries.css
  var entries_default = '/* Picks, questions, and the comments quoted under them. */\n\n.entry {\n  display: grid;\n  grid-template-columns: auto minmax(0, 1fr) auto;\n  align-items: start;\n  gap: 0 12px;\n  padding: 6px 10px 6px 16px;\n  outline-offset: -2px;\n}\n\n.entry + .entry {\n  border-top: 1px solid var(--gm-border);\n}\n\n.pick:not(.open):hover {\n  background: var(--gm-raised);\n}\n\n/* Shows which picks a refinement has brought. */\n.pick.new {\n  animation: arrive 1.6s ease-out;\n}\n\n@keyframes arrive {\n  from {\n    background: var(--gm-accent-soft);\n  }\n}\n\n.rank,\n.pill {\n  display: grid;\n  place-items: center;\n  min-width: 24px;\n  height: 24px;\n  border: 1.5px solid var(--gm-accent);\n  border-radius: 12px;\n  background: var(--gm-accent);\n  color: var(--gm-on-accent);\n  font-size: var(--gm-small);\n  font-weight: 700;\n  line-height: 1;\n}\n\n.pill {\n  padding-inline: 5px;\n  border-color: transparent;\n  background: var(--gm-accent-soft);\n  color: var(--gm-accent);\n}\n\n.moment .pill {\n  min-width: 56px;\n}\n\n.gist {\n  cursor: pointer;\n}\n\n.tools {\n  display: flex;\n  margin-top: -2px;\n}\n\n.text {\n  line-height: 1.36;\n  overflow-wrap: anywhere;\n}\n\n.text:not(.cut) > * {\n  white-space: pre-line;\n}\n\n.text blockquote {\n  padding-inline-start: 8px;\n  border-inline-start: 3px solid var(--gm-border-strong);\n  color: var(--gm-muted);\n  font-style: italic;\n}\n\n.text > * + * {\n  margin-top: 4px;\n}\n\n.cut > * {\n  display: -webkit-box;\n  overflow: hidden;\n  -webkit-box-orient: vertical;\n  -webkit-line-clamp: 3;\n}\n\n.pick .cut > * {\n  -webkit-line-clamp: 2;\n}\n\n.cut > blockquote:not(:only-child),\n.one-line .text.cut > * {\n  -webkit-line-clamp: 1;\n}\n\n.one-line blockquote:not(:only-child) {\n  display: none;\n}\n\n.withheld {\n  color: var(--gm-muted);\n  font-style: italic;\n}\n\n.after-more > p::before {\n  content: "\u2026\\a0";\n  color: var(--gm-muted);\n}\n\n.before-more > p::after {\n  content: "\\a0\u2026";\n  color: var(--gm-muted);\n}\n\nmark {\n  background: none;\n  color: inherit;\n  font-weight: 600;\n}\n\n.parent {\n  display: flex;\n  align-items: center;\n  gap: 5px;\n  color: var(--gm-muted);\n  font-size: var(--gm-small);\n}\n\n.parent > span {\n  overflow: hidden;\n  text-overflow: ellipsis;\n  white-space: nowrap;\n}\n\n.parent .text {\n  flex: 1;\n  min-width: 30%;\n}\n\n.parent:not(.one-line) {\n  flex-wrap: wrap;\n  margin-bottom: 6px;\n}\n\n.parent:not(.one-line) .text {\n  flex-basis: 100%;\n  padding-inline-start: 21px;\n}\n\n.byline {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: baseline;\n  gap: 0 12px;\n  margin-top: 2px;\n  color: var(--gm-muted);\n  font-size: var(--gm-small);\n}\n\n.author {\n  max-width: 100%;\n  overflow: hidden;\n  font-weight: 600;\n  text-overflow: ellipsis;\n  white-space: nowrap;\n}\n\n.likes .icon {\n  width: 13px;\n  height: 13px;\n  margin-inline-end: 3px;\n  vertical-align: -2px;\n}\n\n.tag {\n  padding-inline: 6px;\n  border-radius: 9px;\n  background: var(--gm-accent-soft);\n  color: var(--gm-accent);\n}\n\n.tag.unanswered {\n  background: var(--gm-hover);\n  color: var(--gm-muted);\n}\n\n.details {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  grid-column: 2 / -1;\n  gap: 6px;\n  margin-block: 8px 4px;\n  padding: 10px 12px;\n  border-radius: var(--gm-radius-small);\n  background: var(--gm-raised);\n  font-size: 13px;\n}\n\n.details:empty {\n  display: none;\n}\n\n.quote + .quote {\n  margin-top: 7px;\n  padding-top: 7px;\n  border-top: 1px solid var(--gm-border);\n}\n\n.quotes > button {\n  margin-top: 8px;\n}\n\n/* It looks like a pick that is highlighted in the page. */\n.whole-comment {\n  margin-top: 22px;\n  padding: 12px 14px;\n  border: 2px solid var(--gm-series-1);\n  border-radius: var(--gm-radius-small);\n  background: color-mix(in srgb, var(--gm-accent-soft) 50%, var(--gm-surface));\n}\n\n.whole-comment > .rank {\n  position: absolute;\n  inset-block-start: -13px;\n  inset-inline-start: 10px;\n}\n\n.whole-heading {\n  display: flex;\n  flex-wrap: wrap;\n  justify-content: space-between;\n  gap: 0 12px;\n  margin-block: 2px 6px;\n  font-size: var(--gm-small);\n}\n\n.whole-comment .details {\n  background: var(--gm-surface);\n}\n\n@container (width < 560px) {\n  .entry {\n    column-gap: 8px;\n    padding-inline: 12px 4px;\n  }\n\n  .tools {\n    flex-direction: column;\n  }\n\n  .pick .cut > * {\n    -webkit-line-clamp: 4;\n  }\n\n  .entry .details {\n    grid-column: 1 / -1;\n    margin-inline-end: 8px;\n  }\n}\n';

  // src/overlay/comments/header.ts
  function sampleSize(read, stated) {
    return stated === null ? plural("readComments", read) : plural("readSomeOf", Math.max(stated, read), read);
  }
  var Header = class {
    element;
    sample = el("span", { class: "sample" });
    activity = el("span", { class: "activity" });
    update = el("div", { class: "update" });
    commands = el("div", { class: "commands" });
    progress = el("div", { class: "progress", hidden: true });
    notice = el("p", { class: "notice", role: "status" });
    offered = [];
    constructor(...tools) {
      const title2 = el("h2", {}, logo(), t("panelTitle"));
      const status = el("p", { class: "status" }, this.sample, " ", this.activity);
      const row = el("div", { class: "heading" }, title2, status, this.update, this.commands, ...tools);
      this.element = el("div", { class: "header" }, this.progress, row, this.notice);
    }
    showSample(summary) {
      this.sample.textContent = summary ? sampleSize(summary.total, summary.stated_total) : "";
    }
    /** Offers a newer reading behind a button. Null removes the button. */
    offerUpdate(accept) {
      if (accept && this.update.hasChildNodes()) return;
      replace(
        this.update,
        accept && button("update", { class: "button primary", onclick: onFirstClick(accept) }, t("showUpdate"))
      );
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
        const onclick = onFirstClick((event) => event.isTrusted && this.offered[place]?.run());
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

  // src/overlay/comments/comment-text.ts
  var QUOTED = /^(?:[ \t]*>)+ ?/;
  var SPACED_LETTER = String.raw`[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}]`;
  var LEAD_IN = 60;
  function blocksOf(text) {
    const blocks = [];
    for (const line of text.split("\n")) {
      const isQuotation = QUOTED.test(line);
      const words = line.replace(QUOTED, "");
      const last = blocks.at(-1);
      if (last?.isQuotation === isQuotation) last.text += `
${words}`;
      else blocks.push({ text: words, isQuotation });
    }
    return blocks.map((block) => ({ ...block, text: block.text.trim() })).filter((block) => block.text);
  }
  function excerptOf(blocks, marked) {
    const found = marked && blocks.find(({ text }) => marked.test(text));
    if (!found) return blocks.slice(0, blocks[0]?.isQuotation ? 2 : 1);
    const at = found.text.search(marked);
    const start = at > LEAD_IN ? Math.min(found.text.indexOf(" ", at - LEAD_IN) + 1 || at, at) : 0;
    return [{ ...found, text: (start > 0 ? "\u2026 " : "") + found.text.slice(start) }];
  }
  function patternOf(phrases) {
    const patterns = phrases.filter(Boolean).map((phrase) => {
      const escaped = phrase.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
      return new RegExp(`^${SPACED_LETTER}`, "u").test(phrase) ? `(?<!${SPACED_LETTER})${escaped}` : escaped;
    });
    return patterns.length > 0 ? new RegExp(`(${patterns.join("|")})`, "iu") : void 0;
  }
  function drawText(view, text, name, { cut, marked } = {}) {
    if (!text) return el("p", { class: "text withheld" }, t("withheld"));
    function drawWords(words) {
      return (marked ? words.split(marked) : [words]).flatMap((part, index) => {
        const linked = withTimestamps(view, part, name);
        return index % 2 ? el("mark", {}, ...linked) : linked;
      });
    }
    const blocks = cut ? excerptOf(blocksOf(text), marked) : blocksOf(text);
    return el(
      "div",
      { class: cut ? "text cut" : "text" },
      ...blocks.map((block) => el(block.isQuotation ? "blockquote" : "p", { dir: "auto" }, ...drawWords(block.text)))
    );
  }

  // src/overlay/comments/quotes.ts
  var FIRST_QUOTES = 5;
  var FURTHER_QUOTES = 20;
  var LONG_QUOTE = 280;
  var LONG_QUOTE_LINES = 6;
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
  function drawAuthor(view, { id, author }) {
    if (!author) return null;
    return el("bdi", { class: "author" }, view.comments.get(id)?.by_creator ? t("creatorName", author) : author);
  }
  function isOnAnotherPage(view, { id, permalink }) {
    if (!view.page || !permalink || videoAddress(view) || view.page.has(id)) return false;
    return permalink.split("#")[0] !== location.href.split("#")[0];
  }
  function drawPermalink(view, comment, name) {
    const attributes = { "data-name": `link:${name}`, target: view.page && "_blank" };
    const drawn = link(comment.permalink, attributes, t(isOnAnotherPage(view, comment) ? "onAnotherPage" : "permalink"));
    return drawn.hasAttribute("href") && drawn;
  }
  function drawWayTo(view, comment, name) {
    if (!view.page) return drawPermalink(view, comment, name);
    const onclick = () => view.page?.reveal(comment.id);
    return button(`go:${name}`, { class: "inline", onclick }, t("showInThread"));
  }
  function drawQuote(view, comment, list, marked) {
    const name = `${list}:${comment.id}`;
    const isLong = comment.text.length > LONG_QUOTE || comment.text.split("\n").length > LONG_QUOTE_LINES;
    const isWhole = view.unfolded.has(name);
    return el(
      "li",
      { class: "quote" },
      drawText(view, comment.text, name, { cut: isLong && !isWhole, marked }),
      el(
        "div",
        { class: "byline" },
        drawAuthor(view, comment),
        drawLikes(comment),
        isLong && unfolder(view, name, { class: "inline" }, t(isWhole ? "quoteLess" : "quoteMore")),
        drawWayTo(view, comment, name)
      )
    );
  }
  function drawQuotes(view, ids, list, marked) {
    let shown = FIRST_QUOTES;
    while (view.unfolded.has(`${list}:beyond:${shown}`)) shown += FURTHER_QUOTES;
    const comments = ids.slice(0, shown).flatMap((id) => view.comments.get(id) ?? []);
    const further = Math.min(ids.length - shown, FURTHER_QUOTES);
    const onclick = () => toggle(view, `${list}:beyond:${shown}`);
    return el(
      "div",
      { class: "quotes" },
      el("ul", {}, ...comments.map((comment) => drawQuote(view, comment, list, marked))),
      further > 0 && button(`further:${list}`, { class: "inline", onclick }, t("quotesFurther", further))
    );
  }
  function drawParent(view, parent, name, isWhole) {
    return el(
      "div",
      { class: isWhole ? "parent" : "parent one-line" },
      icon("reply"),
      el("span", {}, parent.author ? t("inReplyToAuthor", parent.author) : t("inReplyTo")),
      drawText(view, parent.text, `parent:${name}`, { cut: !isWhole })
    );
  }
  function drawMostLiked(view) {
    const comment = view.summary.most_liked;
    if (!comment) return null;
    const name = "most-liked";
    const isOpen = view.unfolded.has(name);
    return el(
      "div",
      { class: isOpen ? "most-liked" : "most-liked one-line" },
      el("span", { class: "caption" }, t("mostLiked")),
      drawText(view, comment.text, name, { cut: !isOpen }),
      el(
        "span",
        { class: "byline" },
        isOpen && drawAuthor(view, comment),
        drawLikes(comment),
        drawWayTo(view, comment, name)
      ),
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
        el(
          "div",
          { class: "byline" },
          unfolder(
            view,
            name,
            { class: "inline", "data-name": `naming:${name}` },
            plural("momentMentions", members.length)
          )
        )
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

/* A page's own rules for its divs would otherwise win. */
:host {
  display: flow-root !important;
  position: static !important;
  float: none !important;
  clear: both !important;
  grid-column: 1 / -1 !important;
  width: auto !important;
  height: auto !important;
  max-height: none !important;
  overflow: visible !important;
}

/* The page's rules reach the host and are inherited from it, so the text is set again here. */
.frame {
  max-width: 1100px;
  margin-block: 12px 20px;
  color: var(--gm-text);
  font: 400 14px / 1.45 var(--gm-font);
  letter-spacing: normal;
  text-align: start;
  text-indent: 0;
  text-transform: none;
  white-space: normal;
}

.panel,
.whole-comment {
  container-type: inline-size;
  position: relative;
}

.panel {
  overflow: clip;
}

/* With no thread to stand above, it floats in a corner. */
:host([data-floating]) .frame {
  position: fixed;
  z-index: 2147483647;
  inset: auto 16px 16px auto;
  width: min(400px, 100vw - 32px);
  max-height: calc(100vh - 96px);
  margin: 0;
  overflow: auto;
  border-radius: var(--gm-radius);
  background: var(--gm-surface);
  box-shadow: var(--gm-shadow);
}

[tabindex="-1"]:focus {
  outline: none;
}

h2,
h3,
blockquote,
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

h3 {
  font-size: 13px;
  font-weight: 650;
}

.status {
  flex: 1;
  color: var(--gm-muted);
  font-size: 13px;
  font-variant-numeric: tabular-nums;
  /* Two lines are as high as a button, so changing the text does not shift the layout. */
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

.update:empty,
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
  display: flex;
  align-items: center;
  gap: 4px;
  min-width: 24px;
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

[data-name="digest"] {
  margin-inline-start: auto;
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

.warning {
  flex-basis: 100%;
  overflow-wrap: anywhere;
}

@container (width < 560px) {
  .heading {
    display: grid;
    grid-template: "title update tool" 30px "status commands commands" / minmax(0, 1fr) auto 28px;
    gap: 4px;
    padding-inline: 12px 4px;
  }

  h2 {
    grid-area: title;
    white-space: nowrap;
  }

  .update {
    grid-area: update;
    justify-self: end;
  }

  .heading > .tool {
    grid-area: tool;
    justify-self: end;
  }

  .status {
    grid-area: status;
  }

  .commands {
    grid-area: commands;
    justify-self: end;
    min-height: 30px;
    padding-inline-end: 6px;
  }

  /* Screen readers still say it. */
  .wide-only {
    position: absolute;
    width: 1px;
    overflow: hidden;
    clip-path: inset(50%);
    white-space: nowrap;
  }

  .empty .status,
  .empty .commands:empty {
    display: none;
  }

  .tabs {
    column-gap: 12px;
    padding-inline: 12px 2px;
  }

  .most-liked {
    flex-wrap: wrap;
    padding-inline: 12px 4px;
  }

  .footer {
    padding-inline: 12px;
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
`;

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
  function drawPickText(view, pick, isWhole) {
    const { text, sentence } = pick;
    const isAll = text.trim() === sentence;
    if (isWhole) return drawText(view, text, pickName(pick), { marked: patternOf(isAll ? [] : [sentence]) });
    const drawn = drawText(view, sentence || text, pickName(pick), { cut: true });
    drawn.classList.toggle("after-more", !text.trimStart().startsWith(sentence));
    drawn.classList.toggle("before-more", !text.trimEnd().endsWith(sentence));
    return drawn;
  }
  function drawReason(caption, ...words) {
    return el("p", { class: "why" }, el("span", { class: "caption" }, t(caption)), " ", ...words);
  }
  function drawDetails(view, pick) {
    const reasons = pick.reasons.map((reason) => t(REASONS[reason])).join(" ");
    const theme = view.summary.themes.find(({ id, rest }) => id === pick.theme && !rest);
    const similar = pick.speaks_for.length;
    return el(
      "div",
      { class: "details" },
      reasons && drawReason("whyChosen", reasons),
      theme?.label && drawReason(theme.lead ? "pickPoint" : "pickTheme", el("bdi", {}, theme.label)),
      similar > 0 && el("p", { class: "caption" }, plural("speaksForThese", similar)),
      similar > 0 && drawQuotes(view, pick.speaks_for, pickName(pick))
    );
  }
  function drawRank(view, { pick, rank }) {
    if (!view.page) return el("span", { class: "rank" }, String(rank));
    const label = t("goToPick", rank);
    const onclick = () => view.page?.reveal(pick.id);
    return button(`go:${pickName(pick)}`, { class: "rank", "aria-label": label, title: label, onclick }, String(rank));
  }
  function drawPick(view, ranked) {
    const { pick, rank, dismiss } = ranked;
    const name = pickName(pick);
    const isOpen = view.unfolded.has(name);
    function onclick(event) {
      const isOnControl = event.target.closest("a, button");
      if (isOnControl || String(getSelection())) return;
      if (view.page) view.page.reveal(pick.id);
      else toggle(view, name);
    }
    const similar = pick.speaks_for.length;
    const byline = el(
      "div",
      { class: "byline" },
      drawAuthor(view, pick),
      drawLikes(pick),
      similar > 0 && unfolder(view, name, { class: "inline", "data-name": `similar:${name}` }, plural("speaksFor", similar)),
      pick.reasons.includes("minority") && el("span", { class: "tag" }, t("minorityView")),
      (isOpen || !view.page || isOnAnotherPage(view, pick)) && drawPermalink(view, pick, name)
    );
    return el(
      "li",
      { class: isOpen ? "entry pick open" : "entry pick", "data-id": pick.id },
      drawRank(view, ranked),
      el(
        "div",
        { class: "gist", onclick },
        pick.parent && drawParent(view, pick.parent, name, isOpen),
        drawPickText(view, pick, isOpen),
        byline
      ),
      el(
        "div",
        { class: "tools" },
        opener(view, name, t("openPick", rank)),
        // Named by rank, so that after a dismissal the focus lands on the pick that moves up.
        tool(`dismiss:${rank}`, t("dismissPick", rank), "close", { onclick: onFirstClick(dismiss) })
      ),
      isOpen && drawDetails(view, pick)
    );
  }

  // src/overlay/comments/points.css
  var points_default = '/* "What people say". */\n\n.points {\n  --row: 43px;\n  padding: 0 10px 6px;\n  border-bottom: 1px solid var(--gm-border);\n}\n\n.points-heading {\n  display: flex;\n  align-items: center;\n  justify-content: space-between;\n  min-height: 24px;\n  padding-inline: 6px;\n  font-size: 13px;\n}\n\n/* Faint bars are placeholders for the points that are still to come. */\n.points > ul {\n  min-height: calc(var(--room) * var(--row));\n  background:\n    linear-gradient(transparent 8px, var(--gm-raised) 0 calc(100% - 8px), transparent 0) 6px 0 / calc(100% - 12px)\n    var(--row) repeat-y;\n}\n\n.points > ul > li {\n  background: var(--gm-surface);\n}\n\n.points li:has(> .point) + li:has(> .point) {\n  box-shadow: 0 -1px var(--gm-hover);\n}\n\n.point {\n  display: grid;\n  grid-template: "size label kind likes chevron" / 124px minmax(0, 1fr) auto 48px 16px;\n  align-items: center;\n  gap: 0 10px;\n  width: 100%;\n  min-height: var(--row);\n  padding: 1px 6px;\n  border-radius: var(--gm-radius-small);\n  outline-offset: -2px;\n}\n\n.point:hover,\n.rest button:hover,\n.rest [aria-expanded="true"] {\n  background: var(--gm-raised);\n}\n\n.point .label {\n  grid-area: label;\n  line-height: 18px;\n  overflow-wrap: anywhere;\n}\n\n.point[aria-expanded="false"] .label {\n  display: -webkit-box;\n  overflow: hidden;\n  -webkit-box-orient: vertical;\n  -webkit-line-clamp: 2;\n}\n\n.point .size {\n  grid-area: size;\n  padding-bottom: 6px;\n  background:\n    linear-gradient(var(--gm-series-1) 0 0) left bottom / max(var(--share), 3px) 4px no-repeat,\n    linear-gradient(var(--gm-hover) 0 0) left bottom / 100% 4px no-repeat;\n  font-size: var(--gm-small);\n  font-weight: 600;\n  white-space: nowrap;\n  print-color-adjust: exact;\n}\n\n.point .likes {\n  grid-area: likes;\n  color: var(--gm-muted);\n  font-size: var(--gm-small);\n  white-space: nowrap;\n}\n\n.point .chevron {\n  grid-area: chevron;\n  color: var(--gm-muted);\n}\n\n.kind {\n  grid-area: kind;\n  padding-inline: 7px;\n  border-radius: 9px;\n  background: var(--gm-hover);\n  color: var(--gm-muted);\n  font-size: var(--gm-small);\n}\n\n.kind.problem {\n  background: var(--gm-danger-soft);\n  color: var(--gm-danger);\n}\n\n.kind.request,\n.kind.question {\n  background: var(--gm-surviving-soft);\n  color: var(--gm-surviving);\n}\n\n.kind.praise {\n  background: var(--gm-accent-soft);\n  color: var(--gm-accent);\n}\n\n.kind.joke {\n  background: var(--gm-extinct-soft);\n  color: var(--gm-extinct);\n}\n\n.opposites {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr) auto minmax(0, 1fr);\n  gap: 6px;\n  min-height: calc(2 * var(--row));\n  padding-block: 3px;\n}\n\n.opposites .point {\n  grid-template: "label label label label" 1fr "size kind likes chevron" / minmax(0, 124px) auto 1fr 16px;\n  padding: 5px;\n  border: 1px solid var(--gm-border);\n}\n\n.versus {\n  align-self: center;\n  color: var(--gm-muted);\n  font-size: var(--gm-small);\n  font-weight: 600;\n}\n\n.rest {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: center;\n  gap: 0 2px;\n  padding-top: 2px;\n  font-size: var(--gm-small);\n}\n\n.rest > span {\n  padding-inline-start: 6px;\n}\n\n.rest button {\n  min-height: 24px;\n  padding-inline: 6px;\n  border-radius: var(--gm-radius-small);\n  font-weight: 500;\n}\n\n.points .details {\n  margin: 2px 6px 8px;\n}\n\n@container (width < 560px) {\n  .points {\n    --row: 58px;\n    padding-inline: 6px;\n  }\n\n  .point {\n    grid-template: "label label label label" "size kind likes chevron" / 124px auto 1fr 16px;\n    align-content: center;\n    row-gap: 2px;\n    padding-block: 6px;\n  }\n\n  .opposites {\n    gap: 3px;\n  }\n\n  .opposites .point {\n    grid-template: "label label" 1fr "size size" "kind likes" / auto 1fr;\n    align-items: start;\n    gap: 4px 6px;\n  }\n\n  .opposites .point[aria-expanded="false"] .label {\n    -webkit-line-clamp: 4;\n  }\n\n  .opposites .chevron {\n    display: none;\n  }\n}\n';

  // src/overlay/comments/points.ts
  var FIRST_POINTS = 5;
  var COMMENTS_A_POINT = 8;
  var ALL_POINTS = "all-points";
  var KINDS = {
    opinion: "kindOpinion",
    request: "kindRequest",
    problem: "kindProblem",
    question: "kindQuestion",
    joke: "kindJoke",
    praise: "kindPraise"
  };
  var REST_KINDS = {
    praise: "restPraise",
    jokes: "restJokes",
    questions: "restQuestions",
    replies: "restReplies",
    spam: "restSpam",
    other: "restOther"
  };
  function estimate(amount) {
    if (amount < 20) return amount;
    return amount < 100 ? 5 * Math.round(amount / 5) : Number(amount.toPrecision(2));
  }
  function sizeOf(theme) {
    return theme.lead ? theme.people : theme.members.length;
  }
  function pointsOf({ themes }) {
    return themes.filter((theme) => theme.label && !theme.rest).toSorted((a, b) => sizeOf(b) - sizeOf(a));
  }
  function rowsOf(points) {
    return points.flatMap((point, place) => {
      const opposite = points.find(({ id }) => id === point.opposes);
      if (!opposite) return [[point]];
      return points.indexOf(opposite) > place ? [[point, opposite]] : [];
    });
  }
  function firstRows(rows) {
    return rows.filter((_, place) => rows.slice(0, place).flat().length < FIRST_POINTS);
  }
  function firstLabels(summary) {
    return firstRows(rowsOf(pointsOf(summary))).flatMap((row) => row.map(({ label }) => label));
  }
  function nameOf(point) {
    return `point:${point.lead ?? point.label}`;
  }
  function drawPoint(view, point, largest) {
    const size = sizeOf(point);
    const words = point.lead ? t("pointSize", estimate(size)) : plural("themeMembers", size);
    return unfolder(
      view,
      nameOf(point),
      { class: "point" },
      el("span", { class: "label", dir: "auto" }, point.lead ? el("q", {}, point.label) : point.label),
      " ",
      el("span", { class: "size", style: `--share: ${100 * size / largest}%` }, words),
      " ",
      point.kind && el("span", { class: `kind ${point.kind}` }, t(KINDS[point.kind])),
      drawLikes(point),
      icon("chevron")
    );
  }
  function shareOf(part, whole) {
    return part / whole < 5e-3 ? `<${percent(0.01)}` : percent(part / whole);
  }
  function drawMembers(view, name, caption, members) {
    if (!view.unfolded.has(name)) return null;
    return el("div", { class: "details" }, el("p", { class: "caption" }, caption), drawQuotes(view, members, name));
  }
  function drawPointMembers(view, point) {
    const { people, total } = view.summary;
    const size = point.members.length;
    const caption = point.lead ? plural("pointMembers", size, shareOf(point.people, people)) : plural("themeShare", size, shareOf(size, total));
    return drawMembers(view, nameOf(point), caption, point.members);
  }
  function drawRow(view, row, largest) {
    const [first, second] = row.map((point) => drawPoint(view, point, largest));
    const pair = { class: "opposites", role: "group", "aria-label": t("oppositeViews") };
    return el(
      "li",
      {},
      second ? el("div", pair, first, el("span", { class: "versus", title: t("oppositeViews") }, t("versus")), second) : first,
      ...row.map((point) => drawPointMembers(view, point))
    );
  }
  function drawRest(view, { parts, members }) {
    if (parts.length < 2) {
      const words = plural("restComments", members.length);
      return [el("div", { class: "rest" }, unfolder(view, "rest", {}, words)), drawMembers(view, "rest", words, members)];
    }
    const drawPart = ({ kind, members: members2 }) => unfolder(view, `rest:${kind}`, {}, t(REST_KINDS[kind]), " ", el("span", { class: "muted" }, count(members2.length)));
    return [
      el(
        "div",
        { class: "rest" },
        el("span", { class: "muted" }, t("restParts", members.length)),
        ...parts.map(drawPart)
      ),
      ...parts.map(({ kind, members: members2 }) => {
        const words = `${t(REST_KINDS[kind])} \xB7 ${plural("themeMembers", members2.length)}`;
        return drawMembers(view, `rest:${kind}`, words, members2);
      })
    ];
  }
  function drawPoints(view, coming) {
    const { summary } = view;
    const points = pointsOf(summary);
    const room = Math.min(Math.floor(coming / COMMENTS_A_POINT), FIRST_POINTS);
    if (points.length === 0 && room === 0) return null;
    const rows = rowsOf(points);
    const first = firstRows(rows);
    const listsAll = view.unfolded.has(ALL_POINTS);
    const problems = rows.slice(first.length).flat().filter(({ kind }) => kind === "problem").length;
    const showAll = problems > 0 ? plural("pointsAllWithProblems", problems, points.length) : t("pointsAll", points.length);
    const largest = Math.max(...points.map(sizeOf));
    const rest = summary.themes.find((theme) => theme.rest && theme.members.length > 0);
    return el(
      "div",
      { class: "points" },
      el(
        "div",
        { class: "points-heading" },
        el("h3", {}, t(points.some(({ lead }) => !lead) ? "themesTitle" : "pointsTitle")),
        first.length < rows.length && unfolder(view, ALL_POINTS, { class: "inline" }, listsAll ? t("pointsFewer") : showAll)
      ),
      el("ul", { style: `--room: ${room}` }, ...(listsAll ? rows : first).map((row) => drawRow(view, row, largest))),
      ...rest ? drawRest(view, rest) : []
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
    const asked = askers.length > 1 ? t("askedBy", estimate(askers.length)) : t("askedOnce");
    return el(
      "li",
      { class: "entry question" },
      el("span", { class: "pill", "aria-hidden": true }, "?"),
      el(
        "div",
        {},
        drawText(view, question.text, name, { cut: true }),
        el(
          "div",
          { class: "byline" },
          drawAuthor(view, comment),
          drawLikes(comment),
          unfolder(view, name, { class: "inline", "data-name": `askers:${name}` }, asked),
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

  // src/overlay/comments/search/box.ts
  var FILTERS = { creator: "filterCreator", questions: "filterQuestions", timestamps: "filterTimestamps" };
  function phrasesOf(query) {
    return [...query.matchAll(/["“]([^"“”]+)["”]|[^\s"“”]+/g)].map(([word, quoted]) => quoted ?? word);
  }
  var SearchBox = class {
    element;
    searcherFor;
    field = el("input", { class: "field", type: "search", dir: "auto", autocomplete: "off" });
    filters = /* @__PURE__ */ new Map();
    tally = el("p", { class: "caption", role: "status" });
    results = el("div", { class: "results" });
    asked = { query: "", creator: false, questions: false, timestamps: false };
    shown = null;
    found = null;
    /** Made at the first search of a reading. */
    searcher = null;
    running = new AbortController();
    constructor(searcherFor) {
      this.searcherFor = searcherFor;
      this.field.placeholder = t("searchPlaceholder");
      this.field.ariaLabel = t("searchPlaceholder");
      this.field.addEventListener("input", (event) => event.isTrusted && this.ask({ query: this.field.value.trim() }));
      for (const [name, label] of Object.entries(FILTERS)) {
        const onclick = (event) => event.isTrusted && this.ask({ [name]: !this.asked[name] });
        this.filters.set(name, button(name, { class: "button", "aria-pressed": false, onclick }, t(label)));
      }
      const controls = el("div", { class: "search-controls" }, this.field, ...this.filters.values());
      this.element = el("search", { hidden: true }, controls, this.tally, this.results);
    }
    get isInUse() {
      return !this.element.hidden && !this.isBlank;
    }
    /** The empty search readies the index while the reader begins to type. */
    open() {
      this.field.focus({ preventScroll: true });
      this.search();
    }
    show(reading, view) {
      const isNew = this.shown?.reading !== reading;
      this.shown = { reading, view };
      if (isNew) {
        this.running.abort();
        this.found = this.searcher = null;
        this.filters.get("creator")?.toggleAttribute("hidden", !reading.comments.some((comment) => comment.by_creator));
        this.filters.get("timestamps")?.toggleAttribute("hidden", !videoAddress(view) && !view.summary.moments.length);
        if (this.isInUse) this.search();
      }
      this.draw();
    }
    get isBlank() {
      return !Object.values(this.asked).some(Boolean);
    }
    ask(change) {
      this.asked = { ...this.asked, ...change };
      for (const [name, filter] of this.filters) filter.ariaPressed = String(this.asked[name]);
      this.search();
    }
    async search() {
      if (!this.shown) return;
      this.running.abort();
      this.running = new AbortController();
      const { signal } = this.running;
      const { asked, isBlank } = this;
      this.searcher ??= this.searcherFor(this.shown.reading);
      try {
        for await (const matches of this.searcher(asked, signal)) {
          const found = isBlank ? null : { matches, query: asked.query };
          if (signal.aborted || JSON.stringify(found) === JSON.stringify(this.found)) continue;
          this.found = found;
          this.draw();
        }
      } catch (error) {
        if (signal.aborted) return;
        this.found = null;
        this.draw();
        this.tally.textContent = error.message;
      }
    }
    draw() {
      if (!this.shown) return;
      const { view } = this.shown;
      const { total } = view.summary;
      const matching = this.found?.matches.by_words.length;
      const tally = matching === void 0 ? plural("searchHint", total) : plural("searchMatches", matching, total);
      if (this.tally.textContent !== tally) this.tally.textContent = tally;
      replace(this.results, ...this.drawResults(view));
    }
    drawResults(view) {
      if (!this.found) return [];
      const { matches, query } = this.found;
      const { by_words, by_meaning } = matches;
      return [
        by_words.length > 0 && drawQuotes(view, by_words, `found:${query}`, patternOf(phrasesOf(query))),
        by_meaning.length > 0 && el("p", { class: "caption" }, plural("searchByMeaning", by_meaning.length)),
        by_meaning.length > 0 && drawQuotes(view, by_meaning, `related:${query}`)
      ];
    }
  };

  // src/overlay/comments/search/search.css
  var search_default = "/* The Search tab. */\n\nsearch {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  gap: 8px;\n  /* About as high as five picks, so that the thread below stays put while the reader types. */\n  min-height: 280px;\n  align-content: start;\n  padding: 12px 16px;\n}\n\n.search-controls {\n  display: flex;\n  flex-wrap: wrap;\n  gap: 6px;\n}\n\n.search-controls .field {\n  flex: 1 1 240px;\n  min-width: 0;\n}\n\n.results {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  gap: 8px;\n  font-size: 13px;\n}\n\n.results mark {\n  border-radius: 2px;\n  background: var(--gm-extinct-soft);\n}\n";

  // src/overlay/comments/whole-comment.ts
  function repliesTo(id, comments) {
    const children = Map.groupBy(comments.values(), ({ parent }) => parent);
    const found = /* @__PURE__ */ new Set();
    const waiting = [id];
    for (let next = waiting.pop(); next !== void 0; next = waiting.pop()) {
      if (found.has(next)) continue;
      found.add(next);
      for (const reply of children.get(next)?.toReversed() ?? []) waiting.push(reply.id);
    }
    return [...found].slice(1);
  }
  function drawWholeComment(view, { comment, rank, sentence = "", close }) {
    const name = `whole:${comment.id}`;
    const parent = view.comments.get(comment.parent ?? "");
    const replies = repliesTo(comment.id, view.comments);
    const marked = sentence === comment.text.trim() ? void 0 : patternOf([sentence]);
    return el(
      "article",
      { class: "whole-comment", tabindex: -1, "aria-label": t("wholeComment") },
      rank !== void 0 && el("span", { class: "rank" }, String(rank)),
      el(
        "div",
        { class: "whole-heading" },
        el("span", { class: "muted" }, t("notLoaded")),
        button("close-whole", { class: "inline", onclick: close }, t("backToSummary"))
      ),
      parent && drawParent(view, parent, name, true),
      drawText(view, comment.text, name, { marked }),
      el("div", { class: "byline" }, drawAuthor(view, comment), drawLikes(comment), drawPermalink(view, comment, name)),
      replies.length > 0 && el(
        "div",
        { class: "details" },
        el("p", { class: "caption" }, plural("repliesRead", replies.length)),
        drawQuotes(view, replies, name)
      ),
      comment.all_replies_read === false && el("p", { class: "byline" }, t("repliesUnread"))
    );
  }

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
    search;
    aboveSearch = el("div");
    belowSearch = el("div");
    body;
    /** Under the panel, for a comment that the page has not loaded. */
    headOfThread = el("div", { tabindex: -1 });
    foldButton = tool("fold", t("foldPanel"), "chevron", {
      "aria-expanded": true,
      onclick: () => this.fold(!this.body.hidden)
    });
    unfolded = /* @__PURE__ */ new Set();
    dismissed = /* @__PURE__ */ new Set();
    shown = null;
    coming = 0;
    comments = /* @__PURE__ */ new Map();
    wholeComment = null;
    tab = "picks";
    k;
    constructor(k, page, searcherFor) {
      this.k = k;
      this.page = page;
      this.search = new SearchBox(searcherFor);
      this.body = el("div", { class: "body", tabindex: -1 }, this.aboveSearch, this.search.element, this.belowSearch);
      const close = tool("close", t("closePanel"), "close", { onclick: () => this.onClose() });
      this.header = new Header(this.foldButton, close);
      const attributes = { class: "panel card", tabindex: -1, "aria-label": t("panelName") };
      this.section = el("section", attributes, this.header.element, this.body);
      const keys = { onkeydown: keepFromPage, onkeypress: keepFromPage, onkeyup: keepFromPage };
      const { host, root } = shadowHost(panel_default + points_default + entries_default + search_default);
      root.append(
        el("div", { class: "frame", dir: "auto", lang: t("language"), ...keys }, this.section, this.headOfThread)
      );
      this.host = host;
    }
    /** The reading that every number in the panel comes from. */
    get reading() {
      return this.shown;
    }
    /** The picks on show, best first. */
    get picks() {
      return this.picksOf(this.shown);
    }
    /** Whether the reader has opened, searched or selected anything, or has the keyboard in the panel. */
    get isInUse() {
      const isOpened = this.body.matches(":has([aria-expanded=true], :focus-visible)") || this.wholeComment !== null;
      return isOpened || this.search.isInUse || String(getSelection()) !== "";
    }
    get isPointedAt() {
      return this.body.matches(":hover");
    }
    /** Whether a reading would show the same points and picks. */
    looksLike(reading) {
      const words = (of) => JSON.stringify([of && firstLabels(of.summary), this.picksOf(of).map(({ sentence }) => sentence)]);
      return words(reading) === words(this.shown);
    }
    /** `coming` is how many comments a later reading is expected to hold, if one is on its way. */
    show(reading, coming = 0) {
      const earlier = this.picks.map(({ id }) => id);
      this.comments = new Map(reading?.comments.map((comment) => [comment.id, comment]));
      this.shown = reading;
      this.coming = coming;
      if (this.tab === "moments" && !reading?.summary.moments.length) this.tab = "picks";
      if (!this.comments.has(this.wholeComment ?? "")) this.wholeComment = null;
      this.header.showSample(reading?.summary ?? null);
      this.header.offerUpdate(null);
      this.redraw();
      for (const entry of this.body.querySelectorAll(".pick")) {
        entry.classList.toggle("new", earlier.length > 0 && !earlier.includes(entry.dataset.id ?? ""));
      }
    }
    setK(k) {
      this.k = k;
      this.redraw();
    }
    /** Takes the reader to the panel. */
    focus() {
      this.fold(false);
      this.goTo(this.section);
    }
    /** Draws a comment at the head of the thread, and takes the reader there. */
    showWhole(id) {
      this.wholeComment = id;
      this.redraw();
      this.goTo(this.headOfThread.querySelector("article") ?? this.section);
    }
    redraw() {
      const { shown: reading, comments, page, unfolded } = this;
      this.section.classList.toggle("empty", !reading);
      this.search.element.hidden = !reading || this.tab !== "search";
      if (reading) {
        const view = { summary: reading.summary, comments, page, unfolded, redraw: () => this.redraw() };
        replace(this.aboveSearch, drawPoints(view, this.coming), this.drawTabs(reading), this.drawList(view));
        this.search.show(reading, view);
        replace(this.belowSearch, drawMostLiked(view), this.drawFooter(view));
        replace(this.headOfThread, this.drawWhole(view));
      } else {
        for (const region of [this.aboveSearch, this.belowSearch, this.headOfThread]) replace(region);
      }
      this.onRedraw();
    }
    goTo(element) {
      this.page?.scrollTo(element);
      element.focus({ preventScroll: true });
    }
    picksOf(reading) {
      return reading?.summary.picks.filter(({ id }) => !this.dismissed.has(id)).slice(0, this.k) ?? [];
    }
    drawTabs({ summary, digest }) {
      const size = (list) => el("span", { class: "muted" }, count(list.length));
      return el(
        "div",
        { class: "tabs" },
        this.drawTab("picks", t("tabPicks"), " ", size(this.picks)),
        this.drawTab("questions", t("tabQuestions"), " ", size(summary.questions)),
        summary.moments.length > 0 && this.drawTab("moments", t("tabMoments"), " ", size(summary.moments)),
        this.drawTab("search", icon("search"), el("span", { class: "wide-only" }, t("tabSearch"))),
        drawCopyDigest(digest, this.picks)
      );
    }
    drawTab(tab, ...label) {
      const onclick = (event) => {
        this.tab = tab;
        this.redraw();
        if (tab === "search" && event.isTrusted) this.search.open();
      };
      return button(`tab:${tab}`, { class: "tab", "aria-pressed": this.tab === tab, onclick }, ...label);
    }
    drawList(view) {
      if (this.tab === "questions") return drawQuestions(view);
      if (this.tab === "moments") return drawMoments(view);
      return this.tab === "picks" && this.drawPicks(view);
    }
    drawPicks(view) {
      const entries = this.picks.map((pick, place) => {
        const dismiss = () => {
          this.dismissed.add(pick.id);
          this.redraw();
        };
        return drawPick(view, { pick, rank: place + 1, dismiss });
      });
      if (entries.length > 0) return el("ol", { class: "entries" }, ...entries);
      return el("p", { class: "nothing" }, t(view.summary.picks.length > 0 ? "allDismissed" : "noPicks"));
    }
    drawWhole(view) {
      const comment = this.comments.get(this.wholeComment ?? "");
      if (!comment) return null;
      const place = this.picks.findIndex(({ id }) => id === comment.id);
      const close = () => {
        this.wholeComment = null;
        this.redraw();
        this.focus();
      };
      const pick = place >= 0 && { rank: place + 1, sentence: this.picks[place]?.sentence };
      return drawWholeComment(view, { comment, close, ...pick });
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
        this.dismissed.size > 0 && button("restore", { class: "inline", onclick: restore }, t("restoreDismissed", this.dismissed.size)),
        ...summary.warnings.map((warning) => el("span", { class: "warning" }, warning))
      );
    }
    fold(folded2) {
      this.body.hidden = folded2;
      this.foldButton.ariaExpanded = String(!folded2);
    }
  };
  function keepFromPage(event) {
    const isTyping = event.target.localName === "input" && event.key !== "Tab";
    if (isTyping || event.key === " " || event.key === "Enter") event.stopPropagation();
  }

  // src/overlay/comments/search/by-words.ts
  function folded(text) {
    return text.normalize("NFKD").replace(/[\u0300-\u036f]/g, "").replace(/[‘’]/g, "'").toLowerCase();
  }
  var WordSearch = class {
    index;
    questions;
    timestamps;
    constructor(comments, marks) {
      const byLikes = comments.toSorted((a, b) => (b.likes ?? 0) - (a.likes ?? 0));
      this.index = byLikes.map((comment) => ({ comment, text: folded(comment.text) }));
      this.questions = new Set(marks?.questions);
      this.timestamps = new Set(marks?.timestamps);
    }
    search({ query, creator, questions, timestamps }) {
      const whole = folded(query);
      const patterns = phrasesOf(whole).map((phrase) => patternOf([phrase]));
      const found = this.index.filter(
        ({ comment: { id, by_creator }, text }) => (!creator || by_creator) && (!questions || this.questions.has(id)) && (!timestamps || this.timestamps.has(id)) && patterns.every((pattern) => pattern?.test(text))
      );
      found.sort((a, b) => Number(b.text.includes(whole)) - Number(a.text.includes(whole)));
      return { by_words: found.map(({ comment }) => comment.id), by_meaning: [] };
    }
  };

  // src/overlay/comments/report.ts
  var data = JSON.parse(
    document.getElementById("gistmark-data")?.textContent ?? ""
  );
  var panel = new Panel(data.k, null, ({ comments }) => {
    const words = new WordSearch(comments, data.marks);
    return async function* (asked) {
      yield words.search(asked);
    };
  });
  panel.show(data);
  var { title, url } = data.summary;
  var heading = el(
    "h1",
    { dir: "auto", style: "margin: 0; font-size: 22px; line-height: 1.3; overflow-wrap: anywhere" },
    link(url, { style: "color: inherit" }, title || t("untitledThread"))
  );
  document.getElementById("gistmark-report")?.append(heading, panel.host);
})();
