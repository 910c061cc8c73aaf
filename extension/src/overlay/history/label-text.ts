// A label's words: the phrase with its changed part in bold, or old → new between the words that both share.

import type { Label } from "../../contract/history.ts";
import { type Child, el } from "../dom.ts";

const LEAD_LENGTH = 24;

export function labelText(label: Label): Child[] {
  const { text, replaces, focus } = label;
  if (!replaces) return focus ? marked(text, focus, "b") : [text];

  // Text without spaces stays whole, so a number is never cut in two.
  const [old, now] = [replaces.split(" "), text.split(" ")];
  const before = takeShared(old, now, "shift");
  const after = takeShared(old, now, "pop").reverse();
  return [
    before.length > 0 ? `${before.join(" ")} ` : lead(label),
    el("del", { dir: "auto" }, old.join(" ")),
    el("span", { class: "gm-arrow" }, " → "),
    el("ins", { dir: "auto" }, now.join(" ")),
    after.length > 0 && ` ${after.join(" ")}`,
  ];
}

/** The text, with the first occurrence of the part inside the tag. */
export function marked(text: string, part: string, tag: "b" | "mark"): Child[] {
  const place = text.indexOf(part);
  if (place < 0) return [text];
  return [text.slice(0, place), el(tag, {}, part), text.slice(place + part.length)];
}

/** Takes the words that both begin or end with, leaving each at least one. */
function takeShared(old: string[], now: string[], take: "shift" | "pop"): string[] {
  const edge = take === "shift" ? 0 : -1;
  const shared: string[] = [];
  while (old.length > 1 && now.length > 1 && old.at(edge) === now.at(edge)) {
    old[take]();
    shared.push(now[take]() ?? "");
  }
  return shared;
}

/** What a changed fact is about: its field's name, or the words just before it. */
function lead({ context, text }: Label): string {
  if (!context) return "";
  const place = context.indexOf(text);
  if (place < 0) return `${context}: `;
  if (place <= LEAD_LENGTH) return context.slice(0, place);
  const before = context.slice(place - LEAD_LENGTH, place);
  return `…${before.slice(before.trimEnd().indexOf(" ") + 1)}`;
}
