// All interface text comes from _locales. Reports run outside the extension, and use the English that is bundled here.

import article from "../../_locales/en/article.json";
import changes from "../../_locales/en/changes.json";
import comments from "../../_locales/en/comments.json";
import history from "../../_locales/en/history.json";
import shell from "../../_locales/en/shell.json";

const english = lazy(() => ({ ...shell, ...comments, ...history, ...changes, ...article }));

export type TextKey = keyof ReturnType<typeof english>;
type CountedKey<Key = TextKey> = Key extends `${infer Stem}_other` ? Stem : never;

/** The message with $1 to $9 filled in. Numbers get their thousands separators. */
export function t(key: TextKey, ...substitutions: (string | number)[]): string {
  const words = substitutions.map((value) => (typeof value === "number" ? count(value) : value));
  if (globalThis.chrome?.runtime?.id) return chrome.i18n.getMessage(key, words);
  return english()[key].message.replace(/\$(\d)/g, (_, place) => words[place - 1] ?? "");
}

/** The message `<key>_one` or `<key>_other`, with the amount as $1. */
export function plural(key: CountedKey, amount: number, ...substitutions: (string | number)[]): string {
  const form = pluralRules().select(amount) === "one" ? "one" : "other";
  return t(`${key}_${form}` as TextKey, amount, ...substitutions);
}

/** Created on first use, since most pages that load this file never draw anything. */
function lazy<Made>(make: () => Made): () => Made {
  let made: Made | undefined;
  return () => (made ??= make());
}

const language = lazy(() => t("language"));
const pluralRules = lazy(() => new Intl.PluralRules(language()));
const counts = lazy(() => new Intl.NumberFormat(language()));
const shortCounts = lazy(() => new Intl.NumberFormat(language(), { notation: "compact" }));
const percents = lazy(() => new Intl.NumberFormat(language(), { style: "percent" }));
const dates = lazy(() => new Intl.DateTimeFormat(language(), { dateStyle: "medium", timeZone: "UTC" }));

/** "12,345" */
export const count = (amount: number): string => counts().format(amount);
/** "12K" */
export const shortCount = (amount: number): string => shortCounts().format(amount);
/** "25%" for 0.25 */
export const percent = (share: number): string => percents().format(share);
/** "Mar 4, 2019", in UTC, for an ISO time or milliseconds. */
export const date = (time: string | number): string => dates().format(new Date(time));

const UNITS = Object.entries({ year: 31_557_600, month: 2_629_800, day: 86_400, hour: 3_600, minute: 60 }).map(
  ([unit, seconds]) => ({ seconds, format: unitFormat(unit) }),
);
const SECOND = { seconds: 1, format: unitFormat("second") };

function unitFormat(unit: string): () => Intl.NumberFormat {
  return lazy(() => new Intl.NumberFormat(language(), { style: "unit", unit, unitDisplay: "long" }));
}

/** "4 minutes": the largest unit that fits. */
export function duration(seconds: number): string {
  const unit = UNITS.find((unit) => seconds >= unit.seconds) ?? SECOND;
  return unit.format().format(Math.floor(seconds / unit.seconds));
}
