/* Generated from extension/src/content/history/main.ts by `npm run build`. Do not edit. */
"use strict";
(() => {
  // src/overlay/changes/changes.css
  var changes_default = `/* A period's changes. Added is blue and removed is yellow, as in the wiki's own diff; signs and lines say it too. */

.changes:empty {
  display: none;
}

.changes :is(h3, h4, p, ul, ol) {
  margin: 0;
  padding: 0;
}

.changes section {
  max-width: 960px;
  margin-top: 14px;
}

.changes header,
.changes .extent,
.changes .credit {
  display: flex;
  flex-wrap: wrap;
  align-items: baseline;
  gap: 2px 12px;
}

.changes h3 {
  font-size: 15px;
}

.changes header p,
.changes .extent,
.changes .also {
  font-size: 13px;
}

.changes h4 {
  margin-block: 10px 2px;
  font-size: 13px;
  text-align: match-parent;
}

.changes .review {
  padding-inline-start: 26px;
}

.changes .review li {
  margin-top: 8px;
}

.changes .review li::marker {
  color: var(--gm-muted);
  font-size: var(--gm-small);
}

.changes ul li {
  display: grid;
  grid-template-columns: 26px minmax(0, 1fr);
  margin-top: 4px;
}

.changes .credit {
  grid-column: 2;
  margin-block: 2px 4px;
  color: var(--gm-muted);
  font-size: var(--gm-small);
}

.changes .sign {
  width: 18px;
  border-radius: 4px;
  background: var(--gm-raised);
  font-weight: 600;
  text-align: center;
}

[data-kind="reworded"] > .sign::before {
  content: "~";
}

[data-kind="added"] > .sign::before {
  content: "+";
}

[data-kind="removed"] > .sign::before {
  content: "\u2212";
}

.changes ins,
.changes [data-kind="added"] > .sign {
  background: var(--gm-surviving-soft);
  color: var(--gm-surviving);
}

.changes del,
.changes [data-kind="removed"] > .sign {
  background: var(--gm-extinct-soft);
  color: var(--gm-extinct);
}

.changes :is(ins, del) {
  padding-inline: 1px;
  border-radius: 3px;
  text-decoration-thickness: 1px;
  text-underline-offset: 3px;
}

.changes del.reference {
  margin-inline-start: 6px;
  font-size: var(--gm-small);
}

.changes .arrow::before {
  content: "\u2192";
  margin-inline: 2px;
  color: var(--gm-muted);
}

.changes .arrow:dir(rtl)::before {
  content: "\u2190";
}

.changes .field-name {
  color: var(--gm-muted);
}

.changes .reason {
  padding: 0 7px;
  border: 1px solid var(--gm-border);
  border-radius: 9px;
  background: var(--gm-raised);
  color: var(--gm-text);
  font-weight: 500;
}

.changes .folded,
.changes .more {
  justify-self: start;
  color: var(--gm-muted);
  text-decoration: underline dotted;
  text-underline-offset: 3px;
}

.changes .also {
  margin-top: 10px;
}

.changes summary {
  padding-block: 3px;
  cursor: pointer;
}
`;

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
  function logo(size2 = 18) {
    const line2 = (y, width) => svg("rect", { x: 8, y, width, height: 2, rx: 1, fill: "#c9efe6" });
    return svg(
      "svg",
      { viewBox: "0 0 32 32", width: size2, height: size2, "aria-hidden": true },
      svg("rect", { width: 32, height: 32, rx: 8, fill: "#0b6e62" }),
      line2(8, 16),
      svg("path", { d: "M6 12h22l-2 8H4z", fill: "#ffd75e" }),
      svg("rect", { x: 8, y: 15, width: 16, height: 2, rx: 1, fill: "#123832" }),
      line2(22, 10)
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
  var changes_default2 = {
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
  var english = lazy(() => ({ ...shell_default, ...comments_default, ...history_default, ...changes_default2, ...article_default }));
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
  var date = (time) => dates().format(new Date(time));
  var UNITS = Object.entries({ year: 31557600, month: 2629800, day: 86400, hour: 3600, minute: 60 }).map(
    ([unit, seconds]) => ({ seconds, format: unitFormat(unit) })
  );
  var SECOND = { seconds: 1, format: unitFormat("second") };
  function unitFormat(unit) {
    return lazy(() => new Intl.NumberFormat(language(), { style: "unit", unit, unitDisplay: "long" }));
  }
  function duration(seconds) {
    const unit = UNITS.find((unit2) => seconds >= unit2.seconds) ?? SECOND;
    return unit.format().format(Math.floor(seconds / unit.seconds));
  }

  // src/overlay/history/filters.ts
  var Filters = class {
    element;
    #on = { surviving: false, extinct: false, significant: false, noBots: false };
    #count = el("span", { class: "muted", role: "status" });
    constructor(onChange) {
      const toggle = (name, words, hint) => {
        const button = el("button", { type: "button", class: `button ${name}`, title: hint }, words);
        button.ariaPressed = "false";
        button.addEventListener("click", () => {
          this.#on[name] = !this.#on[name];
          button.ariaPressed = String(this.#on[name]);
          onChange();
        });
        return button;
      };
      this.element = el(
        "div",
        { class: "filters", role: "group", "aria-label": t("historyFilters") },
        toggle("surviving", t("historySurviving"), t("historySurvivingHint")),
        toggle("extinct", t("historyExtinct"), t("historyExtinctHint")),
        toggle("significant", t("historySignificant"), t("historySignificantHint")),
        toggle("noBots", t("historyNoBots"), t("historyNoBotsHint")),
        this.#count
      );
    }
    /** A row that is not known yet may still be significant, but it has no label of either fate. */
    passes(row) {
      if (this.#on.noBots && row?.bot) return false;
      if (this.#on.significant && row?.significant === false) return false;
      return !this.#byFate || this.labelsAmong(row?.labels ?? []).length > 0;
    }
    labelsAmong(labels) {
      return this.#byFate ? labels.filter(({ fate: fate2 }) => fate2 && this.#on[fate2]) : labels;
    }
    showCount(shown, total) {
      this.#count.textContent = Object.values(this.#on).includes(true) ? t("historyShown", shown, total) : "";
    }
    get #byFate() {
      return this.#on.surviving || this.#on.extinct;
    }
  };

  // src/overlay/history/label.css
  var label_default = `/* A label. Surviving is blue, solid and ticked; extinct is yellow, dashed and daggered.
   Every property that a skin might set on a button is set here, as the rows' labels live in the page itself. */

.gm-label {
  all: unset;
  display: inline-flex;
  gap: 4px;
  box-sizing: border-box;
  min-width: 0;
  max-width: 100%;
  padding: 1px 6px;
  border: 1px dotted var(--gm-border-strong);
  border-radius: 4px;
  background: var(--gm-raised);
  color: var(--gm-text);
  font: 13px / 18px var(--gm-font);
  cursor: pointer;
}

.gm-label:focus-visible,
.gm-more:focus-visible {
  outline: 2px solid var(--gm-accent);
  outline-offset: 0;
}

.gm-label[data-gistmark-fate="surviving"],
.button.surviving[aria-pressed="true"] {
  border: 1px solid color-mix(in srgb, currentcolor 25%, transparent);
  background: var(--gm-surviving-soft);
  color: var(--gm-surviving);
}

.gm-label[data-gistmark-fate="extinct"],
.button.extinct[aria-pressed="true"] {
  border: 1px dashed color-mix(in srgb, currentcolor 55%, transparent);
  background: var(--gm-extinct-soft);
  color: var(--gm-extinct);
}

button.gm-label:hover > span {
  text-decoration: underline;
  text-underline-offset: 2px;
}

.gm-label::before,
.gm-label::after {
  font-weight: 700;
}

.gm-label[data-gistmark-change="added"]::before {
  content: "+" / "";
}

.gm-label[data-gistmark-change="restored"]::before {
  content: "\u21BA" / "";
}

.gm-label[data-gistmark-change="removed"]::before {
  content: "\u2212" / "";
}

.gm-label[data-gistmark-fate="surviving"]::after,
.button.surviving::after {
  content: "\u2713" / "";
}

.gm-label[data-gistmark-fate="extinct"]::after,
.button.extinct::after {
  content: "\u2020" / "";
}

.gm-label b,
.gm-label ins {
  font-weight: 650;
  text-decoration: none;
}

.gm-label del {
  text-decoration: line-through color-mix(in srgb, currentcolor 55%, transparent);
}

.gm-arrow {
  display: inline-block;
  white-space: pre;
}

.gm-arrow:dir(rtl) {
  scale: -1 1;
}

.gm-folded {
  font-style: italic;
}
`;

  // src/overlay/history/label-text.ts
  var LEAD_LENGTH = 24;
  function labelText(label) {
    const { text, replaces, focus } = label;
    if (!replaces) return focus ? marked(text, focus, "b") : [text];
    const [old, now] = [replaces.split(" "), text.split(" ")];
    const before = takeShared(old, now, "shift");
    const after = takeShared(old, now, "pop").reverse();
    return [
      before.length > 0 ? `${before.join(" ")} ` : lead(label),
      el("del", { dir: "auto" }, old.join(" ")),
      el("span", { class: "gm-arrow" }, " \u2192 "),
      el("ins", { dir: "auto" }, now.join(" ")),
      after.length > 0 && ` ${after.join(" ")}`
    ];
  }
  function marked(text, part, tag) {
    const place = text.indexOf(part);
    if (place < 0) return [text];
    return [text.slice(0, place), el(tag, {}, part), text.slice(place + part.length)];
  }
  function takeShared(old, now, take) {
    const edge = take === "shift" ? 0 : -1;
    const shared = [];
    while (old.length > 1 && now.length > 1 && old.at(edge) === now.at(edge)) {
      old[take]();
      shared.push(now[take]() ?? "");
    }
    return shared;
  }
  function lead({ context, text }) {
    if (!context) return "";
    const place = context.indexOf(text);
    if (place < 0) return `${context}: `;
    if (place <= LEAD_LENGTH) return context.slice(0, place);
    const before = context.slice(place - LEAD_LENGTH, place);
    return `\u2026${before.slice(before.trimEnd().indexOf(" ") + 1)}`;
  }

  // src/overlay/history/row-overflow.ts
  var SHOWN = ".gm-label:not(.gm-spare)";
  function fit(lines) {
    for (const line2 of lines) showAll(line2);
    let crowded = lines;
    while (crowded.length > 0) {
      const groups = crowded.flatMap((line2) => fullestGroup(line2) ?? []);
      for (const group of groups) putOneAway(group);
      crowded = groups.flatMap((group) => group.parentElement ?? []);
    }
  }
  function open(line2) {
    line2.classList.add("gm-open");
    showAll(line2);
  }
  function showAll(line2) {
    for (const more of line2.querySelectorAll(".gm-more")) more.remove();
    for (const label of line2.querySelectorAll(".gm-spare")) label.classList.remove("gm-spare");
  }
  function fullestGroup(line2) {
    let fullest;
    let most = 2;
    for (const group of line2.children) {
      const labels = [...group.querySelectorAll(`${SHOWN} > span`)];
      if (labels.length < most || labels.every((label) => label.scrollWidth <= label.clientWidth)) continue;
      [fullest, most] = [group, labels.length];
    }
    return fullest;
  }
  function putOneAway(group) {
    const last = [...group.querySelectorAll(SHOWN)].at(-1);
    last?.classList.add("gm-spare");
    const spare = group.querySelectorAll(".gm-spare").length;
    const onclick = () => {
      if (group.parentElement) open(group.parentElement);
      last?.focus();
    };
    group.querySelector(".gm-more")?.remove();
    last?.after(
      el("button", { type: "button", class: "gm-more", title: t("historyMore"), dir: "ltr", onclick }, `+${spare}`)
    );
  }

  // src/overlay/history/label.ts
  function labelButtons(labels, card) {
    const folded2 = labels.filter((label) => label.folded);
    return labels.flatMap((label) => {
      if (!label.folded) return labelButton(label, card);
      if (label !== folded2[0]) return [];
      return label.text ? foldedButton(label, folded2, card) : foldedLink(label, card.revisions);
    });
  }
  function labelButton(label, card) {
    const button = chip(label, inWords(label), el("span", { dir: "auto" }, ...labelText(label)));
    button.addEventListener("click", () => card.attach(button, label));
    return button;
  }
  function foldedWords({ change, restored, revision }, revisions) {
    if (restored) return t("historyFoldedRestoration");
    return t(change === "added" && revisions.get(revision)?.reverted ? "historyFoldedAddition" : "historyFoldedRemoval");
  }
  function foldedLink(label, revisions) {
    const link2 = revisions.diffLink(label.revision, foldedWords(label, revisions));
    for (const [name, value] of Object.entries(marks(label, t("historyFoldedLinkHint")))) link2.setAttribute(name, value);
    link2.classList.add("gm-folded");
    return link2;
  }
  function foldedButton(label, folded2, card) {
    const button = chip(label, t("historyFoldedHint"), el("span", {}, foldedWords(label, card.revisions)));
    button.classList.add("gm-folded");
    button.addEventListener("click", () => {
      const [line2, buttons] = [button.closest(".gm-line"), folded2.map((one) => labelButton(one, card))];
      if (line2) open(line2);
      button.replaceWith(...buttons);
      buttons[0]?.focus();
    });
    return button;
  }
  function chip(label, title, words) {
    return el("button", { type: "button", ...marks(label, title) }, words);
  }
  function marks(label, title) {
    return {
      class: "gm-label",
      title,
      "data-gistmark-fate": label.fate ?? "unknown",
      "data-gistmark-change": label.restored ? "restored" : label.replaces ? "replaced" : label.change
    };
  }
  function inWords(label) {
    return `${changeInWords(label)} \xB7 ${fateName(label)}`;
  }
  function changeInWords({ change, replaces, restored, text }) {
    if (restored) return t("historyLabelRestored", text);
    if (replaces) return t("historyLabelReplaced", replaces, text);
    return t(change === "added" ? "historyLabelAdded" : "historyLabelRemoved", text);
  }
  function fateName({ fate: fate2 }) {
    if (!fate2) return t("historyFateUnknown");
    return t(fate2 === "surviving" ? "historySurviving" : "historyExtinct");
  }

  // src/overlay/history/label-card.css
  var label_card_default = ':host {\n  position: absolute;\n}\n\n:host(:not(:popover-open)) {\n  display: none;\n}\n\n.card {\n  padding: 14px;\n  box-shadow: var(--gm-shadow);\n  overflow-wrap: anywhere;\n}\n\nblockquote {\n  margin: 0 0 12px;\n  font:\n    15px / 1.5 Georgia,\n    "Noto Serif",\n    serif;\n}\n\nmark {\n  padding-block: 1px;\n  border-radius: 2px;\n  background: var(--gm-hover);\n  color: inherit;\n}\n\n[data-fate="surviving"] mark {\n  background: var(--gm-surviving-soft);\n  color: var(--gm-surviving);\n}\n\n[data-fate="extinct"] mark {\n  background: var(--gm-extinct-soft);\n  color: var(--gm-extinct);\n}\n\ndl {\n  display: grid;\n  grid-template-columns: max-content 1fr;\n  gap: 5px 12px;\n  margin: 0;\n  padding-top: 10px;\n  border-top: 1px solid var(--gm-border);\n  font-size: 13px;\n}\n\ndt {\n  color: var(--gm-muted);\n}\n\ndd {\n  margin: 0;\n}\n\n.button {\n  margin: 6px -9px -8px;\n}\n';

  // src/overlay/history/label-card.ts
  var WIDTH = 400;
  var MARGIN = 8;
  var HEIGHT = 260;
  var LabelCard = class {
    #host;
    #body = el("div", { class: "card", role: "dialog", "aria-label": t("historyCardName"), dir: "ltr" });
    revisions;
    #find;
    #button;
    constructor(revisions, find, signal) {
      this.revisions = revisions;
      this.#find = find;
      const { host, root } = shadowHost(label_default + label_card_default);
      this.#host = host;
      host.popover = "auto";
      root.append(this.#body);
      document.body.append(host);
      addEventListener("resize", () => this.close(), { signal });
      signal?.addEventListener("abort", () => host.remove());
    }
    /** Makes the button that is being clicked the card's own. The browser then toggles it and handles focus and Escape. */
    attach(button, label) {
      if (this.#button !== button) this.close();
      this.#button?.removeAttribute("popovertarget");
      this.#button = button;
      button.popoverTargetElement = this.#host;
      fill(this.#body, ...this.#contents(label));
      this.#placeBy(button.getBoundingClientRect());
    }
    close() {
      if (this.#host.isConnected) this.#host.togglePopover(false);
    }
    #contents(label) {
      const added = label.added_by ?? (label.change === "added" && !label.restored ? label.revision : void 0);
      const again = label.change === "added" && added !== label.revision;
      const removed = label.change === "removed" ? label.revision : label.removed_by;
      const find = () => {
        this.close();
        this.#find?.(label.text);
      };
      return [
        el("blockquote", { dir: "auto", "data-fate": label.fate }, ...inContext(label)),
        el(
          "dl",
          {},
          ...entry(t("historyCardWas"), label.replaces && el("bdi", {}, label.replaces)),
          ...entry(t("historyAdded"), added ? this.revisions.describe(added) : t("historyCardNotRead")),
          ...entry(
            t(label.restored ? "historyCardRestored" : "historyCardHere"),
            again && this.revisions.describe(label.revision)
          ),
          ...entry(
            t(label.reworded ? "historyCardReworded" : "historyRemoved"),
            removed !== void 0 && this.revisions.describe(removed)
          ),
          ...entry(fateName(label), fateInWords(label))
        ),
        this.#find && el("button", { type: "button", class: "button quiet", onclick: find }, t("historyCardFind"))
      ];
    }
    #placeBy(anchor) {
      const view = document.documentElement;
      const width = Math.min(WIDTH, view.clientWidth - 2 * MARGIN);
      const left = Math.max(MARGIN, Math.min(anchor.left, view.clientWidth - width - MARGIN));
      const roomBelow = innerHeight - anchor.bottom;
      const above = roomBelow < HEIGHT && anchor.top > roomBelow;
      Object.assign(this.#host.style, {
        width: `${width}px`,
        left: `${left + scrollX}px`,
        top: `${(above ? anchor.top - MARGIN : anchor.bottom + MARGIN) + scrollY}px`,
        translate: above ? "0 -100%" : "none"
      });
    }
  };
  function inContext({ text, context = text }) {
    return context.includes(text) ? marked(context, text, "mark") : [`${context}: `, el("mark", {}, text)];
  }
  function entry(term, detail) {
    return detail ? [el("dt", {}, term), el("dd", {}, detail)] : [];
  }
  function fateInWords({ fate: fate2, lived, elsewhere }) {
    if (!fate2) return t("historyCardUnknown");
    if (fate2 === "surviving") return t(elsewhere ? "historyCardElsewhere" : "historyStands");
    return lived === void 0 ? t("historyGone") : t("historyCardLived", duration(lived));
  }

  // src/overlay/history/overview.css
  var overview_default = '/* The findings under the timeline: figures, topics and edit wars. */\n\n.findings {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr);\n  gap: 14px;\n  margin-block: 12px 6px;\n  padding-top: 12px;\n  border-top: 1px solid var(--gm-border);\n  transition: opacity 0.15s;\n}\n\n.findings[aria-busy="true"] {\n  opacity: 0.5;\n}\n\n.findings h3 {\n  margin-bottom: 6px;\n  font-size: 14px;\n}\n\n.findings .muted {\n  font-size: var(--gm-small);\n  font-weight: 400;\n}\n\n.findings ol {\n  list-style: none;\n}\n\n.topics {\n  display: grid;\n  grid-template-columns: repeat(auto-fit, minmax(min(250px, 100%), 1fr));\n  gap: 14px 28px;\n}\n\n.topics li {\n  display: flex;\n  align-items: baseline;\n  justify-content: space-between;\n  gap: 8px;\n  margin-top: 4px;\n}\n\n.topics li .muted {\n  flex: none;\n}\n\n.topic {\n  padding: 2px 7px;\n  border-radius: 4px;\n  background: linear-gradient(to right, var(--gm-accent-soft) var(--weight), var(--gm-raised) var(--weight));\n  font-size: 13px;\n  line-height: 18px;\n}\n\n.edit-wars:empty {\n  display: none;\n}\n\n.edit-wars summary {\n  padding: 3px 4px;\n  border-radius: var(--gm-radius-small);\n  cursor: pointer;\n}\n\n.edit-wars summary:hover {\n  background: var(--gm-raised);\n}\n\n.contested {\n  margin-inline-end: 10px;\n  font-size: 13px;\n}\n\n.sides {\n  display: grid;\n  grid-template-columns: repeat(auto-fit, minmax(min(280px, 100%), 1fr));\n  gap: 6px 24px;\n  margin: 6px 20px;\n  font-size: 13px;\n  overflow-wrap: anywhere;\n}\n\n.sides > p {\n  grid-column: 1 / -1;\n}\n\n.sides li {\n  margin-top: 5px;\n}\n\n.vandalism {\n  margin-top: 8px;\n}\n\n.vandalism > summary {\n  color: var(--gm-muted);\n  font-size: 13px;\n}\n\n.vandalism > ol {\n  margin-inline-start: 16px;\n}\n\n.sides + .button {\n  margin: 2px 20px 10px;\n}\n';

  // src/overlay/history/panel.css
  var panel_default = "/* The box above the rows: its bar, its filters, and the lines that report on jobs. */\n\nh2,\nh3,\np,\nol {\n  margin: 0;\n  padding: 0;\n}\n\n.panel {\n  container-type: inline-size;\n  overflow-wrap: anywhere;\n}\n\n.panel > * {\n  padding: 8px 14px;\n}\n\n.panel > * + * {\n  border-top: 1px solid var(--gm-border);\n}\n\n.bar,\n.filters,\n.job,\n.find-form {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: center;\n  gap: 6px 8px;\n}\n\n.bar h2 {\n  display: flex;\n  align-items: center;\n  gap: 8px;\n  font-size: 14px;\n}\n\n.button {\n  overflow-wrap: normal;\n}\n\n.filters {\n  font-size: 13px;\n}\n\n.filters .button {\n  min-height: 26px;\n  padding: 1px 10px;\n  border-radius: 13px;\n}\n\n.button.surviving::after {\n  color: var(--gm-surviving);\n}\n\n.button.extinct::after {\n  color: var(--gm-extinct);\n}\n\n.job {\n  color: var(--gm-muted);\n  font-size: 13px;\n}\n\n.find-form {\n  flex: 0 1 270px;\n  flex-wrap: nowrap;\n  gap: 4px;\n}\n\n.find-form .field {\n  width: 100%;\n  min-width: 0;\n  font-size: 13px;\n}\n\n.find-form .field::placeholder {\n  color: var(--gm-muted);\n}\n\n.sightings p {\n  padding-block: 2px;\n  overflow-wrap: anywhere;\n}\n\n.sightings .phrase,\n.sightings p:only-child q {\n  font-weight: 600;\n}\n\n.sightings ol {\n  margin-top: 4px;\n  max-height: 300px;\n  overflow-y: auto;\n  list-style: none;\n  font-size: 13px;\n  line-height: 24px;\n}\n\n.sightings b {\n  display: inline-block;\n  min-width: 76px;\n  font-weight: 500;\n}\n\n.sightings summary {\n  color: var(--gm-muted);\n  font-size: 13px;\n  line-height: 24px;\n  cursor: pointer;\n}\n";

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
      for (const row of summary.revisions) this.#rows.set(row.id, row);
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

  // src/overlay/history/timeline.css
  var timeline_default = "/* Room for a skin's sticky header. */\n.timeline {\n  scroll-margin-top: 64px;\n}\n\n.chart {\n  display: grid;\n  grid-template-columns: max-content minmax(0, 1fr);\n  gap: 12px;\n  margin-top: 8px;\n  font-size: var(--gm-small);\n}\n\n.lanes {\n  display: grid;\n  grid-template-rows: 104px 22px 18px 18px 22px;\n  gap: 4px;\n}\n\n.captions {\n  align-items: end;\n  text-align: end;\n}\n\n.plot {\n  position: relative;\n  overflow: hidden;\n  cursor: crosshair;\n  touch-action: pan-y;\n  user-select: none;\n}\n\n.lane {\n  position: relative;\n}\n\n.lane > * {\n  position: absolute;\n}\n\n.lane svg {\n  width: 100%;\n  height: 100%;\n  overflow: visible;\n}\n\n.outline {\n  fill: none;\n  vector-effect: non-scaling-stroke;\n}\n\n.sizes {\n  margin-top: 18px;\n  border-top: 1px dashed var(--gm-border);\n}\n\n.sizes .area {\n  fill: var(--gm-accent-soft);\n}\n\n.sizes .outline {\n  stroke: var(--gm-accent);\n  stroke-width: 1.5;\n}\n\n.largest {\n  bottom: 100%;\n  color: var(--gm-muted);\n}\n\n.scopes,\n.branches,\n.wars {\n  background: var(--gm-raised);\n}\n\n.scopes > * {\n  height: 100%;\n  overflow: hidden;\n  border-top: 3px solid var(--gm-scope);\n  background: color-mix(in srgb, var(--gm-scope) 20%, var(--gm-surface));\n  line-height: 19px;\n  text-indent: 4px;\n  text-overflow: ellipsis;\n  white-space: nowrap;\n}\n\n.branches .area {\n  fill: var(--gm-series-3);\n  opacity: 0.7;\n}\n\n.wars .area {\n  fill: var(--gm-danger);\n  opacity: 0.8;\n}\n\n.dates > * {\n  padding: 2px 4px 0;\n  border-left: 1px solid var(--gm-border-strong);\n  color: var(--gm-muted);\n  white-space: nowrap;\n}\n\n/* The shadow dims everything outside the period. */\n.selection {\n  position: absolute;\n  inset-block: 0 26px;\n  min-width: 4px;\n  border-inline: 2px solid var(--gm-accent);\n  box-shadow: 0 0 0 100vw color-mix(in srgb, var(--gm-surface) 60%, transparent);\n  clip-path: inset(0 -100vw);\n}\n\n.period {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: center;\n  gap: 6px 10px;\n  margin-top: 6px;\n  font-size: 13px;\n}\n\n.period label {\n  display: flex;\n  align-items: center;\n  gap: 6px;\n}\n\n.readout {\n  flex: 1 1 280px;\n  overflow: hidden;\n  text-overflow: ellipsis;\n  white-space: nowrap;\n}\n\n@container (width < 720px) {\n  /* Always two lines high, so that hovering does not shift the layout. */\n  .readout {\n    height: 2lh;\n    white-space: normal;\n  }\n\n  .dates > :nth-child(even) {\n    display: none;\n  }\n}\n";

  // src/overlay/history/tree.css
  var tree_default = "/* The gutter and the line under each row. These rules enter the wiki's page, and must outweigh its skin's. */\n\n.gm-gutter + #pagehistory {\n  margin-inline-start: 0 !important;\n  padding-inline-start: 56px !important;\n}\n\n.gm-gutter + #pagehistory > ul {\n  margin-inline-start: 0;\n  padding-inline-start: 0;\n}\n\n.gm-gutter + #pagehistory li[data-mw-revid] {\n  list-style: none;\n}\n\n[data-gistmark-filtered] {\n  display: none !important;\n}\n\n.gm-gutter {\n  position: relative;\n  clear: both;\n  pointer-events: none;\n}\n\n.gm-gutter svg {\n  position: absolute;\n  inset-inline-start: 0;\n  top: 0;\n  fill: none;\n  stroke-width: 2;\n  stroke-linecap: round;\n}\n\n.gm-gutter:dir(rtl) svg {\n  scale: -1 1;\n}\n\n.gm-gutter path {\n  stroke: currentcolor;\n}\n\n.gm-gutter circle {\n  fill: currentcolor;\n  stroke: currentcolor;\n}\n\n.gm-gutter .gm-mainstream {\n  stroke-width: 3;\n}\n\n.gm-gutter .gm-unknown {\n  stroke-dasharray: 1 5;\n}\n\n.gm-gutter .gm-branch {\n  stroke-width: 1.5;\n}\n\n.gm-gutter .gm-run {\n  stroke-width: 1;\n}\n\n.gm-gutter .gm-ring {\n  fill: var(--gm-surface);\n}\n\n.gm-line {\n  display: flex;\n  align-content: start;\n  gap: 3px 16px;\n  box-sizing: border-box;\n  clear: both;\n  /* Minerva lays a row out as a flex box, in an order of its own. */\n  order: 100;\n  width: 100%;\n  height: var(--gm-line-height);\n  padding-top: 1px;\n  contain: size layout;\n  color: var(--gm-muted);\n  font: 12px / 18px var(--gm-font);\n  white-space: nowrap;\n  --gm-line-height: 30px;\n}\n\n.gm-group {\n  display: flex;\n  align-items: center;\n  align-self: start;\n  gap: 3px 5px;\n  box-sizing: border-box;\n  min-width: 0;\n  min-height: 22px;\n}\n\n.gm-own {\n  flex: 1 1 auto;\n}\n\n.gm-line .gm-label > span,\n.gm-remark,\n.gm-section {\n  overflow: hidden;\n  text-overflow: ellipsis;\n}\n\n.gm-words:not(:only-child) {\n  flex-shrink: 0;\n}\n\n.gm-section {\n  max-width: 11em;\n  margin-inline-start: 3px;\n  font-style: italic;\n}\n\n.gm-war {\n  padding-inline: 6px;\n  border-radius: 9px;\n  background: var(--gm-danger-soft);\n  color: var(--gm-danger);\n}\n\n/* Labels that sum up several rows share one band, so they read apart from the row's own. */\n.gm-net,\n.gm-scope {\n  flex-shrink: 3;\n  column-gap: 2px;\n  padding-inline: 7px 2px;\n  border-radius: 4px;\n  background: var(--gm-raised);\n}\n\n.gm-scope {\n  border-inline-start: 4px solid var(--gm-scope);\n  background: color-mix(in srgb, var(--gm-scope) 12%, var(--gm-surface));\n}\n\n.gm-title {\n  padding-inline-end: 4px;\n}\n\n.gm-scope .gm-title {\n  color: var(--gm-text);\n  font-weight: 600;\n}\n\n.gm-line :is(.gm-net, .gm-scope) .gm-label {\n  border-color: transparent;\n  background: none;\n}\n\n.gm-more {\n  all: unset;\n  padding: 2px 6px;\n  border-radius: 4px;\n  cursor: pointer;\n}\n\n.gm-more:hover {\n  background: var(--gm-hover);\n}\n\n.gm-line .gm-spare {\n  display: none;\n}\n\n.gm-line.gm-open {\n  height: auto;\n  min-height: var(--gm-line-height);\n  padding-bottom: 7px;\n  contain: none;\n  white-space: normal;\n}\n\n.gm-open,\n.gm-open .gm-group {\n  flex-wrap: wrap;\n}\n\n/* Two lines: the row's own labels, and under them the scope's. */\n@media (width < 900px) {\n  .gm-line {\n    flex-wrap: wrap;\n    column-gap: 4px;\n    --gm-line-height: 53px;\n  }\n\n  .gm-own {\n    flex-basis: 100%;\n  }\n\n  .gm-net,\n  .gm-scope {\n    flex: 1 1 0;\n    max-width: max-content;\n  }\n}\n\n/* Three lines: the words about the edit get one to themselves. */\n@media (width < 600px) {\n  .gm-line {\n    --gm-line-height: 74px;\n  }\n\n  .gm-own {\n    flex-wrap: wrap;\n  }\n\n  .gm-own > .gm-group {\n    flex-basis: 100%;\n  }\n}\n";

  // src/shared/settings.ts
  var DEFAULTS = { enabled: true, k: 5, commentMethod: "auto", historyMethod: "auto", labels: true };
  function getSettings() {
    return chrome.storage.local.get(DEFAULTS);
  }
  function setSettings(changes) {
    return chrome.storage.local.set(changes);
  }
  function watchSettings(onChange, signal) {
    if (signal?.aborted) return;
    const listener = (changes) => {
      const changed = {};
      for (const [name, fallback] of Object.entries(DEFAULTS)) {
        const change = changes[name];
        if (change && change.newValue !== change.oldValue) changed[name] = change.newValue ?? fallback;
      }
      onChange(changed);
    };
    chrome.storage.local.onChanged.addListener(listener);
    signal?.addEventListener("abort", () => chrome.storage.local.onChanged.removeListener(listener));
  }

  // src/content/history/compare-form.ts
  var CSS = ":host { display: inline-block; vertical-align: middle; } .button { margin: 4px 8px; }";
  function followCompareForm(form, overview, signal) {
    function follow({ target }) {
      if (overview.isOpen && target.matches("[type=radio]")) overview.choose(chosenPeriod(form));
    }
    function summarize() {
      overview.choose(chosenPeriod(form));
      overview.toggle(true);
      overview.button.focus();
      overview.button.scrollIntoView({ block: "center" });
    }
    form.addEventListener("change", follow, { signal });
    for (const compare of form.querySelectorAll(".mw-history-compareselectedversions-button")) {
      const { host, root } = shadowHost(CSS, "span");
      root.append(el("button", { type: "button", class: "button", onclick: summarize }, t("historySummarizeSelected")));
      compare.after(host);
      signal.addEventListener("abort", () => host.remove());
    }
  }
  function chosenPeriod(form) {
    const [newer, older] = form.querySelectorAll("input:is([name=diff], [name=oldid]):checked");
    return newer && older ? { start: Number(older.value), end: Number(newer.value) } : null;
  }

  // src/content/wiki-config.ts
  function wikiConfig(name) {
    const value = new RegExp(`"${name}":\\s*("(?:[^"\\\\]|\\\\.)*"|\\d+)`);
    for (const script of document.querySelectorAll("script:not([src])")) {
      const found = script.textContent?.match(value)?.[1];
      if (found) return JSON.parse(found);
    }
    return null;
  }

  // src/overlay/changes/credits.ts
  var NAMED = 3;
  var Credits = class {
    #summary;
    #revisions;
    constructor(summary) {
      this.#summary = summary;
      this.#revisions = new Map(summary.revisions.map((revision) => [revision.id, revision]));
    }
    of({ revisions, unread }) {
      const edits = revisions.flatMap((id) => this.#revisions.get(id) ?? []).map((revision) => this.#edit(revision));
      const rest = edits.length > NAMED + 1 ? edits.splice(NAMED) : [];
      const more = el("button", { type: "button", class: "more" }, t("changesMoreEdits", rest.length));
      more.addEventListener("click", () => {
        more.replaceWith(...rest);
        rest[0]?.querySelector("a")?.focus();
      });
      return el("p", { class: "credit" }, ...edits, rest.length > 0 && more, unread && this.#unread(unread));
    }
    ofReview({ revision: id, unread }) {
      const revision = id ? this.#revisions.get(id) : void 0;
      if (!revision) return [unread && this.#unread(unread)];
      const seconds = Math.max(0, (Date.now() - Date.parse(revision.time)) / 1e3);
      const undo = { title: this.#summary.title, action: "edit", undoafter: revision.previous, undo: revision.id };
      const canUndo = this.#summary.index_url && revision.previous;
      return [
        editor(revision.user),
        el("time", { datetime: revision.time, title: date(revision.time) }, t("changesAgo", duration(seconds))),
        this.#diff(revision, this.#summary.index_url ? t("changesDiff") : t("historyRevision", String(revision.id))),
        canUndo ? link(this.#address(undo), { title: t("changesUndoHint") }, t("changesUndo")) : null
      ];
    }
    wholeDiff() {
      const { base, end } = this.#summary;
      const address = base && end && this.#address({ diff: end.id, oldid: base.id });
      return address && link(address, {}, t("changesWholeDiff"));
    }
    #edit(revision) {
      return el("span", {}, editor(revision.user), ", ", this.#diff(revision, date(revision.time)));
    }
    #diff({ id }, words) {
      return link(this.#address({ diff: "prev", oldid: id }), {}, words);
    }
    #unread({ after, until }) {
      const days = new Set([after, until].flatMap((id) => this.#revisions.get(id) ?? []).map(({ time }) => date(time)));
      return link(this.#address({ diff: until, oldid: after }), {}, t("changesUnread", [...days].join(" \u2013 ")));
    }
    #address(query) {
      const pairs = Object.entries(query).map(([name, value]) => [name, String(value)]);
      return this.#summary.index_url && `${this.#summary.index_url}?${new URLSearchParams(pairs)}`;
    }
  };

  // src/overlay/changes/markup.ts
  var NOUNS = {
    image: "changesImage",
    reference: "changesReference",
    tag: "changesTag",
    category: "changesCategory",
    comment: "changesComment",
    redirect: "changesRedirect",
    wikitext: "changesWikitext"
  };
  var VERBS = { added: "changesCountAdded", removed: "changesCountRemoved", reworded: "changesCountChanged" };
  function markupGroups(markup) {
    return [...Map.groupBy(markup, ({ what, kind }) => `${what} ${kind}`).values()].map((changes) => {
      const { what, kind } = changes[0];
      return { title: t(VERBS[kind], plural(NOUNS[what], changes.length)), changes };
    });
  }
  function otherChanges({ markup, moved }) {
    const parts = [...markupGroups(markup).map(({ title }) => title), moved > 0 && plural("changesMoved", moved)];
    return parts.filter(Boolean).join(", ");
  }

  // src/overlay/changes/sentence.ts
  function markedWords(parts, field) {
    const words = parts.flatMap(({ text, change }, place) => {
      if (!change) return [text];
      const arrow = change === "added" && parts[place - 1]?.change === "removed";
      const [, before = "", core = text, after = ""] = text.match(/^(\s*)(\S(?:.*\S)?)(\s*)$/s) ?? [];
      const marked2 = el(change === "added" ? "ins" : "del", {}, core);
      return [arrow && el("span", { class: "arrow", "aria-hidden": true }), before, marked2, after];
    });
    return [field && el("span", { class: "field-name" }, `${field}: `), ...words];
  }
  function foldable(folded2, held, words) {
    const shown = () => el("p", { class: "words", dir: "auto", tabindex: folded2 ? -1 : null }, ...words());
    if (!folded2) return shown();
    if (!held) return el("p", { class: "words muted" }, t("changesWithheld"));
    const button = el("button", { type: "button", class: "words folded" }, t("changesFolded"));
    button.addEventListener("click", () => {
      const unfolded = shown();
      button.replaceWith(unfolded);
      unfolded.focus();
    });
    return button;
  }

  // src/overlay/changes/review.ts
  var REASONS = {
    number: "changesReasonNumber",
    date: "changesReasonDate",
    name: "changesReasonName",
    negation: "changesReasonNegation",
    opposite: "changesReasonOpposite",
    "reference-removed": "changesReasonReferenceRemoved",
    "reference-unchanged": "changesReasonReferenceUnchanged"
  };
  function drawReviewItem(item2, credits) {
    const words = () => [
      ...markedWords(item2.parts, item2.field),
      item2.reasons.includes("reference-removed") && el("del", { class: "reference" }, item2.replaces)
    ];
    return el(
      "li",
      {},
      foldable(item2.folded, Boolean(item2.text || item2.replaces), words),
      el(
        "p",
        { class: "credit" },
        ...item2.reasons.map((reason) => el("b", { class: "reason" }, t(REASONS[reason]))),
        el("bdi", {}, `\xA7 ${item2.section || t("changesLead")}`),
        ...credits.ofReview(item2),
        item2.others > 0 && el("span", {}, plural("changesOthers", item2.others))
      )
    );
  }

  // src/overlay/changes/view.ts
  var KINDS = { added: "changesAdded", removed: "changesRemoved", reworded: "changesReworded" };
  var ChangesView = class {
    element = el("div", { class: "changes" });
    #lengths;
    /** What the reader has opened, which stays open as credit is filled in. */
    #opened = /* @__PURE__ */ new Set();
    constructor(lengths) {
      this.#lengths = lengths;
    }
    clear() {
      this.#opened.clear();
      fill(this.element);
    }
    show(summary) {
      const credits = new Credits(summary);
      fill(this.element, extent(summary, credits), this.#review(summary, credits), this.#net(summary, credits));
    }
    #review({ review }, credits) {
      if (review.length === 0) return null;
      const list = (most) => el("ol", { class: "review" }, ...review.slice(0, most).map((item2) => drawReviewItem(item2, credits)));
      return el(
        "section",
        { "aria-label": t("changesReview") },
        el("header", {}, el("h3", {}, t("changesReview")), el("p", { class: "muted" }, t("changesReviewHint"))),
        ...this.#shortened("review", review.length, list)
      );
    }
    #net(summary, credits) {
      const others = otherChanges(summary);
      if (summary.sections.length === 0 && !others) return null;
      const major = only(summary.sections, ({ minor: minor2 }) => !minor2);
      const minor = only(summary.sections, ({ minor: minor2 }) => minor2);
      const list = (most) => el("div", {}, ...drawSections(major, credits, most));
      const markup = () => markupGroups(summary.markup).flatMap(({ title, changes }) => [el("h4", {}, title), drawList(changes, credits)]);
      const also = t("changesAlso", others);
      return el(
        "section",
        { "aria-label": t("changesNet") },
        el("header", {}, el("h3", {}, t("changesNet"))),
        ...this.#shortened("changes", size(major), list),
        minor.length > 0 && this.#details("minor", plural("changesMinor", size(minor)), () => drawSections(minor, credits, Infinity)),
        summary.markup.length > 0 ? this.#details("markup", also, markup) : others && el("p", { class: "also" }, also)
      );
    }
    #shortened(name, length, list) {
      const most = this.#opened.has(name) ? length : this.#lengths[name];
      const shown = list(most);
      const more = el("button", { type: "button", class: "button quiet" }, t("changesShowAll", length));
      more.addEventListener("click", () => {
        this.#opened.add(name);
        const whole = list(length);
        shown.replaceWith(whole);
        more.remove();
        const next = whole.querySelectorAll("li")[most];
        next?.setAttribute("tabindex", "-1");
        next?.focus();
      });
      return [shown, length > most && more];
    }
    #details(name, title, body) {
      const inside = el("div", {});
      const details = el("details", { class: "also", open: this.#opened.has(name) }, el("summary", {}, title), inside);
      const follow = () => {
        this.#opened[details.open ? "add" : "delete"](name);
        if (details.open && !inside.hasChildNodes()) fill(inside, ...body());
      };
      details.addEventListener("toggle", follow);
      follow();
      return details;
    }
  };
  function extent(summary, credits) {
    const { base, end, edits, sections } = summary;
    if (!end) return el("p", { class: "extent" }, t("changesNoPage"));
    if (edits === 0) return el("p", { class: "extent" }, t("changesNoEdits", date(end.time)));
    const span = base ? t("changesSpan", date(base.time), date(end.time)) : t("changesSpanFromCreation", date(end.time));
    return el(
      "p",
      { class: "extent" },
      sections.length === 0 && !otherChanges(summary) && el("b", {}, t("changesNothing")),
      el("span", {}, span),
      edits !== null && el("span", {}, plural("changesEdits", edits)),
      credits.wholeDiff()
    );
  }
  function only(sections, test) {
    return sections.map((section) => ({ ...section, changes: section.changes.filter(test) })).filter(({ changes }) => changes.length > 0);
  }
  function size(sections) {
    return sections.reduce((sum, { changes }) => sum + changes.length, 0);
  }
  function drawSections(sections, credits, most) {
    let room = most;
    return sections.flatMap(({ heading, changes, folded: folded2 }) => {
      const shown = changes.slice(0, room);
      room -= shown.length;
      const title = folded2 ? t("changesFoldedHeading") : heading || t("changesLead");
      return shown.length > 0 ? [el("h4", { dir: "auto" }, title), drawList(shown, credits)] : [];
    });
  }
  function drawList(changes, credits) {
    const credit2 = (change) => JSON.stringify([change?.revisions, change?.unread]);
    const words = (change) => markedWords(
      change.kind === "reworded" ? change.parts : [{ text: change.text, change: null }],
      "field" in change ? change.field : null
    );
    const items = changes.map(
      (change, place) => el(
        "li",
        { "data-kind": change.kind },
        el("span", { class: "sign", role: "img", "aria-label": t(KINDS[change.kind]), title: t(KINDS[change.kind]) }),
        foldable(change.folded, change.text !== "", () => words(change)),
        credit2(change) !== credit2(changes[place + 1]) && credits.of(change)
      )
    );
    return el("ul", {}, ...items);
  }

  // src/shared/messages.ts
  var JOB_PORT = "job";
  var statusPort = (feature) => `status:${feature}`;
  function isDelay(stage) {
    return stage === "waiting" || stage === "unreachable" || stage === "slow";
  }

  // src/content/fetcher.ts
  var PATIENCE_MS = 12e4;
  var WIKI_MODULES = /* @__PURE__ */ new Map([
    ["action", ["query"]],
    ["prop", ["revisions", "info"]],
    ["meta", ["siteinfo"]],
    ["list", ["allusers", "users"]]
  ]);
  var WIKI_OPTIONS = /^(format|formatversion|errorformat|maxlag|continue|titles|pageids|revids|redirects|converttitles|inprop|(rv|si|au|us)[a-z]+)$/;
  function listedRequest(job, request) {
    const { path, query = {}, body, anonymous } = request;
    const url = new URL(location.origin);
    url.pathname = path;
    url.search = new URLSearchParams(query).toString();
    if (job.task === "youtube" && path === "/youtubei/v1/next" && body) {
      return [url, { method: "POST", headers: { "Content-Type": "application/json" }, body: JSON.stringify(body) }];
    }
    if (path === job.params.api && url.pathname.endsWith("/api.php") && !body && isWikiQuery(query)) {
      const agent = `Gistmark/${chrome.runtime.getManifest().version} (browser extension)`;
      return [url, { headers: { "Api-User-Agent": agent }, credentials: anonymous ? "omit" : "same-origin" }];
    }
    return null;
  }
  function isWikiQuery(query) {
    const isListed = ([name, value]) => WIKI_OPTIONS.test(name) || value.split("|").every((module) => WIKI_MODULES.get(name)?.includes(module));
    return query.action === "query" && Object.entries(query).every(isListed);
  }
  async function fetchFromPage(url, options, signal, charset = "utf-8") {
    try {
      const response = await fetch(url, {
        // A redirect could lead to an address that is not allowed.
        redirect: "manual",
        ...options,
        // Keep responses out of the browser's disk cache.
        cache: "no-store",
        signal: AbortSignal.any([signal, AbortSignal.timeout(PATIENCE_MS)])
      });
      if (response.type === "opaqueredirect") return { status: 302, text: "", retry_after: null, url: null };
      const text = new TextDecoder(charset).decode(await response.arrayBuffer());
      const movedTo = response.redirected ? response.url : null;
      return { status: response.status, text, retry_after: response.headers.get("Retry-After"), url: movedTo };
    } catch (error) {
      return { status: 0, text: error.message, retry_after: null, url: null };
    }
  }

  // src/content/yield-to-page.ts
  function yieldToPage() {
    const { port1, port2 } = new MessageChannel();
    return new Promise((resolve) => {
      port1.onmessage = resolve;
      port2.postMessage(null);
    }).finally(() => port1.close());
  }

  // src/content/job.ts
  var ATTEMPTS = 3;
  var JobError = class extends Error {
    /** One of the helper's error codes, or of the extension's own below. */
    code;
    constructor(code, message = "") {
      super(message);
      this.code = code;
    }
  };
  var OWN_ERRORS = {
    "not-registered": "errorNotRegistered",
    "cannot-start": "errorCannotStart",
    "version-mismatch": "errorVersionMismatch",
    "helper-lost": "errorHelperLost",
    "extension-reloaded": "errorExtensionReloaded",
    unsendable: "errorUnsendable",
    refused: "errorRefused"
  };
  async function runJob(task, params, options = {}) {
    for (let attempt = 1; ; attempt++) {
      try {
        return await runOnce(task, params, options);
      } catch (error) {
        const lost = error instanceof JobError && error.code === "helper-lost";
        if (!lost || attempt === ATTEMPTS || options.stop?.aborted) throw error;
      }
    }
  }
  function explain(error) {
    if (!(error instanceof JobError)) return t("errorUnexpected", String(error));
    const key = OWN_ERRORS[error.code];
    return key ? t(key) : error.message;
  }
  async function runOnce(task, params, options) {
    if (options.signal?.aborted) throw new JobError("cancelled");
    if (!chrome.runtime?.id) throw new JobError("extension-reloaded");
    const port = chrome.runtime.connect({ name: JOB_PORT });
    const ended = new AbortController();
    const { promise, resolve, reject } = Promise.withResolvers();
    function send(message) {
      try {
        port.postMessage(message);
      } catch (error) {
        reject(new JobError(/disconnected/i.test(String(error)) ? "helper-lost" : "unsendable"));
      }
    }
    async function start() {
      for (const text of options.tree ?? []) {
        send({ type: "tree", text });
        await yieldToPage();
        if (ended.signal.aborted) return;
      }
      send({ type: "start", task, params });
    }
    async function fetchListed(request, signal) {
      const listed2 = listedRequest({ task, params }, request);
      if (!listed2) return null;
      const [url, init] = listed2;
      return fetchFromPage(url, { ...init, headers: { ...init.headers, ...await options.headers?.() } }, signal);
    }
    async function receive(message) {
      switch (message.type) {
        case "progress":
          return options.onProgress?.(message);
        case "partial":
          return options.onPartial?.(message.data);
        case "result":
          return resolve(message.data);
        case "error":
          throw new JobError(message.code, message.message);
        case "fetch": {
          const reply = await (options.fetch ?? fetchListed)(message.request, ended.signal);
          if (!reply) throw new JobError("refused");
          if (!ended.signal.aborted) send({ type: "fetched", fetch: message.fetch, reply });
        }
      }
    }
    const cancel = () => reject(new JobError("cancelled"));
    options.signal?.addEventListener("abort", cancel);
    options.stop?.addEventListener("abort", () => send({ type: "stop" }), { signal: ended.signal });
    addEventListener("pagehide", cancel, { signal: ended.signal });
    port.onMessage.addListener((message) => receive(message).catch(reject));
    port.onDisconnect.addListener(() => reject(new JobError("helper-lost", chrome.runtime?.lastError?.message)));
    start().catch(reject);
    try {
      return await promise;
    } finally {
      options.signal?.removeEventListener("abort", cancel);
      ended.abort();
      if (chrome.runtime?.id) port.disconnect();
    }
  }

  // src/content/history/job-status.ts
  var JobStatus = class {
    element;
    #signal;
    #words = el("span", { role: "status" });
    #meter = el("progress", { "aria-label": t("historyProgress"), hidden: true });
    /** One button serves every state, so that the focus stays on it from "Read all" to "Stop" and back. */
    #button = el("button", { type: "button", class: "button", hidden: true });
    #running = new AbortController();
    constructor(signal) {
      this.#signal = signal;
      this.element = el("div", { class: "job" }, this.#words, this.#meter, this.#button);
    }
    /** Starts the job in place of the one that is running. */
    async run(job) {
      this.#running.abort();
      this.#running = new AbortController();
      const signal = AbortSignal.any([this.#signal, this.#running.signal]);
      const stop = () => {
        this.#running.abort();
        job.onStop?.();
      };
      this.say(t("historyReading"), job.onStop && { words: t("historyStop"), act: stop });
      this.#showMeter(0, null);
      job.onStart?.();
      try {
        const onProgress = (progress) => this.#showProgress(progress);
        const result = await runJob(job.task, job.params, { signal, onProgress, onPartial: job.show });
        if (signal.aborted) return;
        job.show(result);
        job.onDone(result);
      } catch (error) {
        if (signal.aborted) return;
        this.say(explain(error), { words: t("historyRetry"), act: () => this.run(job) });
        this.element.dataset.state = "failed";
        job.onFault?.(explain(error));
      }
    }
    cancel() {
      this.#running.abort();
      this.say("");
    }
    /** Shows a message while no job runs, with an optional button. */
    say(message, offer) {
      this.element.dataset.state = message ? "resting" : "silent";
      this.#words.ariaBusy = "false";
      fill(this.#words, message);
      this.#meter.hidden = true;
      this.#button.hidden = !offer;
      this.#button.textContent = offer?.words ?? "";
      this.#button.onclick = offer?.act ?? null;
    }
    #showProgress({ stage, done, total }) {
      fill(this.#words, progressInWords({ stage, done, total }));
      this.#showMeter(done, stage === "texts" || stage === "revisions" ? total : null);
      if (isDelay(stage)) this.element.dataset.state = "delayed";
    }
    #showMeter(done, total) {
      this.element.dataset.state = "working";
      this.#words.ariaBusy = "true";
      this.#meter.hidden = false;
      if (total) this.#meter.value = done / total;
      else this.#meter.removeAttribute("value");
    }
  };
  function progressInWords({ stage, done, total }) {
    if (stage === "waiting") return t("historyWaiting", duration(total ?? 0));
    if (stage === "unreachable") return t("historyUnreachable", duration(total ?? 0));
    if (stage === "slow") return t("historySlow");
    if (stage === "analysing") return t("historyAnalysing");
    if (stage === "texts" && total) return t("historyReadingTexts", done, total);
    return stage === "revisions" && done > 0 ? t("historyListing", done) : t("historyReading");
  }

  // src/content/changes/changes-job.ts
  var LENGTHS = { review: 5, changes: 12 };
  var ChangesJob = class {
    status;
    view = new ChangesView(LENGTHS);
    onDone = () => {
    };
    onFault = (_message) => {
    };
    constructor(signal) {
      this.status = new JobStatus(signal);
    }
    start(params) {
      this.view.clear();
      this.#read(params);
    }
    cancel() {
      this.status.cancel();
      this.view.clear();
    }
    #read(params) {
      const offerRest = () => {
        const act = () => this.#read({ ...params, all: true });
        if (this.view.element.hasChildNodes())
          this.status.say(t("changesProvisional"), { words: t("historyReadAll"), act });
        else this.status.say(t("historyStopped"), { words: t("historyRetry"), act: () => this.#read(params) });
        this.onDone();
      };
      this.status.run({
        task: "changes",
        params,
        show: (summary) => this.view.show(summary),
        onDone: ({ complete }) => {
          if (!complete) return offerRest();
          this.status.say("");
          this.onDone();
        },
        onFault: this.onFault,
        onStop: offerRest
      });
    }
  };

  // src/content/changes/periods.ts
  function changesSection(page, signal) {
    const job = new ChangesJob(signal);
    const answer2 = el("div", { hidden: true }, job.status.element, job.view.element);
    let shown;
    function choose(pressed, period) {
      shown = shown === JSON.stringify(period) ? void 0 : JSON.stringify(period);
      for (const button of buttons) button.ariaPressed = String(Boolean(shown) && button === pressed);
      answer2.hidden = !shown;
      if (shown) job.start({ ...page.article, ...period });
      else job.cancel();
    }
    const buttons = periods(page).map(([words, period]) => {
      const button = el("button", { type: "button", class: "button", "aria-pressed": false }, t(words));
      button.addEventListener("click", () => choose(button, period()));
      return button;
    });
    const title = el("h3", { id: "changes-title" }, t("changesTitle"));
    return [
      el("div", { class: "filters periods", role: "group", "aria-labelledby": title.id }, title, ...buttons),
      answer2
    ];
  }
  function periods({ form, list }) {
    const user = wikiConfig("wgUserName");
    const offered = [
      ["changesWeek", () => ({ since: "week" })],
      ["changesMonth", () => ({ since: "month" })]
    ];
    if (user) offered.push(["changesMyEdit", () => ({ since: "my-edit", user: String(user) })]);
    if (list.querySelector(".updatedmarker")) offered.push(["changesMyVisit", () => ({ since: "my-visit" })]);
    const atFirst = chosenPeriod(form);
    if (atFirst) {
      const selected = () => {
        const { start, end } = chosenPeriod(form) ?? atFirst;
        return { since: start, until: end };
      };
      offered.push(["changesSelected", selected]);
    }
    return offered;
  }

  // src/content/page.ts
  var popups = /* @__PURE__ */ new Set();
  var status = null;
  function reportStatus(state2, text) {
    status = { state: state2, text, inFrame: window.self !== window.top };
    for (const popup of popups) popup.postMessage(status);
  }
  function servePage(feature) {
    const world = globalThis;
    const { gistmarkServed: served = [] } = world;
    if (served.includes("history")) return () => {
    };
    world.gistmarkServed = [...served, "history"];
    const hasLeftovers = served.length === 0 && [...document.querySelectorAll("[data-gistmark]")].some((host) => host.shadowRoot);
    const identity = feature.identity ?? (() => location.pathname + location.search);
    let shown = identity();
    let run;
    let started = false;
    let asked = false;
    function stop() {
      run?.abort();
      started = false;
      status = null;
    }
    async function restart() {
      stop();
      run = new AbortController();
      const { signal } = run;
      try {
        const settings = await getSettings();
        if (signal.aborted || !settings.enabled) return;
        if (hasLeftovers) throw new JobError("extension-reloaded");
        const running = feature.start(signal, settings);
        started = true;
        if (asked || popups.size > 0) feature.wake?.();
        asked = false;
        await running;
      } catch (error) {
        if (!signal.aborted) reportStatus("failed", explain(error));
      }
    }
    function whenStarted(act) {
      if (started) act();
      else asked = true;
    }
    function checkIdentity() {
      if (identity() === shown) return;
      shown = identity();
      restart();
    }
    watchSettings((changed) => "enabled" in changed && restart());
    addEventListener("pagehide", stop);
    addEventListener("pageshow", (event) => event.persisted && restart());
    addEventListener("popstate", checkIdentity);
    globalThis.navigation?.addEventListener("currententrychange", (event) => {
      if (event.navigationType === "replace" && !feature.identity) shown = identity();
      checkIdentity();
    });
    chrome.runtime.onConnect.addListener((popup) => {
      if (popup.name !== statusPort("history")) return;
      popups.add(popup);
      popup.onDisconnect.addListener(() => popups.delete(popup));
      if (status) popup.postMessage(status);
      checkIdentity();
      whenStarted(() => feature.wake?.());
    });
    chrome.runtime.onMessage.addListener((message, _sender, answer2) => {
      if (message.type === "ping" && (message.feature ?? "history") !== "history") return;
      if (message.type === "step") whenStarted(() => feature.step?.(message.by));
      if (message.type === "restart") restart();
      if (message.type === "who-wrote") firstStart.then(() => started && feature.whoWrote?.());
      answer2(true);
    });
    const firstStart = restart();
    return checkIdentity;
  }

  // src/overlay/history/phrase-history.ts
  var REWORDINGS = 3;
  var IN_PLACE = {
    prose: "historyInProse",
    reference: "historyInReferences",
    comment: "historyInComment",
    markup: "historyInMarkup"
  };
  function findForm(search, close) {
    const field = el("input", { type: "search", class: "field", dir: "auto" });
    field.placeholder = t("historyFind");
    field.ariaLabel = t("historyFind");
    field.addEventListener("input", () => !field.value && close());
    field.addEventListener("keydown", (event) => event.stopPropagation());
    const onsubmit = (event) => {
      event.preventDefault();
      search(field.value.trim());
    };
    const submit = el("button", { class: "button" }, t("historyFindButton"));
    return { field, form: el("form", { class: "find-form", onsubmit }, field, submit) };
  }
  function drawPhraseHistory(found, revisions, notFound) {
    const phrase = el("q", { dir: "auto" }, found.phrase);
    if (!found.written) return [el("p", {}, phrase, " ", notFound)];
    const list = (sightings) => el("ol", { tabindex: 0 }, ...sightings.map((one) => item(one, revisions)));
    const brief = found.sightings.filter((sighting) => sighting.brief);
    const removals = brief.filter(({ change }) => change === "removed").length;
    return [
      el("p", { class: "phrase" }, phrase),
      el("p", { class: "answer" }, ...answer(found, found.written, revisions)),
      quotation("historySearched", found.searched),
      quotation("historyFirstWording", found.first_wording),
      quotation("historyReadsNow", found.reads_now),
      list(found.sightings.filter((sighting) => !sighting.brief)),
      removals > 0 && el("details", {}, el("summary", {}, plural("historyBriefRemovals", removals)), list(brief))
    ];
  }
  function answer(found, written, revisions) {
    const latest = found.reworded.slice(-REWORDINGS);
    const earlier = found.reworded.length - latest.length;
    const rewordings = latest.flatMap((one, place) => [
      place === 0 ? `; ${t("historyReworded")} ` : ", ",
      ...credit(one, revisions)
    ]);
    return [
      `${t("historyFirstWritten")} `,
      ...credit(written, revisions),
      ...rewordings,
      earlier > 0 && `, ${plural("historyEarlierRewordings", earlier)}`,
      `. ${state(found)}`
    ];
  }
  function credit({ revision, time, user, exact, earliest }, revisions) {
    if (exact) return [`${t("historyBy")} `, editor(user), " ", revisions.diffLink(revision, t("historyOn", date(time)))];
    const range = earliest ? t("historyBetween", date(earliest), date(time)) : t("historyNoLaterThan", date(time));
    return [revisions.diffLink(revision, range)];
  }
  function state({ stands, places }) {
    if (stands === null) return "";
    if (!stands) return t(places.length > 0 ? "historyOnlyInComment" : "historyGone");
    const where = places.filter((place) => place !== "comment").map((place) => t(IN_PLACE[place]));
    return t("historyStandsIn", new Intl.ListFormat(t("language")).format(where));
  }
  function quotation(name, text) {
    return text && el("p", { class: "muted" }, `${t(name)} `, el("q", { dir: "auto" }, text));
  }
  function item(sighting, revisions) {
    const { change, place, mentions, exact, earliest } = sighting;
    const notes = [
      place !== "prose" && t(IN_PLACE[place]),
      mentions > (change === "added" ? 1 : 0) && plural("historyMentions", mentions),
      !exact && (earliest ? t("historyInexactSince", date(earliest)) : t("historyInexact"))
    ].filter(Boolean);
    return el(
      "li",
      {},
      el("b", {}, t(change === "added" ? "historyAdded" : "historyRemoved")),
      revisions.describe(sighting.revision, sighting),
      notes.length > 0 && el("span", { class: "muted" }, ` \xB7 ${notes.join(" \xB7 ")}`)
    );
  }

  // src/content/history/find.ts
  var Find = class {
    form;
    element;
    #page;
    #revisions;
    #line;
    #field;
    #results = el("div", { class: "sightings", role: "status" });
    constructor(page, revisions, signal) {
      this.#page = page;
      this.#revisions = revisions;
      this.#line = new JobStatus(signal);
      const { field, form } = findForm(
        (phrase) => this.search(phrase),
        () => this.#close()
      );
      this.#field = field;
      this.form = form;
      const onclick = () => {
        this.#close();
        this.#field.focus();
      };
      const close = el("button", { type: "button", class: "button quiet", onclick }, t("historyClose"));
      this.element = el("div", { class: "found", hidden: true }, el("div", {}, this.#results, this.#line.element), close);
    }
    search(phrase) {
      if (!phrase) return;
      this.#field.value = phrase;
      this.#field.focus();
      this.element.hidden = false;
      fill(this.#results);
      this.#read(phrase, false);
    }
    #read(phrase, all) {
      const offerRest = () => this.#line.say(t("historyFindProvisional"), { words: t("historyReadAll"), act: () => this.#read(phrase, true) });
      this.#line.run({
        task: "find",
        params: { ...this.#page.article, phrase, all },
        show: (found) => {
          const notFound = t(found.complete ? "historyNeverFound" : "historyNotFoundYet");
          fill(this.#results, ...drawPhraseHistory(found, this.#revisions, notFound));
        },
        onDone: ({ complete }) => complete ? this.#line.say("") : offerRest(),
        onStop: offerRest
      });
    }
    #close() {
      this.#line.cancel();
      this.element.hidden = true;
    }
  };

  // src/content/history/hide-until-ready.ts
  var HIDE_ROWS = `
  @keyframes gm-hide-rows { from, to { visibility: hidden; } }
  #mw-history-compare, #mw-history-compare ~ * { animation: gm-hide-rows 1s; }
`;
  function startHidden(start) {
    if (document.readyState !== "loading") {
      start();
      return;
    }
    const style = document.documentElement.appendChild(el("style"));
    style.textContent = HIDE_ROWS;
    getSettings().then(({ enabled }) => enabled || style.remove());
    document.addEventListener("DOMContentLoaded", () => {
      start();
      getSettings().finally(() => style.remove());
    });
  }

  // src/overlay/history/redraw.ts
  var drawn = /* @__PURE__ */ new WeakMap();
  function redraw(element, data, draw) {
    const signature = JSON.stringify(data);
    if (drawn.get(element) === signature) return false;
    drawn.set(element, signature);
    fill(element, ...draw(data));
    return true;
  }

  // src/overlay/history/colours.ts
  var SERIES = [1, 2, 6, 5];
  var BRANCH_COLOUR = "var(--gm-series-3)";
  var NO_SCOPE_COLOUR = "var(--gm-border-strong)";
  function scopeColours(scopes) {
    let turn = 0;
    const next = () => `var(--gm-series-${SERIES[turn++ % SERIES.length]})`;
    return new Map(scopes.map((scope) => [scope.id, scope.kind === "branch" ? BRANCH_COLOUR : next()]));
  }

  // src/overlay/history/timeline-chart.ts
  var MOST_COLUMNS = 400;
  var NARROWEST_SCOPE = 4e-3;
  var NARROWEST_NAMED_SCOPE = 0.06;
  var NARROWEST_TICK = 0.1;
  var DAY_MS = 864e5;
  function spanOf(ids, places) {
    const known = ids.flatMap((id) => places.get(id) ?? []);
    const [first, last] = [known[0], known.at(-1)];
    return first === void 0 || last === void 0 ? null : [first, last];
  }
  function cover([first, last], total) {
    return `left: ${100 * first / total}%; width: ${100 * (last - first + 1) / total}%`;
  }
  function scopeName(scope) {
    const readable = scope.labels.filter((label) => !label.folded);
    return readable.map((label) => label.text).join(" \xB7 ");
  }
  function scopeBands({ scopes }, places) {
    return scopes.flatMap((scope) => {
      const span = scope.kind === "mainstream" && spanOf(scope.revisions, places);
      return span && shareOf(span, places.size) >= NARROWEST_SCOPE ? [{ scope, span }] : [];
    });
  }
  function drawLanes(summary, bands) {
    const rows = summary.revisions;
    const columns = inColumns(rows);
    const sizes = mainstreamSizes(columns);
    const inWar = new Set(summary.wars.flatMap((war) => war.revisions));
    const tally = (counts2) => steps(columns.map((column2) => column2.filter(counts2).length));
    const largest = el("span", { class: "largest" }, t("historyBytes", shortCount(Math.max(...sizes))));
    return [
      el("div", { class: "lane sizes" }, steps(sizes), largest),
      el("div", { class: "lane scopes" }, ...drawBands(summary, bands)),
      el(
        "div",
        { class: "lane branches" },
        tally((row) => row.mainstream === false)
      ),
      el(
        "div",
        { class: "lane wars" },
        tally((row) => inWar.has(row.id))
      ),
      el("div", { class: "lane dates" }, ...dateTicks(rows))
    ];
  }
  function inColumns(rows) {
    const length = Math.min(rows.length, MOST_COLUMNS);
    const edge = (column2) => Math.round(column2 * rows.length / length);
    return Array.from({ length }, (_, column2) => rows.slice(edge(column2), edge(column2 + 1)));
  }
  function mainstreamSizes(columns) {
    let size2 = 0;
    return columns.map((column2) => {
      size2 = column2.findLast((row) => row.mainstream !== false && row.size !== null)?.size ?? size2;
      return size2;
    });
  }
  function steps(heights) {
    const top = Math.max(1, ...heights);
    const outline = heights.map((height) => `V${(100 - 100 * height / top).toFixed(1)}h1`).join("");
    return svg(
      "svg",
      { viewBox: `0 0 ${heights.length} 100`, preserveAspectRatio: "none" },
      svg("path", { class: "area", d: `M0 100${outline}V100z` }),
      svg("path", { class: "outline", d: `M0 100${outline}` })
    );
  }
  function drawBands({ scopes, revisions }, bands) {
    const colours = scopeColours(scopes);
    return bands.map(({ scope, span }) => {
      const style = `${cover(span, revisions.length)}; --gm-scope: ${colours.get(scope.id)}`;
      return el(
        "span",
        { style, dir: "auto" },
        shareOf(span, revisions.length) >= NARROWEST_NAMED_SCOPE && scopeName(scope)
      );
    });
  }
  function shareOf([first, last], total) {
    return (last - first + 1) / total;
  }
  function dateTicks(rows) {
    const days = (Date.parse(rows.at(-1)?.time ?? "") - Date.parse(rows[0]?.time ?? "")) / DAY_MS;
    const [prefix, parts] = tickUnit(days);
    const format = new Intl.DateTimeFormat(t("language"), { ...parts, timeZone: "UTC" });
    const ticks = [];
    let free = 0;
    for (const [place, { time }] of rows.entries()) {
      const share = place / rows.length;
      const begins = !rows[place - 1]?.time.startsWith(time.slice(0, prefix.length));
      if (!begins || share < free || share > 1 - NARROWEST_TICK / 2) continue;
      ticks.push(el("span", { style: `left: ${100 * share}%` }, format.format(new Date(time))));
      free = share + NARROWEST_TICK;
    }
    return ticks;
  }
  function tickUnit(days) {
    if (days > 1500) return ["YYYY", { year: "numeric" }];
    if (days > 90) return ["YYYY-MM", { year: "numeric", month: "short" }];
    return ["YYYY-MM-DD", { month: "short", day: "numeric" }];
  }

  // src/overlay/history/timeline.ts
  var SLIP = 4;
  var TYPING_MS = 500;
  var Timeline = class {
    element;
    #onChoose;
    #lanes = el("div", { class: "lanes" });
    #selection = el("div", { class: "selection", hidden: true });
    #plot = el("div", { class: "plot", role: "img" }, this.#lanes, this.#selection);
    #readout = el("p", { class: "readout muted" });
    #hint;
    #from = el("input", { type: "date", class: "field" });
    #to = el("input", { type: "date", class: "field" });
    #whole = el("button", { type: "button", class: "button", disabled: true }, t("historyWhole"));
    #rows = [];
    #places = /* @__PURE__ */ new Map();
    #scopes = /* @__PURE__ */ new Map();
    #bands = [];
    #period = null;
    /** While the dates are the reader's own typing, they are left as typed. */
    #isTyped = false;
    constructor(hint, onChoose) {
      this.#onChoose = onChoose;
      this.#hint = hint;
      this.#readout.append(hint);
      const names = [t("historySize"), t("historyScopes"), t("historyBranches"), t("historyWars")];
      const captions = el("div", { class: "lanes captions muted" }, ...names.map((name) => el("span", {}, name)));
      const dates2 = [el("label", {}, t("historyFrom"), this.#from), el("label", {}, t("historyTo"), this.#to)];
      this.element = el(
        "div",
        { class: "timeline" },
        el("div", { class: "chart" }, captions, this.#plot),
        el("div", { class: "period" }, this.#readout, ...dates2, this.#whole)
      );
      this.#whole.addEventListener("click", () => {
        this.#isTyped = false;
        onChoose(null);
        this.#from.focus();
      });
      this.#followPointer();
      this.#followDates();
    }
    show(summary) {
      this.#rows = summary.revisions;
      this.#places = new Map(this.#rows.map((row, place) => [row.id, place]));
      this.#scopes = new Map(summary.scopes.map((scope) => [scope.id, scope]));
      this.#bands = scopeBands(summary, this.#places);
      fill(this.#lanes, ...drawLanes(summary, this.#bands));
      const [first, last] = this.#days([0, this.#rows.length - 1]);
      for (const field of [this.#from, this.#to]) Object.assign(field, { min: first, max: last });
      this.#plot.ariaLabel = t("historyTimelineName", first, last);
      this.select(this.#period);
    }
    select(period) {
      if (period?.start !== this.#period?.start || period?.end !== this.#period?.end) this.#isTyped = false;
      this.#period = period;
      const span = period && spanOf([period.start, period.end], this.#places);
      this.#shade(span);
      this.#whole.disabled = !period;
      if (this.#isTyped) return;
      [this.#from.value, this.#to.value] = this.#days(span ?? [0, this.#rows.length - 1]);
      fill(this.#readout, this.#hint);
    }
    /** Chooses a period for something further down the page, and brings the result into view. */
    reveal(period) {
      this.#isTyped = false;
      this.#onChoose(period);
      this.element.scrollIntoView({ block: "start" });
      this.#from.focus({ preventScroll: true });
    }
    #days([first, last]) {
      return [day(this.#rows[first]), day(this.#rows[last])];
    }
    #shade(span) {
      this.#selection.hidden = !span;
      if (span) this.#selection.style.cssText = cover(span, this.#rows.length);
    }
    #choose([first, last]) {
      const [start, end] = [this.#rows[first], this.#rows[last]];
      const isWhole = first === 0 && last === this.#rows.length - 1;
      if (!start || !end) return;
      this.#period = isWhole ? null : { start: start.id, end: end.id };
      this.#onChoose(this.#period);
    }
    #followPointer() {
      let pressedAt = null;
      const dragged = (from, to) => [this.#at(Math.min(from, to)), this.#at(Math.max(from, to))];
      this.#plot.addEventListener("pointerdown", (event) => {
        if (event.button !== 0) return;
        pressedAt = event.clientX;
        this.#isTyped = false;
        this.#plot.setPointerCapture(event.pointerId);
      });
      this.#plot.addEventListener("pointermove", ({ clientX, clientY }) => {
        this.#readOut(this.#at(clientX), clientY);
        if (pressedAt !== null) this.#shade(dragged(pressedAt, clientX));
      });
      this.#plot.addEventListener("pointerup", ({ clientX, clientY }) => {
        if (pressedAt === null) return;
        const clicked = Math.abs(clientX - pressedAt) < SLIP;
        const band = clicked ? this.#bandAt(this.#at(clientX), clientY) : void 0;
        this.#choose(band?.span ?? dragged(pressedAt, clientX));
      });
      this.#plot.addEventListener("lostpointercapture", () => {
        pressedAt = null;
        this.select(this.#period);
      });
      this.#plot.addEventListener("pointerleave", () => fill(this.#readout, this.#hint));
    }
    #followDates() {
      let typing;
      const choose = () => {
        if (!this.#isTyped) return;
        const [from, to] = [this.#from.value, this.#to.value || this.#to.max];
        const first = this.#rows.findIndex((row) => day(row) >= from);
        const last = this.#rows.findLastIndex((row) => day(row) <= to);
        const empty = first < 0 || last < first;
        fill(this.#readout, empty ? t("historyEmptyPeriod") : this.#hint);
        if (empty) this.#whole.disabled = false;
        else this.#choose([first, last]);
      };
      for (const field of [this.#from, this.#to]) {
        field.addEventListener("input", () => {
          this.#isTyped = true;
          clearTimeout(typing);
          typing = setTimeout(choose, TYPING_MS);
        });
      }
    }
    /** The place of the revision under the pointer. */
    #at(clientX) {
      const { left, width } = this.#plot.getBoundingClientRect();
      const place = Math.floor((clientX - left) / width * this.#rows.length);
      return Math.max(0, Math.min(place, this.#rows.length - 1));
    }
    /** Branches lie within the mainstream's scopes, so a branch is meant only on its own lane. */
    #bandAt(place, clientY) {
      const { top = 0, bottom = 0 } = this.#lanes.querySelector(".branches")?.getBoundingClientRect() ?? {};
      const own = this.#scopes.get(this.#rows[place]?.scope ?? null);
      const drawn2 = this.#bands.findLast(({ span: [first, last] }) => first <= place && place <= last);
      const span = spanOf(own?.revisions ?? [], this.#places);
      const meansOwn = !drawn2 || top <= clientY && clientY < bottom;
      return meansOwn && own && span ? { scope: own, span } : drawn2;
    }
    #readOut(place, clientY) {
      const row = this.#rows[place];
      if (!row) return;
      const scope = this.#bandAt(place, clientY)?.scope;
      const parts = [date(row.time), row.size !== null && t("historyBytes", row.size), scope && scopeName(scope)];
      fill(this.#readout, parts.filter(Boolean).join(" \xB7 "));
    }
  };
  function day(row) {
    return row?.time.slice(0, "YYYY-MM-DD".length) ?? "";
  }

  // src/overlay/history/topics.ts
  function firstTopics({ popular, surviving, extinct }, k) {
    return { popular: popular.slice(0, k), surviving: surviving.slice(0, k), extinct: extinct.slice(0, k) };
  }
  function drawTopics({ popular, surviving, extinct }, { card, revisions }) {
    const heaviest = Math.max(...popular.map(({ weight }) => weight));
    const topic = ({ text, weight }) => el("li", { class: "topic", style: `--weight: ${100 * weight / heaviest}%` }, el("bdi", {}, text));
    function phrase(label) {
      const added = revisions.time(label.added_by);
      const arrival = label.fate === "surviving" && added && t("historyAddedOn", date(added));
      const life = label.fate === "surviving" || label.lived === void 0 ? arrival : t("historyLasted", duration(label.lived));
      return el("li", {}, ...labelButtons([label], card), life && el("span", { class: "muted" }, life));
    }
    return [
      column(t("historyPopular"), t("historyPopularAbout"), popular.map(topic)),
      column(t("historySurviving"), t("historySurvivingAbout"), surviving.map(phrase)),
      column(t("historyExtinct"), t("historyExtinctAbout"), extinct.map(phrase))
    ];
  }
  function column(title, about, items) {
    return el(
      "div",
      {},
      el("h3", {}, title, " ", el("span", { class: "muted" }, about)),
      items.length > 0 ? el("ol", { "aria-label": title }, ...items) : el("p", { class: "muted" }, t("historyNoTopics"))
    );
  }

  // src/overlay/history/wars.ts
  function drawWars({ wars, vandalism }, k, revisions, choose) {
    const items = (some, course = courseOfWar) => some.map((war) => drawWar(war, course(war), revisions, choose));
    const list = el("ol", { "aria-label": t("historyWars") }, ...items(wars.slice(0, k)));
    const more = el("button", { type: "button", class: "button quiet" }, t("historyAllWars", wars.length));
    more.addEventListener("click", () => {
      list.append(...items(wars.slice(k)));
      list.children[k]?.querySelector("summary")?.focus();
      more.remove();
    });
    const apart = el("details", { class: "vandalism" }, el("summary", {}, t("historyVandalism", vandalism.length)));
    const unfold = () => apart.append(el("ol", {}, ...items(vandalism, courseOfVandalism)));
    apart.addEventListener("toggle", unfold, { once: true });
    const disputes = wars.length > 0 ? [el("h3", {}, t("historyWars")), list, wars.length > k && more] : [];
    return [...disputes, vandalism.length > 0 && apart];
  }
  function courseOfWar(war) {
    return [outcome(war), `${plural("historyCame", war.came)}, ${plural("historyWent", war.went)}`];
  }
  function courseOfVandalism(war) {
    const isDeletion = war.turns[0]?.change === "removed" && war.turns.at(-1)?.change === "added";
    return isDeletion ? [plural("historyDeletedAndPutBack", war.went)] : courseOfWar(war);
  }
  function drawWar(war, course, revisions, choose) {
    const [start = 0, end = 0] = [war.revisions[0], war.revisions.at(-1)];
    const days = new Set([war.turns[0], war.turns.at(-1)].flatMap((turn) => turn ? date(turn.time) : []));
    const facts = [...course, plural("historyEditors", war.users.length), [...days].join(" \u2013 ")];
    const contested = el("span", { class: "contested" }, ...war.folded ? [folded()] : wordings(war));
    const details = el(
      "details",
      {},
      el("summary", {}, contested, el("span", { class: "muted" }, facts.filter(Boolean).join(" \xB7 ")))
    );
    function side(change, title, users) {
      const names = users.flatMap((user, place) => [place > 0 && ", ", editor(user)]);
      const turns = war.turns.filter((turn) => turn.change === change);
      const items = turns.map((turn) => el("li", {}, revisions.describe(turn.revision, turn), editSummary(turn)));
      return el("div", {}, el("p", {}, el("b", {}, t(title)), " ", ...names), el("ol", {}, ...items));
    }
    function unfold() {
      if (war.text) fill(contested, ...wordings(war));
      const { settled } = war;
      const later = settled?.change === "added" ? "historyLaterPutBack" : "historyLaterRemoved";
      const sides = el(
        "div",
        { class: "sides" },
        side("added", "historyPutIn", war.added_by),
        side("removed", war.rival ? "historyPutRival" : "historyTookOut", war.removed_by),
        settled && el("p", {}, el("b", {}, t(later)), " ", revisions.describe(settled.revision, settled))
      );
      const onclick = () => choose({ start, end });
      details.append(sides, el("button", { type: "button", class: "button", onclick }, t("historyWarPeriod")));
    }
    details.addEventListener("toggle", unfold, { once: true });
    return el("li", {}, details);
  }
  function editSummary({ summary, summary_folded }) {
    if (!summary) return null;
    const quotation2 = el("q", { dir: "auto" }, summary);
    const onclick = () => fill(line2, quotation2);
    const unfold = el("button", { type: "button", class: "gm-label gm-folded", onclick }, t("historyWarFoldedSummary"));
    const line2 = el("div", { class: "muted" }, summary_folded ? unfold : quotation2);
    return line2;
  }
  function folded() {
    return el("span", { class: "gm-label gm-folded" }, el("span", {}, t("historyFoldedWar")));
  }
  function wordings({ text, rival, stands }) {
    const side = (wording, name) => {
      const fate2 = stands === name ? "surviving" : "extinct";
      const attributes = { class: "gm-label", "data-gistmark-fate": stands ? fate2 : "unknown" };
      return el("span", attributes, el("bdi", {}, wording));
    };
    return rival ? [side(text, "text"), ` ${t("historyVersus")} `, side(rival, "rival")] : [side(text, "text")];
  }
  function outcome({ rival, stands, settled }) {
    if (!stands) return "";
    if (settled && !rival) return t(stands === "text" ? "historyPutBackOn" : "historyRemovedOn", date(settled.time));
    if (!rival) return t(stands === "text" ? "historyStillStands" : "historySinceRemoved");
    if (stands === "neither") return t("historyNeitherStands");
    return t(stands === "text" ? "historyFirstStands" : "historySecondStands");
  }

  // src/overlay/history/overview.ts
  var Overview = class {
    element;
    timeline;
    #view;
    #figures = el("p", { class: "figures", role: "status" });
    #topics = el("div", { class: "topics" });
    #wars = el("div", { class: "edit-wars" });
    #findings = el("div", { class: "findings" }, this.#figures, this.#topics, this.#wars);
    /** The hint says what choosing a period will do. */
    constructor(view, hint, choose) {
      this.#view = view;
      this.timeline = new Timeline(hint, choose);
      this.element = el("div", { class: "overview" }, this.timeline.element, this.#findings);
    }
    /** Lists k topics of each kind. */
    showFindings(summary, k) {
      const wars = { wars: summary.wars, vandalism: summary.vandalism };
      this.#findings.ariaBusy = "false";
      redraw(this.#figures, figures(summary), ([days, ...counts2]) => [el("b", {}, days), ` \xB7 ${counts2.join(" \xB7 ")}`]);
      redraw(this.#topics, firstTopics(summary, k), (topics) => drawTopics(topics, this.#view));
      redraw(
        this.#wars,
        { wars, k },
        () => drawWars(wars, k, this.#view.revisions, (period) => this.timeline.reveal(period))
      );
    }
    /** The findings are of another period than the chosen one, until the next ones come. */
    markStale() {
      this.#findings.ariaBusy = "true";
    }
  };
  function figures({ revisions, scopes, branches, wars }) {
    const days = new Set([revisions[0], revisions.at(-1)].flatMap((row) => row ? date(row.time) : []));
    const editors = new Set(revisions.flatMap(({ user }) => user ?? []));
    const mainstreamScopes = scopes.filter(({ kind }) => kind === "mainstream").length;
    const counts2 = [
      plural("historyRevisions", revisions.length),
      plural("historyEditors", editors.size),
      mainstreamScopes > 0 && plural("historyScopeCount", mainstreamScopes),
      branches?.branches && plural("historyBranchCount", branches.branches, plural("historyEdits", branches.revisions)),
      wars.length > 0 && plural("historyWarCount", wars.length)
    ];
    return [[...days].join(" \u2013 "), ...counts2.filter((words) => typeof words === "string")];
  }
  function provisional({ texts_read, revisions }) {
    return t("historyProvisional", texts_read, revisions.length);
  }

  // src/content/history/overview-section.ts
  var OverviewSection = class {
    element;
    button = el("button", { type: "button", class: "button disclosure" }, t("historyOverview"));
    /** Called after each reading, which may have settled what the rows left unknown. */
    onRead = () => {
    };
    #page;
    #view;
    #settings;
    #overview;
    #wholeLine;
    #periodLine;
    #started = false;
    #period = null;
    #whole;
    #findings;
    constructor(page, view, settings, signal) {
      this.#page = page;
      this.#view = view;
      this.#settings = settings;
      this.#overview = new Overview(view, t("historyTimelineHint"), (period) => this.choose(period));
      this.#overview.element.hidden = true;
      this.#wholeLine = new JobStatus(signal);
      this.#periodLine = new JobStatus(signal);
      this.#periodLine.element.classList.add("errors-only");
      this.#overview.timeline.element.after(this.#periodLine.element);
      this.element = el("div", { hidden: true }, this.#wholeLine.element, this.#overview.element);
      this.button.ariaExpanded = "false";
      this.button.addEventListener("click", () => this.toggle(!this.isOpen));
    }
    get isOpen() {
      return !this.element.hidden;
    }
    toggle(open2) {
      this.element.hidden = !open2;
      this.button.ariaExpanded = String(open2);
      if (open2 && !this.#started) this.#read(false);
    }
    choose(period) {
      this.#period = period;
      this.#overview.timeline.select(period);
      this.#summarizePeriod();
    }
    /** After a change of method. */
    readAgain() {
      if (this.#started) this.#read(false);
    }
    /** After a change of k, which needs nothing from the helper. */
    drawFindings(findings = this.#findings) {
      this.#findings = findings;
      if (findings) this.#overview.showFindings(findings, this.#settings.k);
    }
    #params(all, period) {
      return { ...this.#page.article, method: this.#settings.historyMethod, all, start: null, end: null, ...period };
    }
    #read(all) {
      this.#started = true;
      this.#wholeLine.run({
        task: "overview",
        params: this.#params(all, null),
        show: (whole) => this.#showWhole(whole),
        onDone: () => {
          this.#rest();
          if (this.#period) this.#summarizePeriod();
          this.onRead();
        },
        onStop: () => {
          this.#rest();
          if (this.#period && !this.#findings) this.choose(null);
        }
      });
    }
    #showWhole(whole) {
      this.#whole = whole;
      this.#view.revisions.learn(whole);
      this.#overview.element.hidden = false;
      this.#overview.timeline.show(whole);
      if (!this.#period) this.drawFindings(whole);
    }
    /** Says how much has been read, and offers the rest. */
    #rest() {
      const line2 = this.#wholeLine;
      if (!this.#whole) line2.say(t("historyStopped"), { words: t("historyRetry"), act: () => this.#read(false) });
      else if (this.#whole.complete) line2.say(t("historyComplete"));
      else line2.say(provisional(this.#whole), { words: t("historyReadAll"), act: () => this.#read(true) });
    }
    #summarizePeriod() {
      this.#periodLine.cancel();
      if (!this.#whole) return;
      if (!this.#period) {
        this.drawFindings(this.#whole);
        return;
      }
      this.#overview.markStale();
      this.#periodLine.run({
        task: "overview",
        params: this.#params(false, this.#period),
        show: (findings) => this.drawFindings(findings),
        onDone: () => this.#periodLine.say("")
      });
    }
  };

  // src/overlay/history/graph.ts
  var BRANCH_LANES = [1, 2, 3];
  function layOut(ids, rows) {
    const places = new Map(ids.map((id, place) => [id, place]));
    const takenUntil = /* @__PURE__ */ new Map();
    const inherited = /* @__PURE__ */ new Map();
    return ids.map((id, place) => {
      const row = rows.get(id);
      if (row?.mainstream !== false) return { row, lane: 0, joins: place, parentListed: false };
      const free = BRANCH_LANES.find((lane2) => (takenUntil.get(lane2) ?? 0) <= place);
      const lane = inherited.get(id) ?? free ?? BRANCH_LANES.length;
      const parent = row.parent ?? 0;
      const joins = places.get(parent) ?? firstOlder(ids, parent, place);
      takenUntil.set(lane, Math.max(joins, takenUntil.get(lane) ?? 0));
      if (!inherited.has(parent)) inherited.set(parent, lane);
      return { row, lane, joins, parentListed: places.has(parent) };
    });
  }
  function firstOlder(ids, than, after) {
    const place = ids.findIndex((id, place2) => place2 > after && id < than);
    return place < 0 ? ids.length : place;
  }

  // src/overlay/history/row-notes.ts
  var DETAILS = {
    categories: "historyKindCategories",
    files: "historyKindFiles",
    languages: "historyKindLanguages",
    templates: "historyKindTemplates",
    tables: "historyKindTables",
    links: "historyKindLinks",
    move: "historyKindMove",
    spelling: "historyKindSpelling",
    formatting: "historyKindFormatting"
  };
  function notesFor(rows, summary, revisions, filters) {
    const inWar = new Set(summary.wars.flatMap((war) => war.revisions));
    const unblanking = new Set(summary.revisions.filter((row) => row.kind === "blanking").map((row) => row.reverted_by));
    const notes = /* @__PURE__ */ new Map();
    for (const row of rows) {
      const labels = unblanking.has(row.id) && row.restores !== null ? [] : worthShowing(row, filters.labelsAmong(row.labels));
      notes.set(row.id, {
        labels,
        remark: remark(row, labels, revisions),
        inWar: inWar.has(row.id),
        section: row.section
      });
    }
    addScopes(notes, summary.scopes, filters);
    addNetChanges(notes, summary.runs, revisions, filters);
    hushMinorRuns(notes, rows);
    return notes;
  }
  function worthShowing(row, labels) {
    return row.kind === "blanking" || row.restores !== null && !row.reverted ? labels.slice(0, 1) : labels;
  }
  function listed(notes, ids) {
    return ids.flatMap((id) => notes.get(id) ?? []).reverse();
  }
  function addScopes(notes, scopes, filters) {
    for (const { id, kind, revisions, labels: all } of scopes) {
      const [head] = listed(notes, revisions);
      const labels = filters.labelsAmong(all).filter((label) => !label.folded);
      if (!head || labels.length === 0 || kind === "branch" && revisions.length === 1) continue;
      head.scope = { id, title: t(kind === "branch" ? "historyBranch" : "historyScope"), labels };
    }
  }
  function addNetChanges(notes, runs, revisions, filters) {
    for (const run of runs) {
      const members = listed(notes, run.revisions);
      const roomiest = members.find((note) => !note.scope) ?? members[0];
      if (!roomiest || run.revisions.every((id) => revisions.get(id)?.mainstream === false)) continue;
      const labels = filters.labelsAmong(run.labels);
      const cancelsOut = run.labels.length === 0 && members.some((note) => note.labels.length > 0);
      if (labels.length === 0 && !cancelsOut) continue;
      roomiest.net = { title: t(cancelsOut ? "historyNetNothing" : "historyNet", run.revisions.length), labels };
    }
  }
  function hushMinorRuns(notes, rows) {
    for (const run of minorRuns(rows).filter(({ length }) => length > 1)) {
      const remark2 = t("historyMinorRun", run.length, [...new Set(run.map(minorName))].join(", "));
      for (const [place, { id }] of run.entries()) {
        const note = notes.get(id);
        if (note) note.remark = place === 0 ? remark2 : "";
      }
    }
  }
  function minorRuns(rows) {
    const runs = [];
    let above;
    for (const row of rows) {
      if (!isQuiet(row)) continue;
      if (above?.parent === row.id) runs.at(-1)?.push(row);
      else runs.push([row]);
      above = row;
    }
    return runs;
  }
  function isQuiet(row) {
    return row.kind === "minor" && row.labels.length === 0 && !row.reverted && row.restores === null;
  }
  function remark(row, labels, revisions) {
    if (row.hidden) return t("historyHidden");
    const outcome2 = row.reverted ? null : row.restores === null && fate(labels);
    const parts = [nature(row), reversal(row, revisions), outcome2];
    return parts.filter(Boolean).join(" \xB7 ");
  }
  function nature(row) {
    if (row.kind === "blanking") return t("historyKindBlanking");
    if (row.restores !== null) return t("historyRestores");
    if (!row.read) return t("historyUnread");
    if (row.kind === "references") return t("historyKindReferences");
    return row.kind === "minor" ? minorName(row) : null;
  }
  function minorName({ detail }) {
    return t(detail ? DETAILS[detail] : "historyKindMinor");
  }
  function reversal(row, revisions) {
    if (row.reverted_by === null) return null;
    const [revert, restoring] = [revisions.time(row.reverted_by), revisions.time(row.restored_by)];
    const between = (first, last) => duration((Date.parse(last) - Date.parse(first)) / 1e3);
    const reverted = revert ? t("historyRevertedAfter", between(row.time, revert)) : t("historyReverted");
    if (row.restored_by === null) return reverted;
    return `${reverted}, ${revert && restoring ? t("historyPutBackAfter", between(revert, restoring)) : t("historyPutBack")}`;
  }
  function fate([best, ...others]) {
    if (!best?.fate || others.some((other) => other.fate !== best.fate)) return null;
    const lived = best.lived === void 0 ? null : duration(best.lived);
    if (best.elsewhere) return t(best.change === "added" ? "historyGoneFromHere" : "historyStandsElsewhere");
    if (best.change === "removed") {
      if (best.fate === "surviving") return t("historyBack");
      return lived && t("historyHadStood", lived);
    }
    if (best.fate === "surviving") return t("historyStillStands");
    return lived ? t(best.reworded ? "historyRewordedAfter" : "historyRemovedAfter", lived) : t("historySinceRemoved");
  }

  // src/overlay/history/gutter.ts
  var WIDTH2 = 52;
  var LANE_WIDTH = 11;
  var BEND = 20;
  function drawGutter(nodes, runs, colours) {
    const height = nodes.at(-1)?.bottom ?? 0;
    const colourOf = ({ row, lane }) => colours.get(row?.scope ?? null) ?? (lane ? BRANCH_COLOUR : NO_SCOPE_COLOUR);
    const mainstream = nodes.filter(({ lane }) => lane === 0);
    const branches = nodes.filter(({ lane }) => lane > 0);
    const stretches = mainstream.map((node, place) => {
      const { row } = node;
      const isRoot = row?.mainstream && row.parent === null;
      const end = mainstream[place + 1]?.y ?? (isRoot ? node.y : height);
      return line(`M${x(0)} ${node.y}V${end}`, colourOf(node), row?.mainstream ? "gm-mainstream" : "gm-unknown");
    });
    const passing = nodes[0]?.lane ? line(`M${x(0)} 0V${mainstream[0]?.y ?? height}`, NO_SCOPE_COLOUR, "") : null;
    return svg(
      "svg",
      { width: WIDTH2, height },
      passing,
      ...stretches,
      ...branches.map((node) => line(fork(node, nodes[node.joins], height), BRANCH_COLOUR, "gm-branch")),
      ...brackets(nodes, runs),
      ...nodes.map((node) => mark(node, colourOf(node)))
    );
  }
  function x(lane) {
    return 7 + lane * LANE_WIDTH;
  }
  function line(path, colour, kind) {
    return svg("path", { d: path, class: kind, style: `color: ${colour}` });
  }
  function fork(node, target, height) {
    const from = x(node.lane);
    if (!target) return `M${from} ${node.y}V${height}`;
    const to = x(node.parentListed ? target.lane : 0);
    const y = node.parentListed ? target.y : target.y - BEND / 2;
    return `M${from} ${node.y}V${y - BEND}C${from} ${y - BEND / 3} ${to} ${y - BEND / 2} ${to} ${y}`;
  }
  function mark({ row, lane, y }, colour) {
    if (row?.reverted) return line(`M${x(lane) - 3.5} ${y - 3.5}l7 7m0 -7l-7 7`, BRANCH_COLOUR, "gm-reverted");
    const hollow = !row?.read || row.restores !== null;
    const r = row && isQuiet(row) ? 2.5 : 4;
    return svg("circle", { cx: x(lane), cy: y, r, class: hollow ? "gm-ring" : null, style: `color: ${colour}` });
  }
  function brackets(nodes, runs) {
    const byId = new Map(nodes.map((node) => [node.row?.id, node]));
    return runs.flatMap((run) => {
      const members = run.revisions.flatMap((id) => byId.get(id) ?? []);
      const [oldest, newest] = [members[0], members.at(-1)];
      if (!oldest || !newest || oldest === newest || members.every(({ row }) => row && isQuiet(row))) return [];
      const path = `M${WIDTH2 - 2} ${newest.y - 7}q-4 0 -4 4V${oldest.bottom - 9}q0 4 4 4`;
      return [line(path, NO_SCOPE_COLOUR, "gm-run")];
    });
  }

  // src/overlay/history/tree.ts
  var FILTERED = "data-gistmark-filtered";
  var Tree = class {
    #list;
    #items;
    #view;
    #lines = /* @__PURE__ */ new Map();
    #gutter = el("div", { class: "gm-gutter", "aria-hidden": true });
    #resizes = new ResizeObserver(() => this.#followSize());
    #summary;
    #listed;
    #width;
    constructor(list, items, view) {
      this.#list = list;
      this.#items = items;
      this.#view = view;
      this.#listed = [...items.keys()];
      for (const [id, item2] of items) this.#lines.set(id, item2.appendChild(el("div", { class: "gm-line" })));
      for (const element of [this.#gutter, ...this.#lines.values()]) followPageScheme(element);
      list.before(this.#gutter);
      this.#resizes.observe(list);
    }
    /** Draws a summary, or the last one again after the filters changed. Returns how many rows are listed. */
    show(summary = this.#summary) {
      this.#summary = summary;
      if (!summary) return this.#listed.length;
      const { revisions, filters } = this.#view;
      const rows = this.#rows();
      this.#listed = [...this.#items.keys()].filter((id) => filters.passes(rows.get(id)));
      this.#hideAllBut(new Set(this.#listed));
      const colours = scopeColours(summary.scopes);
      const known = this.#listed.flatMap((id) => rows.get(id) ?? []);
      const drawn2 = [];
      for (const [id, note] of notesFor(known, summary, revisions, filters)) {
        const line2 = this.#lines.get(id);
        if (line2 && redraw(line2, note, () => this.#drawNote(note))) drawn2.push(line2);
        if (note.scope) line2?.style.setProperty("--gm-scope", colours.get(note.scope.id) ?? null);
      }
      fit(drawn2);
      this.#drawGutter();
      return this.#listed.length;
    }
    /** Moves the focus to the first label of the next or the previous row that has one. */
    step(by) {
      const labelled = this.#listedLines().filter((line2) => line2.querySelector("button"));
      const focused = labelled.findIndex((line2) => line2.contains(document.activeElement));
      const next = focused < 0 ? labelled.find((line2) => line2.getBoundingClientRect().top > 0) : labelled[focused + by];
      next?.scrollIntoView({ block: "center" });
      next?.querySelector("button")?.focus();
    }
    remove() {
      this.#resizes.disconnect();
      this.#view.card.close();
      for (const element of [this.#gutter, ...this.#lines.values()]) element.remove();
      for (const element of this.#list.querySelectorAll(`[${FILTERED}]`)) element.removeAttribute(FILTERED);
    }
    #listedLines() {
      return this.#listed.flatMap((id) => this.#lines.get(id) ?? []);
    }
    #rows() {
      return new Map(this.#summary?.revisions.filter(({ id }) => this.#items.has(id)).map((row) => [row.id, row]));
    }
    #hideAllBut(listed2) {
      for (const [id, item2] of this.#items) item2.toggleAttribute(FILTERED, !listed2.has(id));
      for (const day2 of this.#list.querySelectorAll(":scope > ul")) {
        const empty = !day2.querySelector(`:scope > li:not([${FILTERED}])`);
        for (const element of [day2.previousElementSibling, day2]) element?.toggleAttribute(FILTERED, empty);
      }
    }
    #drawNote({ labels, remark: remark2, inWar, section, scope, net }) {
      const { card } = this.#view;
      const group = (kind, { title, labels: labels2 }) => el("span", { class: `gm-group ${kind}` }, el("bdi", { class: "gm-title" }, title), ...labelButtons(labels2, card));
      const heading = section !== null && `\xA7 ${section || t("changesLead")}`;
      const words = [
        remark2 && el("bdi", { class: "gm-remark", title: remark2 }, remark2),
        inWar && el("bdi", { class: "gm-war" }, t("historyInWar")),
        heading && el("bdi", { class: "gm-section", title: heading }, heading)
      ];
      return [
        el(
          "span",
          { class: "gm-group gm-own" },
          labels.length > 0 && el("span", { class: "gm-group" }, ...labelButtons(labels, card)),
          words.some(Boolean) && el("span", { class: "gm-group gm-words" }, ...words)
        ),
        net && group("gm-net", net),
        scope && group("gm-scope", scope)
      ];
    }
    #followSize() {
      if (this.#width !== this.#list.clientWidth) fit(this.#listedLines());
      this.#width = this.#list.clientWidth;
      this.#drawGutter();
    }
    #drawGutter() {
      if (!this.#list.isConnected) return;
      const items = this.#listed.flatMap((id) => this.#items.get(id) ?? []);
      const origin = this.#gutter.getBoundingClientRect().top;
      const inset = items[0] ? middleOfFirstLine(items[0]) : 0;
      const nodes = layOut(this.#listed, this.#rows()).map((node, place) => {
        const { top = 0, bottom = 0 } = items[place]?.getBoundingClientRect() ?? {};
        return { ...node, y: Math.round(top - origin + inset), bottom: Math.round(bottom - origin) };
      });
      const { runs = [], scopes = [] } = this.#summary ?? {};
      fill(this.#gutter, drawGutter(nodes, runs, scopeColours(scopes)));
    }
  };
  function middleOfFirstLine(item2) {
    const { paddingTop, fontSize } = getComputedStyle(item2);
    return Number.parseFloat(paddingTop) + 0.8 * Number.parseFloat(fontSize);
  }

  // src/content/history/rows.ts
  var Rows = class {
    line;
    #page;
    #view;
    #settings;
    #tree;
    #summary;
    constructor(page, view, settings, signal) {
      this.#page = page;
      this.#view = view;
      this.#settings = settings;
      this.line = new JobStatus(signal);
      signal.addEventListener("abort", () => this.#removeTree());
    }
    /** Follows the settings, and picks up what has been read since the last time. */
    start() {
      const { article, items } = this.#page;
      if (!this.#settings.labels) {
        this.line.cancel();
        this.#removeTree();
        this.#report(t("historyLabelsOff"));
        return;
      }
      const isFirst = !this.#summary;
      this.line.run({
        task: "rows",
        params: { ...article, revisions: [...items.keys()], method: this.#settings.historyMethod },
        onStart: () => {
          this.#plantTree();
          reportStatus("working", t("historyReading"));
        },
        show: (summary) => isFirst && this.#show(summary),
        onDone: (summary) => {
          this.#show(summary);
          this.#report(plural("historyLabelled", items.size));
        },
        onFault: (message) => {
          reportStatus("failed", message);
          if (!this.#summary) this.#removeTree();
        }
      });
    }
    draw() {
      if (this.#tree) this.#view.filters.showCount(this.#tree.show(this.#summary), this.#page.items.size);
    }
    step(by) {
      this.#tree?.step(by);
    }
    #show(summary) {
      this.#summary = summary;
      this.#view.revisions.learn(summary);
      this.draw();
    }
    #report(message) {
      this.line.say(message);
      reportStatus("done", message);
    }
    #plantTree() {
      this.#tree ??= new Tree(this.#page.list, this.#page.items, this.#view);
      this.#view.filters.element.hidden = false;
      this.draw();
    }
    #removeTree() {
      this.#tree?.remove();
      this.#tree = void 0;
      this.#view.filters.element.hidden = true;
    }
  };

  // src/content/history/tab.css
  var tab_default = '/* The parts of the panel that only a live history tab has. */\n\n.panel {\n  clear: both;\n  margin-block: 12px;\n}\n\n/* The status line fills the remaining space, so that its text never moves the rows. */\n.bar .job {\n  flex: 1 1 170px;\n  flex-wrap: nowrap;\n  min-width: 0;\n  margin-inline-start: 4px;\n}\n\n.bar .job:not([data-state="failed"], [data-state="delayed"]) > span {\n  overflow: hidden;\n  text-overflow: ellipsis;\n  white-space: nowrap;\n}\n\n:not(.bar) > .job {\n  min-height: 30px;\n}\n\n:not(.bar) > .job[data-state="silent"],\n.errors-only:not([data-state="failed"], [data-state="delayed"]) {\n  display: none;\n}\n\nprogress {\n  flex: 0 1 120px;\n  min-width: 30px;\n  accent-color: var(--gm-accent);\n}\n\n.disclosure::after {\n  content: "";\n  width: 6px;\n  height: 6px;\n  border: solid;\n  border-width: 0 1.5px 1.5px 0;\n  rotate: 45deg;\n  translate: 0 -2px;\n}\n\n.disclosure[aria-expanded="true"]::after {\n  rotate: 225deg;\n  translate: 0 1px;\n}\n\n.switch {\n  display: flex;\n  align-items: center;\n  gap: 4px;\n  min-height: 30px;\n  font-size: 13px;\n  cursor: pointer;\n}\n\n.found {\n  display: grid;\n  grid-template-columns: minmax(0, 1fr) max-content;\n  align-items: start;\n}\n\n@container (width < 720px) {\n  .find-form {\n    flex-grow: 1;\n  }\n}\n\n.periods h3 {\n  margin-inline-end: 4px;\n  font-size: 13px;\n}\n';

  // src/content/history/wiki-page.ts
  function readWikiPage() {
    const list = document.getElementById("pagehistory");
    const rows = [...list?.querySelectorAll("li[data-mw-revid]") ?? []];
    const form = list?.closest("form");
    const title = form && titleIn(form);
    if (!list || !form || !title || rows.length === 0) return null;
    const indexPath = pathOf(form.getAttribute("action") ?? "");
    const api = apiPath(indexPath);
    const items = new Map(rows.map((row) => [Number(row.dataset.mwRevid), row]));
    return { article: { api, title }, indexUrl: location.origin + indexPath, form, list, items };
  }
  function apiPath(indexPath) {
    const editUri = document.querySelector("link[rel=EditURI]")?.getAttribute("href");
    return pathOf(editUri ?? indexPath.replace(/[^/]*$/, "api.php"));
  }
  function pathOf(address) {
    return new URL(address, location.href).pathname;
  }
  function titleIn(form) {
    const field = form.querySelector("input[name=title]");
    const dateLink = form.querySelector("a.mw-changeslist-date");
    return (field?.value || dateLink?.title)?.replaceAll("_", " ") || null;
  }

  // src/content/history/main.ts
  function decorate(page, settings, signal) {
    const revisions = new Revisions(page.indexUrl);
    const find = new Find(page, revisions, signal);
    const card = new LabelCard(revisions, (phrase) => find.search(phrase), signal);
    const view = { revisions, card, filters: new Filters(() => rows.draw()) };
    const rows = new Rows(page, view, settings, signal);
    const overview = new OverviewSection(page, view, settings, signal);
    overview.onRead = () => rows.start();
    const labelSwitch = el("input", { type: "checkbox", role: "switch", checked: settings.labels });
    labelSwitch.addEventListener("change", () => setSettings({ labels: labelSwitch.checked }));
    const bar = el(
      "div",
      { class: "bar" },
      el("h2", {}, logo(), t("extensionName")),
      rows.line.element,
      find.form,
      overview.button,
      el("label", { class: "switch" }, labelSwitch, t("historyLabels"))
    );
    const sections = [bar, ...changesSection(page, signal), find.element, overview.element, view.filters.element];
    const { host, root } = shadowHost(label_default + panel_default + overview_default + timeline_default + tab_default + changes_default);
    root.append(el("section", { class: "card panel", dir: "ltr", lang: t("language") }, ...sections));
    page.form.before(host);
    signal.addEventListener("abort", () => host.remove());
    addStyles(document, label_default + tree_default, signal);
    followCompareForm(page.form, overview, signal);
    watchSettings((changed) => {
      Object.assign(settings, changed);
      labelSwitch.checked = settings.labels;
      if ("labels" in changed || "historyMethod" in changed) rows.start();
      if ("historyMethod" in changed) overview.readAgain();
      if ("k" in changed) overview.drawFindings();
    }, signal);
    rows.start();
    return rows;
  }
  startHidden(() => {
    if (!document.body?.classList.contains("action-history")) return;
    let rows;
    servePage({
      start(signal, settings) {
        const page = readWikiPage();
        rows = page ? decorate(page, { ...settings }, signal) : void 0;
        if (!page) reportStatus("empty", t("historyNoRows"));
      },
      step: (by) => rows?.step(by)
    });
  });
})();
