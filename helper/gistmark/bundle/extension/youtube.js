/* Generated from extension/src/content/youtube/main.ts by `npm run build`. Do not edit. */
"use strict";
(() => {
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
  function duration(seconds) {
    const unit = UNITS.find((unit2) => seconds >= unit2.seconds) ?? SECOND;
    return unit.format().format(Math.floor(seconds / unit.seconds));
  }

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
      const title = el("h2", {}, logo(), t("panelTitle"));
      const status2 = el("p", { class: "status" }, this.sample, " ", this.activity);
      const row = el("div", { class: "heading" }, title, status2, this.update, this.commands, ...tools);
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

  // src/shared/settings.ts
  var DEFAULTS = { enabled: true, k: 5, commentMethod: "auto", historyMethod: "auto", labels: true };
  function getSettings() {
    return chrome.storage.local.get(DEFAULTS);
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

  // src/shared/messages.ts
  var JOB_PORT = "job";
  var statusPort = (feature2) => `status:${feature2}`;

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
      const listed = listedRequest({ task, params }, request);
      if (!listed) return null;
      const [url, init] = listed;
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

  // src/content/page.ts
  var popups = /* @__PURE__ */ new Set();
  var status = null;
  function reportStatus(state, text) {
    status = { state, text, inFrame: window.self !== window.top };
    for (const popup of popups) popup.postMessage(status);
  }
  function servePage(feature2) {
    const world = globalThis;
    const { gistmarkServed: served = [] } = world;
    if (served.includes("youtube")) return () => {
    };
    world.gistmarkServed = [...served, "youtube"];
    const hasLeftovers = served.length === 0 && [...document.querySelectorAll("[data-gistmark]")].some((host) => host.shadowRoot);
    const identity = feature2.identity ?? (() => location.pathname + location.search);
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
        const running = feature2.start(signal, settings);
        started = true;
        if (asked || popups.size > 0) feature2.wake?.();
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
      if (event.navigationType === "replace" && !feature2.identity) shown = identity();
      checkIdentity();
    });
    chrome.runtime.onConnect.addListener((popup) => {
      if (popup.name !== statusPort("youtube")) return;
      popups.add(popup);
      popup.onDisconnect.addListener(() => popups.delete(popup));
      if (status) popup.postMessage(status);
      checkIdentity();
      whenStarted(() => feature2.wake?.());
    });
    chrome.runtime.onMessage.addListener((message, _sender, answer) => {
      if (message.type === "ping" && (message.feature ?? "youtube") !== "youtube") return;
      if (message.type === "step") whenStarted(() => feature2.step?.(message.by));
      if (message.type === "restart") restart();
      if (message.type === "who-wrote") firstStart.then(() => started && feature2.whoWrote?.());
      answer(true);
    });
    const firstStart = restart();
    return checkIdentity;
  }

  // src/content/comments/highlights.css
  var highlights_default = "/* A pick in the page. Nothing here takes up room, and the colours suit light and dark pages alike. */\n\n:where([data-gistmark-rank]) {\n  position: relative;\n}\n\n[data-gistmark-rank] {\n  outline: 2px solid #1a9d8b !important;\n  outline-offset: 5px !important;\n  border-radius: 4px;\n  box-shadow:\n    0 0 0 5px #1a9d8b17,\n    inset 0 0 0 100vmax #1a9d8b17 !important;\n}\n\n[data-gistmark-rank]::before {\n  all: initial !important;\n  content: attr(data-gistmark-rank) !important;\n  position: absolute !important;\n  z-index: 1 !important;\n  inset-block-start: -18px !important;\n  inset-inline-start: -8px !important;\n  min-width: 20px !important;\n  border-radius: 10px !important;\n  background: #0b7a6c !important;\n  color: #ffffff !important;\n  font:\n    700 12px / 20px system-ui,\n    sans-serif !important;\n  text-align: center !important;\n  pointer-events: none !important;\n}\n";

  // src/content/comments/nodes.ts
  function isElement(node) {
    return node.nodeType === Node.ELEMENT_NODE;
  }
  function isText(node) {
    return node.nodeType === Node.TEXT_NODE;
  }
  function isOurs(element) {
    return element.hasAttribute("data-gistmark");
  }
  function parentOf(node) {
    const parent = node.parentNode ?? node;
    if (parent !== node && isElement(parent)) return parent;
    if (parent === document) return null;
    return parent.host ?? parent.defaultView?.frameElement ?? null;
  }
  function ancestorsOf(node) {
    const elements = isElement(node) ? [node] : [];
    for (let ancestor = parentOf(node); ancestor; ancestor = parentOf(ancestor)) elements.push(ancestor);
    return elements;
  }
  function isRendered(element) {
    return element.getClientRects().length > 0;
  }

  // src/content/comments/scrolling.ts
  var FIXED_BAR = 80;
  var MARGIN = 24;
  function nearestScroller(element) {
    const scrolls = (box) => !box.matches("html, body") && box.ownerDocument === element.ownerDocument && box.scrollHeight > box.clientHeight && /auto|scroll/.test(getComputedStyle(box).overflowY);
    return ancestorsOf(element).slice(1).find(scrolls) ?? null;
  }
  function visibleBand(element) {
    const { top = 0, bottom = Infinity } = nearestScroller(element)?.getBoundingClientRect() ?? {};
    return { top: Math.max(top, 0), bottom: Math.min(bottom, window.innerHeight) };
  }
  function isOnScreen(element, edge = 0) {
    const { top, bottom, height } = element.getBoundingClientRect();
    const band = visibleBand(element);
    return height > 0 && bottom > band.top + edge && top < band.bottom - edge;
  }
  function scrollAround(element, distance) {
    (nearestScroller(element) ?? window).scrollBy({ top: distance, behavior: "instant" });
  }
  function scrollToElement(element) {
    const scroller = nearestScroller(element);
    if (scroller && !isOnScreen(scroller, FIXED_BAR)) scroller.scrollIntoView({ block: "center", behavior: "instant" });
    const { top, height } = element.getBoundingClientRect();
    const band = visibleBand(element);
    const spare = (band.bottom - band.top - height) / 2;
    if (scroller) {
      scrollAround(element, top - band.top - Math.max(spare, MARGIN));
      return;
    }
    element.scrollIntoView({ block: spare > FIXED_BAR ? "center" : "start", behavior: "instant" });
    const covered = FIXED_BAR - element.getBoundingClientRect().top;
    if (covered > 0) scrollAround(element, -covered);
  }

  // src/content/comments/highlights.ts
  var RANK = "data-gistmark-rank";
  var FLASH = [{ backgroundColor: "#1a9d8b59" }, {}];
  var FLASH_MS = 1200;
  var Highlights = class {
    signal;
    styled = /* @__PURE__ */ new WeakSet();
    ranks = /* @__PURE__ */ new Map();
    constructor(signal) {
      this.signal = signal;
      signal.addEventListener("abort", () => this.set(/* @__PURE__ */ new Map()));
    }
    get elements() {
      return [...this.ranks.keys()];
    }
    set(ranks) {
      for (const element of this.ranks.keys()) {
        if (!ranks.has(element)) element.removeAttribute(RANK);
      }
      for (const [element, rank] of ranks) {
        this.style(element.getRootNode());
        if (element.getAttribute(RANK) !== String(rank)) element.setAttribute(RANK, String(rank));
      }
      this.ranks = ranks;
    }
    /** Scrolls to a comment, and takes the keyboard and screen readers there too. */
    reveal(element) {
      scrollToElement(element);
      element.animate(FLASH, FLASH_MS);
      if (!element.hasAttribute("tabindex")) {
        element.tabIndex = -1;
        const restore = () => element.removeAttribute("tabindex");
        element.addEventListener("blur", restore, { once: true });
        this.signal.addEventListener("abort", restore);
      }
      element.focus({ preventScroll: true });
    }
    /** A document's styles do not enter its shadow roots or frames. */
    style(root) {
      if (this.styled.has(root)) return;
      this.styled.add(root);
      addStyles(root, highlights_default, this.signal);
    }
  };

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

  // src/content/comments/search.ts
  var TYPING_PAUSE_MS = 250;
  var HelperIndex = class {
    /** Pages on plain http have no randomUUID. */
    key = crypto.getRandomValues(new Uint32Array(4)).join("-");
    reading;
    signal;
    indexing = null;
    constructor(reading, signal) {
      this.reading = reading;
      this.signal = signal;
    }
    async search(asked, meaning) {
      const { key, signal } = this;
      const params = { key, ...asked, meaning };
      try {
        await this.indexing;
        const found = await runJob("search-comments", params, { signal });
        if (found.indexed) return found;
        if (this.indexing) return this.search(asked, meaning);
        this.indexing = runJob("search-comments", { ...params, comments: this.reading.comments }, { signal });
        return await this.indexing.finally(() => {
          this.indexing = null;
        });
      } catch (error) {
        throw new Error(explain(error));
      }
    }
  };
  function helperSearcher(reading, signal) {
    const helper = new HelperIndex(reading, signal);
    const inPage = new WordSearch(reading.comments);
    return async function* (asked, superseded) {
      if (!asked.questions && !asked.timestamps) yield inPage.search(asked);
      yield await helper.search(asked, false);
      await new Promise((resolve) => setTimeout(resolve, TYPING_PAUSE_MS));
      if (!superseded.aborted) yield await helper.search(asked, true);
    };
  }

  // src/content/comments/display.ts
  var GRACE_MS = 2500;
  var PANEL_EDGE = 120;
  var Display = class {
    site;
    signal;
    panel;
    highlights;
    /** A reading that is held back until the reader scrolls away or asks for it. */
    held = null;
    graceEnd = 0;
    status = {};
    mayFloat = false;
    visited = null;
    constructor(site, k, signal) {
      this.site = site;
      this.signal = signal;
      this.highlights = new Highlights(signal);
      this.panel = new Panel(
        k,
        { has: (id) => this.has(id), reveal: (id) => this.reveal(id), scrollTo: scrollToElement, seek: site.seek },
        (reading) => helperSearcher(reading, signal)
      );
      this.panel.onRedraw = () => {
        this.mark();
        this.report();
      };
      this.panel.onClose = () => this.allowFloating(false);
      this.panel.show(null);
      watchSettings((changed) => changed.k && this.panel.setK(changed.k), signal);
      const releaseIfFree = () => this.mayRelease() && this.release();
      addEventListener("scroll", releaseIfFree, { capture: true, passive: true, signal });
      document.addEventListener("visibilitychange", releaseIfFree, { signal });
      this.panel.host.addEventListener("pointerleave", releaseIfFree);
      signal.addEventListener("abort", () => this.panel.host.remove());
    }
    /**
     * Shows a reading if that does not change what the reader is looking at, and otherwise offers it. `isAwaited` marks
     * the result of work that the panel showed as in progress. `isDraft` marks a reading on words alone, which a refined
     * one of the same comments will follow.
     */
    offer(reading, isAwaited, isDraft = false) {
      if (this.signal.aborted) return;
      const isFirst = !this.panel.reading;
      if (isFirst) this.graceEnd = performance.now() + GRACE_MS;
      const { total, stated_total } = reading.summary;
      const isGrowing = !isAwaited && Boolean(this.status.activity);
      const coming = isGrowing ? stated_total ?? total : isDraft ? total : 0;
      this.held = { reading, isAwaited, coming };
      if (isFirst || this.mayRelease()) this.release();
      else this.panel.header.offerUpdate(() => this.release());
    }
    /** Shows the reading that is held back, if any. */
    release() {
      if (!this.held) return;
      const { reading, coming } = this.held;
      const { host } = this.panel;
      const before = host.getBoundingClientRect();
      this.held = null;
      this.panel.show(reading.summary.total > 0 ? reading : null, coming);
      this.place();
      const band = visibleBand(host);
      const isReadingThread = before.top < band.top && before.bottom < (band.top + band.bottom) / 2;
      if (isReadingThread) scrollAround(host, host.getBoundingClientRect().bottom - before.bottom);
    }
    showStatus(status2) {
      if (this.signal.aborted) return;
      this.status = status2;
      this.panel.header.showStatus(status2);
      this.place();
      this.report();
    }
    /** A panel with no thread to stand above appears only for a reader who asked. */
    allowFloating(allowed) {
      this.mayFloat = allowed;
      this.place();
    }
    /** Updates the display after the page added, removed or moved comments. */
    refresh() {
      this.place();
      this.mark();
    }
    /** Goes to the next or the previous pick. Past either end lies the panel. */
    step(by) {
      const stops = [null, ...this.panel.picks.map(({ id }) => id)];
      const here = Math.max(stops.indexOf(this.visited), 0);
      this.reveal(stops.at((here + by) % stops.length) ?? null);
    }
    has(id) {
      const element = this.site.find(id);
      return element !== null && isRendered(element);
    }
    reveal(id) {
      this.visited = id;
      const element = id !== null && this.has(id) && this.site.find(id);
      if (element) {
        this.site.expand?.(element);
        this.highlights.reveal(element);
      } else if (id === null) this.panel.focus();
      else this.panel.showWhole(id);
    }
    mark() {
      const ranks = /* @__PURE__ */ new Map();
      for (const [place, { id }] of this.panel.picks.entries()) {
        const element = this.site.find(id);
        if (element) ranks.set(element, place + 1);
      }
      this.highlights.set(ranks);
    }
    mayRelease() {
      if (!this.held) return false;
      const { panel } = this;
      const seen = this.highlights.elements.filter((element) => isOnScreen(element));
      const seesPanel = isOnScreen(panel.host, PANEL_EDGE);
      if (document.hidden || !seesPanel && seen.length === 0) return true;
      const isAtPick = seen.some((element) => this.visited !== null && element === this.site.find(this.visited));
      if (seesPanel && panel.isInUse) return false;
      if (panel.isPointedAt && performance.now() > this.graceEnd) return false;
      return panel.looksLike(this.held.reading) || this.held.isAwaited && !isAtPick;
    }
    place() {
      if (this.signal.aborted) return;
      const { host } = this.panel;
      const hasNews = Boolean(this.panel.reading || this.status.notice);
      const isPlaced = (hasNews || Boolean(this.status.activity)) && this.site.place(host);
      if (isPlaced) this.mayFloat = false;
      const floats = !isPlaced && hasNews && this.mayFloat && !this.status.popupOnly;
      host.toggleAttribute("data-floating", floats);
      if (floats && host.parentNode !== document.body) document.body.append(host);
      if (!isPlaced && !floats) host.remove();
    }
    report() {
      const { activity, notice = "", failed } = this.status;
      const summary = this.panel.reading?.summary;
      if (failed) reportStatus("failed", notice);
      else if (activity) reportStatus("working", activity);
      else if (summary?.total) {
        const sample = sampleSize(summary.total, summary.stated_total);
        reportStatus("done", plural("picksShown", this.panel.picks.length, sample));
      } else if (notice) reportStatus("empty", notice);
    }
  };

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

  // src/content/comments/session.ts
  function commentFeature(prepare2) {
    let open = null;
    return {
      start(signal) {
        const waiting = prepare2(signal);
        open = null;
        if (!waiting) return;
        const begun = new AbortController();
        let session;
        open = () => {
          begun.abort();
          session ??= getSettings().then(({ k }) => signal.aborted ? null : waiting.begin(k));
          return session;
        };
        const untilBegun = AbortSignal.any([signal, begun.signal]);
        whenNearViewport(waiting.sections, untilBegun, open);
        waiting.whenWanted?.(untilBegun, open);
      },
      async wake() {
        const session = await open?.();
        session?.display.allowFloating(true);
        session?.askAgain?.();
      },
      async step(by) {
        (await open?.())?.display.step(by);
      }
    };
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
  function wasSidePanelUsed(video) {
    return shared.gistmarkSidePanelUsedOn === video;
  }

  // src/content/youtube/recent-videos.ts
  var KEPT_VIDEOS = 5;
  var RecentVideos = class {
    videos = /* @__PURE__ */ new Map();
    /** The record for a video, which its reader keeps up to date. */
    open(video) {
      const progress = this.videos.get(video) ?? { reading: null, needsSignIn: false, settled: Promise.resolve() };
      this.videos.delete(video);
      this.videos.set(video, progress);
      for (const oldest of [...this.videos.keys()].slice(0, -KEPT_VIDEOS)) this.videos.delete(oldest);
      return progress;
    }
    isRead(video) {
      return Boolean(this.videos.get(video)?.reading);
    }
  };

  // src/content/comments/paging.ts
  async function readPages(display, run, { signal, stop: stopSignal, onPartial }) {
    const stopped = new AbortController();
    const dropped = new AbortController();
    let hasFetched = false;
    function stop() {
      display.showStatus({ activity: t("rankingFetched") });
      (hasFetched ? stopped : dropped).abort();
    }
    function showWork(status2) {
      if (!stopped.signal.aborted) display.showStatus({ ...status2, commands: [{ label: t("commandStop"), run: stop }] });
    }
    function onProgress({ stage, done, total }) {
      hasFetched ||= stage !== "waiting";
      if (stage === "waiting") showWork({ activity: t("waitingForSite", duration(total ?? 0)) });
      else showWork({ activity: t("fetchedSoFar", done), done: total ? done / total : void 0 });
    }
    showWork({ activity: t("readingComments") });
    stopSignal?.addEventListener("abort", stop);
    try {
      return await run({
        signal: AbortSignal.any([signal, dropped.signal]),
        stop: stopped.signal,
        onProgress,
        onPartial
      });
    } catch (error) {
      if (dropped.signal.aborted && !signal.aborted) return null;
      throw error;
    } finally {
      stopSignal?.removeEventListener("abort", stop);
    }
  }

  // src/content/youtube/events.ts
  var CONFIG_ASKED = "gistmark-config-asked";
  var CONFIG_TOLD = "gistmark-config-told";

  // src/content/youtube/page-config.ts
  function pageConfig() {
    let config = {};
    const listen = (event) => {
      config = { ...JSON.parse(event.detail) };
    };
    document.addEventListener(CONFIG_TOLD, listen);
    document.dispatchEvent(new Event(CONFIG_ASKED));
    document.removeEventListener(CONFIG_TOLD, listen);
    return config;
  }

  // src/content/youtube/authorization.ts
  var SESSION_COOKIES = ["SAPISID", "__Secure-3PAPISID"];
  function sessionSecret() {
    const cookies = document.cookie.split("; ");
    const found = SESSION_COOKIES.flatMap((name) => cookies.filter((cookie) => cookie.startsWith(`${name}=`)))[0];
    return found?.slice(found.indexOf("=") + 1);
  }
  function isSignedIn() {
    return Boolean(sessionSecret());
  }
  async function authorizationHeaders() {
    const secret = sessionSecret();
    if (!secret) return {};
    const time = Math.floor(Date.now() / 1e3);
    const digest = await crypto.subtle.digest("SHA-1", new TextEncoder().encode(`${time} ${secret} ${location.origin}`));
    const hash = Array.from(new Uint8Array(digest), (byte) => byte.toString(16).padStart(2, "0")).join("");
    const { account = 0, channel } = pageConfig();
    return {
      Authorization: `SAPISIDHASH ${time}_${hash}`,
      "X-Origin": location.origin,
      "X-Goog-AuthUser": String(account),
      ...channel && { "X-Goog-PageId": channel }
    };
  }

  // ../helper/gistmark/sources/pages/sites.json
  var capture = {
    attributes: [
      "alt",
      "aria-label",
      "author",
      "class",
      "content",
      "created",
      "data-author",
      "data-comment-score",
      "data-fullname",
      "data-open-web-class",
      "data-permalink",
      "data-post-id",
      "data-post-number",
      "data-score",
      "data-shortid",
      "data-spot-im-class",
      "data-spotim-module",
      "data-message-id",
      "data-role",
      "data-testid",
      "data-time",
      "data-timestamp",
      "data-tippy-content",
      "data-user-card",
      "datetime",
      "hidden",
      "href",
      "id",
      "indent",
      "is-comment-deleted",
      "itemprop",
      "itemtype",
      "lang",
      "name",
      "permalink",
      "post-title",
      "property",
      "rel",
      "role",
      "score",
      "slot",
      "style",
      "target-id",
      "thingid",
      "title",
      "totalcomments",
      "video-id"
    ],
    prune: [
      "audio",
      "canvas",
      "datalist",
      "input",
      "link",
      "map",
      "math",
      "object",
      "option",
      "script",
      "select",
      "style",
      "svg",
      "template",
      "textarea",
      "video"
    ]
  };
  var paging = {
    attributes: ["rel", "class", "title", "aria-label"],
    number: "[(\\[]?(?:page |seite )?(\\d{1,4})[)\\]]?",
    earlier: "prev|older|earlier|zur\xFCck|vorherige|\xE4ltere|pr\xE9c\xE9dent|anciens|anterior|antiguos|precedent|vorige|\u043D\u0430\u0437\u0430\u0434|\u043F\u0440\u0435\u0434\u044B\u0434|\u4E0A\u4E00|\u524D\u3078|^[\xAB\u2039\u2190<]",
    later: "next|newer|later|^more|more comments|weiter|n\xE4chste|neuere|suivant|r\xE9cents|siguiente|recientes|successiv|pr\xF3xim|volgende|\u0434\u0430\u043B\u0435\u0435|\u0441\u043B\u0435\u0434|\u4E0B\u4E00|\u6B21\u3078|^[\xBB\u203A\u2192>]"
  };

  // src/content/comments/capture.ts
  var SLICE_MS = 8;
  var LONGEST_ATTRIBUTE = 1e3;
  var DEEPEST = 450;
  var END = "]]";
  var READ_ATTRIBUTES = new Set(capture.attributes);
  var FORM_FIELDS = ["input", "textarea", "select"];
  var SKIPPED_TAGS = /* @__PURE__ */ new Set([...FORM_FIELDS, ...capture.prune, "noscript"]);
  var READ_STYLES = /display:\s*none|line-through|(?:margin|padding)-(?:left|inline-start):\s*\d+/g;
  var numbers = /* @__PURE__ */ new WeakMap();
  var lastNumber = 0;
  function numberOf(element) {
    const number = numbers.get(element) ?? ++lastNumber;
    numbers.set(element, number);
    return number;
  }
  function isSkipped(element) {
    const editable = element.getAttribute("contenteditable");
    return SKIPPED_TAGS.has(element.localName) || editable !== null && editable !== "false" || element.getAttribute("role") === "textbox" || isOurs(element);
  }
  function attributesOf(element) {
    const kept = {};
    for (const name of element.getAttributeNames()) {
      if (!READ_ATTRIBUTES.has(name)) continue;
      const value = element.getAttribute(name) ?? "";
      const read = name === "style" ? value.match(READ_STYLES)?.join(";") : value.slice(0, LONGEST_ATTRIBUTE);
      if (read !== void 0) kept[name] = read;
    }
    return kept;
  }
  function innerRoot(element) {
    if (element.localName !== "iframe") return element.shadowRoot;
    const inner = element.contentDocument;
    return inner?.designMode === "on" ? null : inner;
  }
  async function capture2(top, signal, most = Infinity) {
    const elements = /* @__PURE__ */ new Map();
    const roots = /* @__PURE__ */ new Set();
    const tree = [];
    const waiting = [];
    let chunk = "";
    let separator = "";
    let depth = 0;
    function writeText({ data }) {
      chunk += separator + JSON.stringify(data.trim() ? data : data.slice(0, 1));
      separator = ",";
    }
    function close() {
      chunk += END;
      separator = ",";
      depth--;
    }
    function open(element) {
      const number = numberOf(element);
      elements.set(number, element);
      chunk += `${separator}[${number},${JSON.stringify(element.localName)},${JSON.stringify(attributesOf(element))},[`;
      separator = "";
      if (++depth > DEEPEST) throw new JobError("too-large", t("nestedTooDeeply", DEEPEST));
      waiting.push(END);
    }
    function queueChildren(parent) {
      for (let node = parent.lastChild; node; node = node.previousSibling) waiting.push(node);
    }
    function enter(element) {
      open(element);
      if (element.localName !== "iframe") queueChildren(element);
      const root = innerRoot(element);
      if (!root) return;
      roots.add(root);
      queueChildren(root);
    }
    ancestorsOf(top).slice(1).reverse().forEach(open);
    enter(top);
    let sliceEnd = performance.now() + SLICE_MS;
    for (let next = waiting.pop(); next; next = waiting.pop()) {
      if (next === END) close();
      else if (elements.size >= most) continue;
      else if (isText(next)) writeText(next);
      else if (isElement(next) && !isSkipped(next)) enter(next);
      if (performance.now() > sliceEnd) {
        tree.push(chunk);
        chunk = "";
        await yieldToPage();
        signal.throwIfAborted();
        sliceEnd = performance.now() + SLICE_MS;
      }
    }
    return { tree: [...tree, chunk], elements, roots };
  }

  // src/content/comments/mutations.ts
  var QUIET_MS = 400;
  var LONGEST_QUIET_MS = 3e4;
  var FINGERPRINT_LETTERS = 100;
  var UNREADABLE = "";
  var EVERYTHING = { subtree: true, childList: true, characterData: true };
  var MutationWatcher = class {
    observer = new MutationObserver((records) => this.consider(records));
    /** Fingerprints whose capture found no new comments: clocks, counters and carousels. */
    idle = /* @__PURE__ */ new Set();
    /** The fingerprints that triggered the next capture. */
    pending = /* @__PURE__ */ new Set();
    matters;
    onChange;
    timer;
    quiet = QUIET_MS;
    /** `matters` is given the elements around a change, and says whether comments could be there. */
    constructor(signal, matters, onChange) {
      this.matters = matters;
      this.onChange = onChange;
      this.watch([document]);
      document.addEventListener("load", (event) => this.considerFrame(event.target), { capture: true, signal });
      signal.addEventListener("abort", () => {
        this.observer.disconnect();
        clearTimeout(this.timer);
      });
    }
    watch(roots) {
      for (const root of roots) this.observer.observe(root, EVERYTHING);
    }
    /** Call when a capture starts, and call the returned function with its outcome. */
    beginCapture() {
      const { pending } = this;
      this.pending = /* @__PURE__ */ new Set();
      return (foundNew) => {
        this.quiet = foundNew ? QUIET_MS : Math.min(this.quiet * 2, LONGEST_QUIET_MS);
        if (!foundNew) for (const fingerprint of pending) this.idle.add(fingerprint);
        this.idle.delete(UNREADABLE);
      };
    }
    /** The reader did something, such as pressing "More comments", so the next change is captured promptly. */
    expect() {
      this.quiet = QUIET_MS;
      if (this.timer === void 0) return;
      clearTimeout(this.timer);
      this.timer = void 0;
      this.schedule();
    }
    /** Schedules a capture. */
    noteChange(fingerprint = UNREADABLE) {
      if (this.idle.has(fingerprint)) return;
      this.pending.add(fingerprint);
      this.schedule();
    }
    /** Schedules again a capture that could not run. */
    schedule() {
      this.timer ??= setTimeout(() => {
        this.timer = void 0;
        if ([...this.pending].some((fingerprint) => !this.idle.has(fingerprint))) this.onChange();
      }, this.quiet);
    }
    consider(records) {
      for (const { type, target, addedNodes, removedNodes } of records) {
        const ancestors = ancestorsOf(target);
        if (!this.matters(ancestors) || ancestors.some(isSkipped)) continue;
        for (const node of type === "characterData" ? [target] : addedNodes) this.considerNode(node);
        if (addedNodes.length === 0) for (const node of removedNodes) this.considerNode(node);
      }
    }
    considerNode(node) {
      if (isElement(node) && isSkipped(node)) return;
      const fingerprint = fingerprintOf(node);
      if (fingerprint || hidesText(node)) this.noteChange(fingerprint);
    }
    considerFrame(target) {
      if (target instanceof HTMLIFrameElement && target.contentDocument && this.matters(ancestorsOf(target)))
        this.noteChange();
    }
  };
  function fingerprintOf(node) {
    const letters = (node.textContent ?? "").replace(new RegExp("\\P{L}+", "gu"), "");
    return letters && `${letters.length}:${letters.slice(0, FINGERPRINT_LETTERS)}`;
  }
  function hidesText(node) {
    return isElement(node) && [node, ...node.querySelectorAll("*")].some((element) => element.shadowRoot);
  }

  // src/content/comments/pager-links.ts
  var NUMBER = new RegExp(`^${paging.number}$`, "i");
  var DIRECTION = new RegExp(`${paging.earlier}|${paging.later}`, "i");
  var PagerLinks = class {
    links = /* @__PURE__ */ new Map();
    /** Null for any request but a GET of a pager's link, in this page or in one that was fetched. */
    async fetch({ path, query = {}, body }, signal) {
      const url = body || Object.keys(query).length > 0 ? null : this.find(path);
      if (!url) return null;
      const reply = await fetchFromPage(url, { mode: "same-origin", redirect: "follow" }, signal, document.characterSet);
      this.add(new DOMParser().parseFromString(reply.text ?? "", "text/html"), reply.url ?? url.href);
      return reply;
    }
    add(page, address) {
      const base = URL.parse(page.querySelector("base[href]")?.getAttribute("href") ?? "", address) ?? address;
      for (const link2 of page.querySelectorAll("[href]")) {
        const url = isPagerLink(link2) && URL.parse(link2.getAttribute("href") ?? "", base);
        if (url && url.origin === location.origin) this.links.set(url.href, url);
      }
    }
    /** The link with this path and query. The helper leaves out the parameter that holds the reader's session. */
    find(target) {
      const wanted = URL.parse(location.origin + target);
      const isWanted = (link2) => link2.pathname === wanted?.pathname && parametersOf(wanted).every((each) => parametersOf(link2).includes(each)) && parametersOf(link2).length <= parametersOf(wanted).length + 1;
      return wanted?.origin === location.origin && [...this.links.values()].some(isWanted) ? wanted : null;
    }
  };
  function isPagerLink(link2) {
    const text = (link2.textContent ?? "").replace(/\s+/g, " ").trim();
    return NUMBER.test(text) || DIRECTION.test([text, ...paging.attributes.map((name) => link2.getAttribute(name))].join(" "));
  }
  function parametersOf({ search }) {
    return search.slice(1).split(/[&;]/).filter(Boolean);
  }

  // src/content/comments/page-reader.ts
  var LONG_PAGE = 2e4;
  var PREVIEW_ELEMENTS = 4e3;
  var FEWEST_PREVIEWED = 50;
  var PageReader = class {
    thread;
    display;
    signal;
    mutations;
    last;
    lastAddress = location.href;
    /** Where to go on with the thread's other pages. Null if it has none, or none is left. */
    resume = null;
    /** Once other pages are read, ignore a new capture's pager, which would offer them again. */
    hasPaged = false;
    pagerLinks = new PagerLinks();
    job = null;
    /** After a failure, no job starts until the reader asks. */
    hasFailed = false;
    constructor(thread, display, signal, earlier = null) {
      this.thread = thread;
      this.display = display;
      this.signal = signal;
      this.last = earlier;
      const onChange = () => {
        if (this.job) this.mutations.schedule();
        else if (!this.hasFailed) this.read(false);
      };
      this.mutations = new MutationWatcher(signal, (ancestors) => thread.matters(ancestors), onChange);
      addEventListener("click", (event) => event.isTrusted && this.onClick(), { capture: true, signal });
      watchSettings((changed) => changed.commentMethod && this.read(true), signal);
    }
    /** Unless the reader `asked`, this shows no progress and holds new picks back. */
    async read(asked) {
      const root = this.thread.root();
      if (!root) return;
      const retry = () => this.read(true);
      await this.run(retry, async (signal) => {
        if (asked) this.display.showStatus({ activity: t("lookingForComments") });
        const learn = this.mutations.beginCapture();
        const before = JSON.stringify(this.last?.nodes);
        await this.summarize(root, asked, signal);
        learn(asked || JSON.stringify(this.last?.nodes) !== before);
      });
    }
    /** Looks again, for a reader who asks anew after a failure, or where nothing was found. */
    askAgain() {
      if (!this.job && (this.hasFailed || this.isEmpty)) this.read(true);
    }
    get isEmpty() {
      return !this.last?.summary.total;
    }
    /** Only the first capture held the title, the total and the article, which stand outside the container. */
    async knownThread() {
      const { commentMethod: method } = await getSettings();
      const { title = document.title, stated_total } = this.last?.summary ?? {};
      const { comments: known, article } = this.last ?? {};
      return { url: location.href, title, stated_total, article, known, method };
    }
    /** Runs the work, and cancels any that is in progress. */
    async run(retry, work) {
      this.job?.abort();
      const job = new AbortController();
      this.job = job;
      this.hasFailed = false;
      const signal = AbortSignal.any([this.signal, job.signal]);
      try {
        await work(signal);
      } catch (error) {
        if (signal.aborted) return;
        this.hasFailed = true;
        const commands = [{ label: t("commandRetry"), run: retry }];
        this.display.showStatus({ notice: explain(error), failed: true, commands });
      } finally {
        if (this.job === job) this.job = null;
      }
    }
    readAll() {
      const retry = () => this.readAll();
      this.run(retry, async (signal) => {
        const params = { ...await this.knownThread(), resume: this.resume ?? "" };
        const take = ({ summary, comments, digest, resume }, isFinal) => {
          this.last = { ...this.last, summary, comments, digest };
          this.resume = resume;
          this.hasPaged = true;
          this.display.offer(this.last, isFinal);
        };
        const fetch2 = this.pagerLinks.fetch.bind(this.pagerLinks);
        const run = (options) => runJob("other-pages", params, { ...options, fetch: fetch2 });
        const reading = await readPages(this.display, run, { signal, onPartial: (partial) => take(partial, false) });
        if (reading) take(reading, true);
        this.rest({});
      });
    }
    rest(status2) {
      const readAll = { label: t("commandReadAll"), run: () => this.readAll() };
      this.display.showStatus(this.resume ? { commands: [readAll], ...status2 } : status2);
    }
    /** Shows picks from the first comments of a long page, and says whether it did. */
    async preview(root, signal) {
      if (this.last || root.getElementsByTagName("*").length <= LONG_PAGE) return false;
      const { tree, elements } = await capture2(root, signal, PREVIEW_ELEMENTS);
      const params = { ...await this.knownThread(), base: document.baseURI, cut_short: true };
      const reading = await runJob("comments", params, { signal, tree });
      if (reading.summary.total < FEWEST_PREVIEWED) return false;
      this.thread.take?.(reading, elements);
      this.display.showStatus({ activity: t("readingComments") });
      this.display.offer(reading, false);
      this.display.refresh();
      return true;
    }
    async summarize(root, asked, signal) {
      const isPreviewed = asked && await this.preview(root, signal);
      const { tree, elements, roots } = await capture2(root, signal);
      const shown = Object.keys(this.last?.nodes ?? {});
      const params = { ...await this.knownThread(), base: document.baseURI, shown, previewed: isPreviewed };
      signal.throwIfAborted();
      this.mutations.watch(roots);
      let isFirst = true;
      const show = (reading2, isDraft = false) => {
        if (isFirst && this.isAnotherThread(reading2)) return this.startAfresh();
        this.thread.take?.(reading2, elements);
        this.display.offer(reading2, asked, isDraft);
        if (isFirst && (asked && !isPreviewed || this.hasLostPick(reading2))) this.display.release();
        isFirst = false;
        this.display.refresh();
      };
      const onPartial = (first) => {
        show(first, true);
        this.display.showStatus({ activity: t("refiningPicks") });
      };
      const reading = await runJob("comments", params, { signal, onPartial, tree });
      show(reading);
      signal.throwIfAborted();
      if (reading.resume && !this.hasPaged) {
        this.resume = reading.resume;
        this.pagerLinks.add(document, location.href);
      }
      this.rest(this.thread.describe(reading));
      this.last = reading;
      this.lastAddress = params.url;
    }
    /** Some sites go to another thread by rewriting their address, as others do when the reader merely scrolls. */
    isAnotherThread({ nodes }) {
      return location.href !== this.lastAddress && !this.isEmpty && !this.last?.comments.some(({ id }) => id in nodes);
    }
    /** New picks can be held back, but a deleted comment must disappear at once. */
    hasLostPick({ comments }) {
      const ids = new Set(comments.map(({ id }) => id));
      return this.last?.summary.picks.some(({ id }) => !ids.has(id)) ?? false;
    }
    startAfresh() {
      this.last = null;
      this.resume = null;
      this.hasPaged = false;
      this.thread.forget?.();
      this.read(true);
    }
    /** A button may open comments without adding a node, or inside a shadow root that is not watched yet. */
    onClick() {
      this.mutations.expect();
      if (this.last?.closed && this.isEmpty) this.mutations.noteChange();
    }
  };

  // src/content/youtube/page-fallback.ts
  function followRendered(page, display, signal, status2, earlier) {
    const thread = {
      root: () => page.isStale ? null : page.section,
      matters: (ancestors) => ancestors.some((element) => element === page.section),
      describe: () => status2
    };
    display.showStatus(status2);
    new PageReader(thread, display, signal, earlier).read(earlier === null);
  }

  // src/content/youtube/video-reader.ts
  var BATCH = 1e3;
  var DENIALS = ["comments-disabled", "not-found"];
  var MAY_NEED_SIGN_IN = [...DENIALS, "login-required", "site-changed"];
  var REFUSALS = ["login-required", "rate-limited", "network"];
  var VideoReader = class {
    page;
    display;
    progress;
    /** Aborts when the reader leaves the video. The job under way then stops, and `progress` gets what it fetched. */
    left;
    /** Ends the job under way, or the following of the rendered page. */
    job = new AbortController();
    /** The work under way, to start again if the method changes. */
    work = null;
    followsRendered = false;
    constructor(page, display, progress, left) {
      this.page = page;
      this.display = display;
      this.progress = progress;
      this.left = left;
      watchSettings((changed) => changed.commentMethod && this.changeMethod(), left);
    }
    /** Shows what was read on an earlier visit, or else reads the first comments. */
    async start() {
      const [{ commentMethod }] = await Promise.all([getSettings(), this.progress.settled]);
      const { reading } = this.progress;
      if (!reading) return this.read();
      this.display.offer(reading, true);
      if (reading.summary.method === commentMethod) this.rest();
      else this.rankAgain();
    }
    get readSoFar() {
      return this.progress.reading?.comments.length ?? 0;
    }
    /** Reads this many comments more, or with null all of them. */
    read(more = BATCH) {
      const goal = more && more + this.readSoFar;
      this.run((method, signal) => {
        const { comments: known = [], resume = null } = this.progress.reading ?? {};
        const limit = goal && Math.max(goal - known.length, 1);
        const params = { video: this.page.video, client: pageConfig().client, limit, known, resume, method };
        const headers = this.progress.needsSignIn ? authorizationHeaders : void 0;
        const run = (options) => runJob("youtube", params, { ...options, headers });
        const onPartial = (partial) => partial.comments.length > this.readSoFar && this.take(partial, false);
        return readPages(this.display, run, { signal, stop: this.left, onPartial });
      });
    }
    changeMethod() {
      if (this.work) this.run(this.work);
      else if (!this.followsRendered) this.rankAgain();
    }
    /** Ranks what is read by another method, with no request to YouTube. */
    rankAgain() {
      if (!this.progress.reading) return;
      const { summary, comments, resume } = this.progress.reading;
      const { url, title, stated_total } = summary;
      this.run(async (method, signal) => {
        this.display.showStatus({ activity: t("refiningPicks") });
        return { ...await runJob("rerank", { url, title, stated_total, comments, method }, { signal }), resume };
      });
    }
    run(work) {
      this.progress.settled = this.finish(work, this.nextJob());
    }
    async finish(work, signal) {
      this.work = work;
      this.followsRendered = false;
      try {
        const { commentMethod } = await getSettings();
        if (this.left.aborted) return;
        const reading = await work(commentMethod, signal);
        if (reading?.summary.total !== 0) {
          if (reading) this.take(reading, true);
          this.rest();
        } else if (!this.left.aborted && !this.trySignedIn(work)) {
          this.showNothing(t("noVideoComments"), work);
        }
      } catch (error) {
        if (!signal.aborted && !this.left.aborted) this.recover(error, work);
      }
    }
    nextJob() {
      this.job.abort();
      this.job = new AbortController();
      return this.job.signal;
    }
    take(reading, isFinal) {
      this.progress.reading = reading;
      this.display.offer(reading, isFinal);
    }
    rest() {
      this.work = null;
      this.display.showStatus(this.restingStatus());
    }
    restingStatus() {
      const more = { label: t("commandReadMore"), run: () => this.read() };
      const all = { label: t("commandReadAll"), run: () => this.read(null) };
      if (!this.progress.reading) return { notice: t("stoppedEarly"), commands: [more] };
      return this.progress.reading.resume === null ? {} : { commands: [more, all] };
    }
    recover(error, work) {
      this.work = null;
      const { reading } = this.progress;
      if (reading) this.take(reading, true);
      const code = error instanceof JobError ? error.code : "internal";
      if (!reading && MAY_NEED_SIGN_IN.includes(code) && this.trySignedIn(work)) return;
      if (DENIALS.includes(code)) this.showNothing(explain(error), work);
      else if (code === "site-changed") this.readRendered(t("youTubeChanged"), work);
      else if (REFUSALS.includes(code) && !reading) this.readRendered(explain(error), work);
      else this.display.showStatus({ notice: explain(error), failed: true, commands: [this.retry(work)] });
    }
    /** Public comments are read without the sign-in, so it is sent only after a try without it has brought nothing. */
    trySignedIn(work) {
      if (this.progress.needsSignIn || !isSignedIn()) return false;
      this.progress.needsSignIn = true;
      this.run(work);
      return true;
    }
    /** Says why there are no comments, for as long as the page shows none either. */
    showNothing(notice, work) {
      this.work = null;
      const signal = AbortSignal.any([this.left, this.nextJob()]);
      const check = () => this.page.showsComments && this.readRendered(t("youTubeGaveNone"), work);
      this.display.showStatus({ notice });
      this.page.watch(signal, check);
      check();
    }
    readRendered(reason, work) {
      const status2 = { notice: t("renderedOnly", reason), commands: [this.retry(work)] };
      const signal = AbortSignal.any([this.left, this.nextJob()]);
      followRendered(this.page, this.display, signal, status2, this.progress.reading);
      this.followsRendered = true;
    }
    retry(work) {
      return { label: t("commandRetry"), run: () => this.run(work) };
    }
  };

  // src/content/youtube/watch-page.ts
  var COMMENT = "ytd-comment-view-model";
  var TIME_LINK = `${COMMENT} #published-time-text a[href]`;
  var CHANGES = { subtree: true, childList: true, attributeFilter: ["href", "hidden", "video-id", "visibility"] };
  var WatchPage = class {
    video;
    index = null;
    known = null;
    constructor(video) {
      this.video = video;
    }
    get section() {
      if (!this.known?.isConnected || !this.known.checkVisibility()) this.known = commentSection(this.video) ?? null;
      return this.known;
    }
    get showsComments() {
      return this.timeLinks().some((link2) => this.isOnThisVideo(link2) && isRendered(link2));
    }
    /** Whether the previous video's comments are still in the page. */
    get isStale() {
      return this.timeLinks().some((link2) => !this.isOnThisVideo(link2) && isRendered(link2));
    }
    /** Calls back, at most once a frame, when the comments on show may have changed. */
    watch(signal, onChange) {
      let frame = 0;
      const observer = new MutationObserver((records) => {
        const { known } = this;
        const touches = ({ target, type }) => known?.contains(target) || type === "attributes" && target.contains(known);
        const isRearranged = records.some(({ attributeName }) => attributeName === "visibility");
        if (known?.isConnected && !isRearranged && !records.some(touches)) return;
        if (isRearranged) this.known = null;
        this.index = null;
        cancelAnimationFrame(frame);
        frame = requestAnimationFrame(() => signal.aborted || onChange());
      });
      observer.observe(document.body, CHANGES);
      signal.addEventListener("abort", () => observer.disconnect());
    }
    find(id) {
      this.index ??= this.indexComments();
      return this.index.get(id)?.find(isRendered) ?? null;
    }
    /** YouTube cuts a long comment to four lines. */
    expand(comment) {
      comment.querySelector("ytd-expander[collapsed] #more:not([hidden])")?.click();
    }
    place(host) {
      const { section } = this;
      if (section && host.parentNode !== section) section.prepend(host);
      return section !== null;
    }
    seek(seconds) {
      const player = isShort() ? "#shorts-player video" : "#movie_player video";
      const video = document.querySelector(player);
      if (!video || video.closest(".ad-showing")) return false;
      video.currentTime = seconds;
      if (!isOnScreen(video, video.clientHeight / 2)) video.scrollIntoView({ block: "center" });
      return true;
    }
    timeLinks() {
      return [...this.section?.querySelectorAll(TIME_LINK) ?? []];
    }
    isOnThisVideo(link2) {
      return link2.href.includes(this.video);
    }
    indexComments() {
      const index = /* @__PURE__ */ new Map();
      for (const link2 of this.timeLinks()) {
        const id = new URLSearchParams(link2.search).get("lc");
        const comment = link2.closest(COMMENT);
        if (id && comment && this.isOnThisVideo(link2)) index.set(id, [...index.get(id) ?? [], comment]);
      }
      return index;
    }
  };

  // src/content/youtube/main.ts
  function prepare(recent, signal) {
    const video = currentVideo();
    if (!video) return null;
    return {
      sections: sectionsToApproach,
      whenWanted(waiting, begin) {
        if (recent.isRead(video) || wasSidePanelUsed(video)) begin();
        else whenSidePanelIsUsed(waiting, begin);
      },
      begin(k) {
        const page = new WatchPage(video);
        const display = new Display(page, k, signal);
        page.watch(signal, () => display.refresh());
        new VideoReader(page, display, recent.open(video), signal).start();
        return { display };
      }
    };
  }
  var feature = commentFeature(prepare.bind(null, new RecentVideos()));
  var checkVideo = servePage({
    ...feature,
    identity: currentVideo,
    wake: () => currentVideo() ? feature.wake?.() : reportStatus("empty", t("openAVideo"))
  });
  document.addEventListener("yt-navigate-start", checkVideo);
  document.addEventListener("yt-navigate-finish", checkVideo);
})();
