// Draws the tree beside the rows. It is one drawing for the whole list, so its lines pass the day headings unbroken.

import type { EditRun } from "../../contract/history.ts";
import { svg } from "../dom.ts";
import { BRANCH_COLOUR, NO_SCOPE_COLOUR } from "./colours.ts";
import type { Node } from "./graph.ts";
import { isQuiet } from "./row-notes.ts";

/** tree.css leaves this much room. */
const WIDTH = 52;
const LANE_WIDTH = 11;
const BEND = 20;

export interface PlacedNode extends Node {
  y: number;
  /** Where the row ends. */
  bottom: number;
}

export function drawGutter(nodes: PlacedNode[], runs: EditRun[], colours: Map<number | null, string>): SVGElement {
  const height = nodes.at(-1)?.bottom ?? 0;
  const colourOf = ({ row, lane }: Node) => colours.get(row?.scope ?? null) ?? (lane ? BRANCH_COLOUR : NO_SCOPE_COLOUR);
  const mainstream = nodes.filter(({ lane }) => lane === 0);
  const branches = nodes.filter(({ lane }) => lane > 0);

  const stretches = mainstream.map((node, place) => {
    const { row } = node;
    const isRoot = row?.mainstream && row.parent === null;
    const end = mainstream[place + 1]?.y ?? (isRoot ? node.y : height);
    return line(`M${x(0)} ${node.y}V${end}`, colourOf(node), row?.mainstream ? "gm-mainstream" : "gm-unknown");
  });
  // The mainstream passes the branches at the top of an older page.
  const passing = nodes[0]?.lane ? line(`M${x(0)} 0V${mainstream[0]?.y ?? height}`, NO_SCOPE_COLOUR, "") : null;

  return svg(
    "svg",
    { width: WIDTH, height },
    passing,
    ...stretches,
    ...branches.map((node) => line(fork(node, nodes[node.joins], height), BRANCH_COLOUR, "gm-branch")),
    ...brackets(nodes, runs),
    ...nodes.map((node) => mark(node, colourOf(node))),
  );
}

function x(lane: number): number {
  return 7 + lane * LANE_WIDTH;
}

function line(path: string, colour: string, kind: string): SVGElement {
  return svg("path", { d: path, class: kind, style: `color: ${colour}` });
}

/** From an edit on a branch down to where it left its parent. */
function fork(node: PlacedNode, target: PlacedNode | undefined, height: number): string {
  const from = x(node.lane);
  if (!target) return `M${from} ${node.y}V${height}`;
  const to = x(node.parentListed ? target.lane : 0);
  const y = node.parentListed ? target.y : target.y - BEND / 2;
  return `M${from} ${node.y}V${y - BEND}C${from} ${y - BEND / 3} ${to} ${y - BEND / 2} ${to} ${y}`;
}

/** A cross for a reverted edit, a ring for a revert or an unknown, a dot for the rest; a small one if it is minor. */
function mark({ row, lane, y }: PlacedNode, colour: string): SVGElement {
  if (row?.reverted) return line(`M${x(lane) - 3.5} ${y - 3.5}l7 7m0 -7l-7 7`, BRANCH_COLOUR, "gm-reverted");
  const hollow = !row?.read || row.restores !== null;
  const r = row && isQuiet(row) ? 2.5 : 4;
  return svg("circle", { cx: x(lane), cy: y, r, class: hollow ? "gm-ring" : null, style: `color: ${colour}` });
}

/** A bracket around each editor's consecutive edits. */
function brackets(nodes: PlacedNode[], runs: EditRun[]): SVGElement[] {
  const byId = new Map(nodes.map((node) => [node.row?.id, node]));
  return runs.flatMap((run) => {
    const members = run.revisions.flatMap((id) => byId.get(id) ?? []);
    const [oldest, newest] = [members[0], members.at(-1)];
    if (!oldest || !newest || oldest === newest || members.every(({ row }) => row && isQuiet(row))) return [];
    const path = `M${WIDTH - 2} ${newest.y - 7}q-4 0 -4 4V${oldest.bottom - 9}q0 4 4 4`;
    return [line(path, NO_SCOPE_COLOUR, "gm-run")];
  });
}
