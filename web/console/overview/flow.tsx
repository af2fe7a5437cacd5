import type { JSX } from "preact";
import type { Overview } from "../../../domain/overview.ts";
import { agentColour, agentName } from "../labels.ts";

const BANDS_HEIGHT = 170;
/** Leaves room for a label beside even the thinnest band. */
const GAP = 20;

type Move = Overview["flow"][number];

interface Node {
  name: string;
  count: number;
  y: number;
  height: number;
}

/** One side of the diagram: its agents from the top down, and where each move meets it. */
function layOut(
  flow: Move[],
  side: "from" | "to",
  order: string[],
  scale: number,
): { nodes: Node[]; ends: Map<Move, number> } {
  const other = side === "from" ? "to" : "from";
  const nodes: Node[] = [];
  const ends = new Map<Move, number>();
  let y = GAP / 2;
  for (const name of order) {
    const moves = flow
      .filter((move) => move[side] === name)
      .sort((a, b) => order.indexOf(a[other]) - order.indexOf(b[other]));
    if (moves.length === 0) continue;
    const node = { name, y, count: 0, height: 0 };
    for (const move of moves) {
      ends.set(move, y + node.height);
      node.count += move.count;
      node.height += move.count * scale;
    }
    nodes.push(node);
    y += node.height + GAP;
  }
  return { nodes, ends };
}

/** Senders on the left and receivers on the right, joined by bands as wide as their counts. */
export function FlowChart({ flow }: { flow: Move[] }): JSX.Element {
  const agents = new Set(flow.flatMap(({ from, to }) => [from, to]).filter((it) => it !== "human"));
  const order = [...agents, "human"];
  const colourOf = (name: string): string => (name === "human" ? "person" : agentColour(name));
  const scale = BANDS_HEIGHT / flow.reduce((total, { count }) => total + count, 0);
  const left = layOut(flow, "from", order, scale);
  const right = layOut(flow, "to", order, scale);
  const height = BANDS_HEIGHT + GAP * Math.max(left.nodes.length, right.nodes.length);
  const told = ({ from, to, count }: Move): string =>
    `${agentName(from)} to ${agentName(to).toLowerCase()}: ${count}`;
  const band = (move: Move): string => {
    const [a = 0, b = 0] = [left.ends.get(move), right.ends.get(move)];
    const width = Math.max(1, move.count * scale);
    return `M0 ${a}C50 ${a} 50 ${b} 100 ${b}v${width}C50 ${b + width} 50 ${a + width} 0 ${a + width}z`;
  };
  const side = (nodes: Node[], x: string, direction: 1 | -1): JSX.Element => (
    <svg aria-hidden="true" x={x}>
      {nodes.map(({ name, count, y, height }) => (
        <g key={name} data-colour={colourOf(name)}>
          <rect x={direction < 0 ? -6 : 0} y={y} width="6" height={Math.max(2, height)} rx="1.5" />
          <text x={direction * 12} y={y + height / 2} text-anchor={direction < 0 ? "end" : "start"}>
            {agentName(name)} <tspan>{count.toLocaleString()}</tspan>
          </text>
        </g>
      ))}
    </svg>
  );
  return (
    <svg class="flow" role="img" aria-label={flow.map(told).join(". ")} height={height}>
      <svg
        aria-hidden="true"
        x="28%"
        width="42%"
        height={height}
        viewBox={`0 0 100 ${height}`}
        preserveAspectRatio="none"
      >
        {flow.map((move) => (
          <path key={told(move)} d={band(move)} data-colour={colourOf(move.to)}>
            <title>{told(move)}</title>
          </path>
        ))}
      </svg>
      {side(left.nodes, "28%", -1)}
      {side(right.nodes, "70%", 1)}
    </svg>
  );
}
