import { type Child, fill } from "../dom.ts";

const drawn = new WeakMap<Element, string>();

/**
 * Fills the element unless it already shows this data, so that a further result does not reset the focus or unfolded
 * text. Returns whether it drew.
 */
export function redraw<Data>(element: Element, data: Data, draw: (data: Data) => Child[]): boolean {
  const signature = JSON.stringify(data);
  if (drawn.get(element) === signature) return false;
  drawn.set(element, signature);
  fill(element, ...draw(data));
  return true;
}
