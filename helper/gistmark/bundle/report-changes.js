/* Generated from extension/src/overlay/changes/report.ts by `npm run build`. Do not edit. */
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
    const host2 = el(tag, { "data-gistmark": true });
    const root2 = host2.attachShadow({ mode: "open" });
    root2.append(styleElement(theme_default + css));
    followPageScheme(host2);
    return { host: host2, root: root2 };
  }
  function logo(size2 = 18) {
    const line = (y, width) => svg("rect", { x: 8, y, width, height: 2, rx: 1, fill: "#c9efe6" });
    return svg(
      "svg",
      { viewBox: "0 0 32 32", width: size2, height: size2, "aria-hidden": true },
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

  // src/overlay/history/panel.css
  var panel_default = "/* The box above the rows: its bar, its filters, and the lines that report on jobs. */\n\nh2,\nh3,\np,\nol {\n  margin: 0;\n  padding: 0;\n}\n\n.panel {\n  container-type: inline-size;\n  overflow-wrap: anywhere;\n}\n\n.panel > * {\n  padding: 8px 14px;\n}\n\n.panel > * + * {\n  border-top: 1px solid var(--gm-border);\n}\n\n.bar,\n.filters,\n.job,\n.find-form {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: center;\n  gap: 6px 8px;\n}\n\n.bar h2 {\n  display: flex;\n  align-items: center;\n  gap: 8px;\n  font-size: 14px;\n}\n\n.button {\n  overflow-wrap: normal;\n}\n\n.filters {\n  font-size: 13px;\n}\n\n.filters .button {\n  min-height: 26px;\n  padding: 1px 10px;\n  border-radius: 13px;\n}\n\n.button.surviving::after {\n  color: var(--gm-surviving);\n}\n\n.button.extinct::after {\n  color: var(--gm-extinct);\n}\n\n.job {\n  color: var(--gm-muted);\n  font-size: 13px;\n}\n\n.find-form {\n  flex: 0 1 270px;\n  flex-wrap: nowrap;\n  gap: 4px;\n}\n\n.find-form .field {\n  width: 100%;\n  min-width: 0;\n  font-size: 13px;\n}\n\n.find-form .field::placeholder {\n  color: var(--gm-muted);\n}\n\n.sightings p {\n  padding-block: 2px;\n  overflow-wrap: anywhere;\n}\n\n.sightings .phrase,\n.sightings p:only-child q {\n  font-weight: 600;\n}\n\n.sightings ol {\n  margin-top: 4px;\n  max-height: 300px;\n  overflow-y: auto;\n  list-style: none;\n  font-size: 13px;\n  line-height: 24px;\n}\n\n.sightings b {\n  display: inline-block;\n  min-width: 76px;\n  font-weight: 500;\n}\n\n.sightings summary {\n  color: var(--gm-muted);\n  font-size: 13px;\n  line-height: 24px;\n  cursor: pointer;\n}\n";

  // src/overlay/history/report.css
  var report_default = ":host {\n  max-width: 1200px;\n  margin-inline: auto;\n}\n\nh1 {\n  display: flex;\n  align-items: center;\n  gap: 12px;\n  margin: 8px 0 18px;\n  font-size: 26px;\n  overflow-wrap: anywhere;\n}\n\nh2 {\n  font-size: 16px;\n}\n\n.bar > h2 {\n  flex: 1;\n}\n\n.sightings:empty {\n  display: none;\n}\n\n.panel + h2 {\n  margin: 26px 0 8px;\n}\n\n.pager {\n  display: flex;\n  flex-wrap: wrap;\n  align-items: center;\n  gap: 8px;\n  margin-block: 12px;\n  color: var(--gm-text);\n  font-size: 13px;\n}\n\n.report-rows {\n  margin-top: 12px;\n}\n\n.report-rows h3 {\n  padding-block: 6px 2px;\n  font-size: 13px;\n}\n\n.report-rows ul {\n  margin: 0;\n}\n\n.report-rows li {\n  font-size: 13px;\n}\n\n.report-rows li > :not(.gm-line) {\n  display: inline-block;\n  margin-inline-end: 10px;\n  overflow-wrap: anywhere;\n}\n";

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

  // src/overlay/changes/changes.css
  var changes_default2 = `/* A period's changes. Added is blue and removed is yellow, as in the wiki's own diff; signs and lines say it too. */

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

  // src/overlay/history/revisions.ts
  function editorName(user) {
    return user ?? t("historyHiddenEditor");
  }
  function editor(user) {
    return el("bdi", {}, editorName(user));
  }

  // src/overlay/changes/credits.ts
  var NAMED = 3;
  var Credits = class {
    #summary;
    #revisions;
    constructor(summary2) {
      this.#summary = summary2;
      this.#revisions = new Map(summary2.revisions.map((revision) => [revision.id, revision]));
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
      const marked = el(change === "added" ? "ins" : "del", {}, core);
      return [arrow && el("span", { class: "arrow", "aria-hidden": true }), before, marked, after];
    });
    return [field && el("span", { class: "field-name" }, `${field}: `), ...words];
  }
  function foldable(folded, held, words) {
    const shown = () => el("p", { class: "words", dir: "auto", tabindex: folded ? -1 : null }, ...words());
    if (!folded) return shown();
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
  function drawReviewItem(item, credits) {
    const words = () => [
      ...markedWords(item.parts, item.field),
      item.reasons.includes("reference-removed") && el("del", { class: "reference" }, item.replaces)
    ];
    return el(
      "li",
      {},
      foldable(item.folded, Boolean(item.text || item.replaces), words),
      el(
        "p",
        { class: "credit" },
        ...item.reasons.map((reason) => el("b", { class: "reason" }, t(REASONS[reason]))),
        el("bdi", {}, `\xA7 ${item.section || t("changesLead")}`),
        ...credits.ofReview(item),
        item.others > 0 && el("span", {}, plural("changesOthers", item.others))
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
    show(summary2) {
      const credits = new Credits(summary2);
      fill(this.element, extent(summary2, credits), this.#review(summary2, credits), this.#net(summary2, credits));
    }
    #review({ review }, credits) {
      if (review.length === 0) return null;
      const list = (most) => el("ol", { class: "review" }, ...review.slice(0, most).map((item) => drawReviewItem(item, credits)));
      return el(
        "section",
        { "aria-label": t("changesReview") },
        el("header", {}, el("h3", {}, t("changesReview")), el("p", { class: "muted" }, t("changesReviewHint"))),
        ...this.#shortened("review", review.length, list)
      );
    }
    #net(summary2, credits) {
      const others = otherChanges(summary2);
      if (summary2.sections.length === 0 && !others) return null;
      const major = only(summary2.sections, ({ minor: minor2 }) => !minor2);
      const minor = only(summary2.sections, ({ minor: minor2 }) => minor2);
      const list = (most) => el("div", {}, ...drawSections(major, credits, most));
      const markup = () => markupGroups(summary2.markup).flatMap(({ title, changes }) => [el("h4", {}, title), drawList(changes, credits)]);
      const also = t("changesAlso", others);
      return el(
        "section",
        { "aria-label": t("changesNet") },
        el("header", {}, el("h3", {}, t("changesNet"))),
        ...this.#shortened("changes", size(major), list),
        minor.length > 0 && this.#details("minor", plural("changesMinor", size(minor)), () => drawSections(minor, credits, Infinity)),
        summary2.markup.length > 0 ? this.#details("markup", also, markup) : others && el("p", { class: "also" }, also)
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
  function extent(summary2, credits) {
    const { base, end, edits, sections } = summary2;
    if (!end) return el("p", { class: "extent" }, t("changesNoPage"));
    if (edits === 0) return el("p", { class: "extent" }, t("changesNoEdits", date(end.time)));
    const span = base ? t("changesSpan", date(base.time), date(end.time)) : t("changesSpanFromCreation", date(end.time));
    return el(
      "p",
      { class: "extent" },
      sections.length === 0 && !otherChanges(summary2) && el("b", {}, t("changesNothing")),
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
    return sections.flatMap(({ heading, changes, folded }) => {
      const shown = changes.slice(0, room);
      room -= shown.length;
      const title = folded ? t("changesFoldedHeading") : heading || t("changesLead");
      return shown.length > 0 ? [el("h4", { dir: "auto" }, title), drawList(shown, credits)] : [];
    });
  }
  function drawList(changes, credits) {
    const credit = (change) => JSON.stringify([change?.revisions, change?.unread]);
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
        credit(change) !== credit(changes[place + 1]) && credits.of(change)
      )
    );
    return el("ul", {}, ...items);
  }

  // src/overlay/changes/report.ts
  var summary = JSON.parse(document.getElementById("gistmark-data")?.textContent ?? "");
  var view = new ChangesView({ review: 10, changes: 500 });
  view.show(summary);
  var { host, root } = shadowHost(panel_default + report_default + changes_default2);
  root.append(
    el("h1", {}, logo(28), el("bdi", {}, summary.title)),
    el("section", { class: "card panel" }, el("h2", { class: "bar" }, t("changesTitle")), view.element)
  );
  document.getElementById("gistmark-report")?.append(host);
})();
