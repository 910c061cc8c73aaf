import { type Child, fill } from "../dom.ts";

const drawn = new WeakMap<Element, string>();

/**
 * Fills the element unless it shows this data already, so that a further result takes neither focus nor unfolded text.
 * Returns whether it drew.
 */
export function redraw<Data>(element: Element, data: Data, draw: (data: Data) => Child[]): boolean {
  const signature = JSON.stringify(data);
  if (drawn.get(element) === signature) return false;
  drawn.set(element, signature);
  fill(element, ...draw(data));
  return true;
}
