// One entry of "Worth a look": the change in its sentence, why it is listed, and where to check it.

import type { ReviewItem } from "../../contract/history.ts";
import { el } from "../dom.ts";
import { plural, type TextKey, t } from "../text.ts";
import type { Credits } from "./credits.ts";
import { foldable, markedWords } from "./sentence.ts";

const REASONS: Record<ReviewItem["reasons"][number], TextKey> = {
  number: "changesReasonNumber",
  date: "changesReasonDate",
  name: "changesReasonName",
  negation: "changesReasonNegation",
  opposite: "changesReasonOpposite",
  "reference-removed": "changesReasonReferenceRemoved",
  "reference-unchanged": "changesReasonReferenceUnchanged",
};

export function drawReviewItem(item: ReviewItem, credits: Credits): HTMLElement {
  const words = () => [
    ...markedWords(item.parts, item.field),
    item.reasons.includes("reference-removed") && el("del", { class: "reference" }, item.replaces),
  ];
  return el(
    "li",
    {},
    foldable(item.folded, Boolean(item.text || item.replaces), words),
    el(
      "p",
      { class: "credit" },
      ...item.reasons.map((reason) => el("b", { class: "reason" }, t(REASONS[reason]))),
      el("bdi", {}, `§ ${item.section || t("changesLead")}`),
      ...credits.ofReview(item),
      item.others > 0 && el("span", {}, plural("changesOthers", item.others)),
    ),
  );
}
