// The methods that the helper offers. A test keeps these lists equal to the helper's own.

import { el } from "../overlay/dom.ts";
import { type TextKey, t } from "../overlay/text.ts";
import { type Settings, setSettings } from "../shared/settings.ts";

type Choice = [method: string, name: string];

function overEachClustering(ranker: string, name: TextKey): Choice[] {
  return [
    [ranker, t("methodOverLda", t(name))],
    [`${ranker}-kmeans`, t("methodOverKmeans", t(name))],
    [`${ranker}-none`, t("methodUnclustered", t(name))],
  ];
}

const COMMENT_METHODS: Choice[] = [
  ["auto", t("methodAuto")],
  ...overEachClustering("precedence", "methodPrecedence"),
  ...overEachClustering("tfidf", "methodTfidf"),
  ...overEachClustering("mi", "methodMutualInformation"),
  ["lexrank", t("methodLexrank")],
  ["mead", t("methodMead")],
];

const HISTORY_METHODS: Choice[] = [
  ["auto", t("methodAuto")],
  ["supergram", t("methodSupergram")],
  ["tfidf-deltas", t("methodTfidfDeltas")],
  ["lda-revisions", t("methodLdaRevisions")],
];

export function methodChoosers(settings: Settings): HTMLElement[] {
  function chooser(setting: "commentMethod" | "historyMethod", choices: Choice[], label: TextKey, help: TextKey) {
    const options = choices.map(([value, name]) =>
      el("option", { value, selected: value === settings[setting] }, name),
    );
    const select = el("select", { id: setting, class: "field", "aria-describedby": `${setting}-help` }, ...options);
    select.addEventListener("change", () => setSettings({ [setting]: select.value }));
    return el(
      "div",
      { class: "item" },
      el("div", { class: "row" }, el("label", { for: setting }, t(label)), select),
      el("p", { id: `${setting}-help`, class: "muted" }, t(help)),
    );
  }
  return [
    chooser("commentMethod", COMMENT_METHODS, "optionsCommentMethod", "optionsCommentMethodHelp"),
    chooser("historyMethod", HISTORY_METHODS, "optionsHistoryMethod", "optionsHistoryMethodHelp"),
  ];
}
