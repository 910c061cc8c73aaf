// What each part of the panel draws from, and the controls that the parts share.

import type { Comment, CommentSummary } from "../../contract/comments.ts";
import { type Attributes, type Child, el, fill, svg } from "../dom.ts";

/** The page around the panel. A report has none. */
export interface PageActions {
  /** Whether the page shows this comment now. */
  has(id: string): boolean;
  /** Goes to the whole comment: the page's own if it shows it, or else one that the panel draws. */
  reveal(id: string): void;
  scrollTo(element: Element): void;
  /** Plays the page's video from here, and says whether it could. */
  seek?(seconds: number): boolean;
}

export interface PanelView {
  summary: CommentSummary;
  comments: Map<string, Comment>;
  page: PageActions | null;
  /** What the reader has unfolded, by name. It outlives a redraw. */
  unfolded: Set<string>;
  redraw(): void;
}

const ICONS = {
  chevron: "M4 6l4 4 4-4",
  close: "M4 4l8 8M12 4l-8 8",
  copy: "M5.5 5.5h8v8h-8zM10.5 3.5v-1h-8v8h1",
  like: "M2 7.5h2.5v6H2zM4.5 7.5l3-5.5c1.2 0 1.8.8 1.6 2L8.7 6.5H14l-1.5 7h-8",
  reply: "M4 3v6h9M10 6l3 3-3 3",
  search: "M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM10.4 10.4l3.1 3.1",
};

export function icon(name: keyof typeof ICONS): SVGElement {
  return svg(
    "svg",
    { class: `icon ${name}`, viewBox: "0 0 16 16", "aria-hidden": true },
    svg("path", { d: ICONS[name] }),
  );
}

/** The name lets `replace` find the button again. */
export function button(name: string, attributes: Attributes, ...children: Child[]): HTMLButtonElement {
  return el("button", { type: "button", "data-name": name, ...attributes }, ...children);
}

/** For a button that is replaced when pressed, so that a double click does not also press its replacement. */
export function onFirstClick(act: (event: MouseEvent) => void): (event: MouseEvent) => void {
  return (event) => event.detail <= 1 && act(event);
}

export function toggle(view: PanelView, name: string): void {
  if (!view.unfolded.delete(name)) view.unfolded.add(name);
  view.redraw();
}

function unfolding(view: PanelView, name: string): Attributes {
  return { "aria-expanded": view.unfolded.has(name), onclick: () => toggle(view, name) };
}

/** A button that folds and unfolds the part of this name. */
export function unfolder(
  view: PanelView,
  name: string,
  attributes: Attributes,
  ...children: Child[]
): HTMLButtonElement {
  return button(name, { ...unfolding(view, name), ...attributes }, ...children);
}

/** A button that is only an icon. */
export function tool(name: string, label: string, picture: keyof typeof ICONS, attributes: Attributes): HTMLElement {
  return button(name, { class: "tool", "aria-label": label, title: label, ...attributes }, icon(picture));
}

/** The chevron that unfolds an entry. */
export function opener(view: PanelView, name: string, label: string): HTMLElement {
  return tool(name, label, "chevron", unfolding(view, name));
}

/** Redraws a region. The keyboard stays on the control of the same name, or else in the region. */
export function replace(region: HTMLElement, ...children: Child[]): void {
  const focused = (region.getRootNode() as ShadowRoot).activeElement;
  const hadFocus = region.contains(focused);
  fill(region, ...children);
  if (!hadFocus) return;
  const name = CSS.escape(focused?.getAttribute("data-name") ?? "");
  const successor =
    region.querySelector<HTMLElement>(`[data-name="${name}"]`) ?? region.closest<HTMLElement>("[tabindex]");
  successor?.focus({ preventScroll: true });
}
