// Light or dark follows the page, not the system: sites have switches of their own.

export type Scheme = "light" | "dark";

const themed = new Set<WeakRef<HTMLElement>>();
let scheme: Scheme | undefined;

/** Keeps `data-gistmark-scheme` on the element in step with the page. tokens.css reads it. */
export function followPageScheme(element: HTMLElement): void {
  if (!scheme) {
    scheme = pageScheme();
    watchPage();
  }
  element.dataset.gistmarkScheme = scheme;
  themed.add(new WeakRef(element));
}

function watchPage(): void {
  const observer = new MutationObserver(refresh);
  for (const element of [document.documentElement, document.body]) {
    observer.observe(element, { attributes: true });
    // Some sites fade from one scheme to the other.
    element.addEventListener("transitionend", (event) => event.target === element && refresh());
  }
  matchMedia("(prefers-color-scheme: dark)").addEventListener("change", refresh);
}

function refresh(): void {
  const now = pageScheme();
  if (now === scheme) return;
  scheme = now;
  for (const reference of themed) {
    const element = reference.deref();
    if (element) element.dataset.gistmarkScheme = scheme;
    else themed.delete(reference);
  }
}

function pageScheme(): Scheme {
  for (const element of [document.body, document.documentElement]) {
    const background = lightness(getComputedStyle(element).backgroundColor);
    if (background !== null) return background < 0.5 ? "dark" : "light";
  }
  // No background of its own, as in a frame: light text means a dark page.
  return (lightness(getComputedStyle(document.body).color) ?? 0) > 0.5 ? "dark" : "light";
}

/** From 0 to 1, or null for a mostly transparent colour. */
function lightness(colour: string): number | null {
  const [first = 0, second = 0, third = 0, alpha = 1] = colour.match(/[\d.]+/g)?.map(Number) ?? [];
  if (alpha < 0.5) return null;
  if (colour.startsWith("okl")) return first;
  if (colour.startsWith("l")) return first / 100; // lab() and lch()
  const luma = 0.3 * first + 0.59 * second + 0.11 * third;
  return colour.startsWith("rgb") ? luma / 255 : luma;
}
