// Builds elements. Strings only ever become text nodes and attribute values, so nothing is parsed as markup.

import theme from "./theme.css";
import { followPageScheme } from "./theme.ts";
import tokens from "./tokens.css";

/** Null, undefined and false are left out, so that `condition && el(...)` can be a child. */
export type Child = Node | string | null | undefined | false;

type Listeners = { [Name in keyof HTMLElementEventMap as `on${Name}`]?: (event: HTMLElementEventMap[Name]) => void };

/** True gives a bare attribute and false none, but `aria-*` spells both out. `on*` keys add listeners. */
export type Attributes = Listeners & {
  [name: string]: string | number | boolean | null | undefined | ((event: never) => void);
};

export function el<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  return furnish(document.createElement(tag), attributes, children);
}

export function svg<Tag extends keyof SVGElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): SVGElementTagNameMap[Tag] {
  return furnish(document.createElementNS("http://www.w3.org/2000/svg", tag), attributes, children);
}

/** A link if the address is http or https, and otherwise only its words. */
export function link(url: string | null | undefined, attributes: Attributes = {}, ...children: Child[]): HTMLElement {
  const address = url && URL.canParse(url, document.baseURI) ? new URL(url, document.baseURI) : null;
  if (address?.protocol !== "http:" && address?.protocol !== "https:") return el("span", {}, ...children);
  return el("a", { rel: "noreferrer", ...attributes, href: address.href }, ...children);
}

/** Replaces an element's children. */
export function fill(parent: ParentNode, ...children: Child[]): void {
  parent.replaceChildren(...children.filter(isShown));
}

/** An element that the page's styles cannot enter, with the theme and `css` inside. Append to `root`; place `host`. */
export function shadowHost(css: string, tag: "div" | "span" = "div"): { host: HTMLElement; root: ShadowRoot } {
  const host = el(tag, { "data-gistmark": true });
  const root = host.attachShadow({ mode: "open" });
  root.append(styleElement(theme + css));
  followPageScheme(host);
  return { host, root };
}

/**
 * Adds styles, with the tokens, to a page or one of its shadow roots until the signal aborts.
 * The tokens hold inside any element given to `followPageScheme`.
 */
export function addStyles(target: Document | ShadowRoot, css: string, signal?: AbortSignal): void {
  const style = styleElement(css);
  style.dataset.gistmark = "";
  ("head" in target ? target.head : target).append(style);
  signal?.addEventListener("abort", () => style.remove());
}

/** Gistmark's mark, the same drawing as the toolbar icon. */
export function logo(size = 18): SVGElement {
  const line = (y: number, width: number) => svg("rect", { x: 8, y, width, height: 2, rx: 1, fill: "#c9efe6" });
  return svg(
    "svg",
    { viewBox: "0 0 32 32", width: size, height: size, "aria-hidden": true },
    svg("rect", { width: 32, height: 32, rx: 8, fill: "#0b6e62" }),
    line(8, 16),
    svg("path", { d: "M6 12h22l-2 8H4z", fill: "#ffd75e" }),
    svg("rect", { x: 8, y: 15, width: 16, height: 2, rx: 1, fill: "#123832" }),
    line(22, 10),
  );
}

function styleElement(css: string): HTMLStyleElement {
  const style = el("style");
  // Firefox lets an extension's styles past a page's content security policy only if they are set this way.
  style.textContent = tokens + css;
  return style;
}

function isShown(child: Child): child is Node | string {
  return Boolean(child);
}

function furnish<Made extends HTMLElement | SVGElement>(
  element: Made,
  attributes: Attributes,
  children: Child[],
): Made {
  for (const [name, value] of Object.entries(attributes)) {
    if (value === null || value === undefined) continue;
    if (typeof value === "function") element.addEventListener(name.slice("on".length), value as EventListener);
    // A page's content security policy may refuse the attribute, but never the property.
    else if (name === "style") element.style.cssText = String(value);
    else if (typeof value === "boolean" && !name.startsWith("aria-")) element.toggleAttribute(name, value);
    else element.setAttribute(name, String(value));
  }
  element.append(...children.filter(isShown));
  return element;
}
