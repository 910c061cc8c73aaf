import type { Scope } from "../../contract/history.ts";

// Blue and yellow are reserved for surviving and extinct labels.
const SERIES = [1, 2, 6, 5];

export const BRANCH_COLOUR = "var(--gm-series-3)";
export const NO_SCOPE_COLOUR = "var(--gm-border-strong)";

/** A colour for each scope's id. Neighbours on the mainstream never share one. */
export function scopeColours(scopes: Scope[]): Map<number | null, string> {
  let turn = 0;
  const next = () => `var(--gm-series-${SERIES[turn++ % SERIES.length]})`;
  return new Map(scopes.map((scope) => [scope.id, scope.kind === "branch" ? BRANCH_COLOUR : next()]));
}
