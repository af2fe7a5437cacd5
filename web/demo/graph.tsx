import type { JSX } from "preact";
import type { DemoSetup, DemoTrace } from "../../domain/chat-page.ts";
import { HUMAN } from "../chat/ticket-state.ts";

const WIDTH = 340;
const NODE = { width: 84, height: 30 };
const ROW = 62;
/** Between an arrow's tip and its node. */
const GAP = 4;

interface Point {
  x: number;
  y: number;
}

interface Props {
  agents: DemoSetup["agents"];
  trace?: DemoTrace;
}

/** The roster as a ring, with the first agent on top and a person at the bottom. */
export function Graph({ agents, trace }: Props): JSX.Element {
  const names = agents.map(({ name }) => name);
  const places = layOut(names);
  const owner = trace?.owner ?? names[0];
  const taken = [
    ...(trace?.transfers ?? []),
    ...(trace?.escalatedFrom ? [{ from: trace.escalatedFrom, to: HUMAN }] : []),
  ];
  const edges = agents
    .flatMap(({ name, handsTo }) => [...handsTo, HUMAN].map((to) => ({ from: name, to })))
    .map((edge) => ({
      ...edge,
      used: taken.some((it) => it.from === edge.from && it.to === edge.to),
    }))
    .sort((a, b) => Number(a.used) - Number(b.used));
  const height = (places.get(HUMAN)?.y ?? 0) + NODE.height / 2 + GAP;
  const label = (name = ""): string => (name === HUMAN ? "a person" : name);

  return (
    <svg
      class="graph"
      viewBox={`0 0 ${WIDTH} ${height}`}
      role="img"
      aria-label={`The ticket is with ${label(owner)}`}
    >
      <marker
        id="arrow"
        viewBox="0 0 8 8"
        refX="7"
        refY="4"
        markerWidth="4.5"
        markerHeight="4.5"
        orient="auto"
      >
        <path d="M0 0 8 4 0 8z" />
      </marker>
      {edges.map(({ from, to, used }) => {
        const [a, b] = [places.get(from), places.get(to)];
        if (!a || !b) return null;
        const [start, end] = [edgeOf(a, b), edgeOf(b, a)];
        const kind = used ? "used" : to === HUMAN ? "escalation" : undefined;
        return (
          <line
            key={`${from} ${to}`}
            class={kind}
            x1={start.x}
            y1={start.y}
            x2={end.x}
            y2={end.y}
          />
        );
      })}
      {[...places].map(([name, { x, y }]) => (
        <g
          key={name}
          class={name === owner ? "owner" : undefined}
          transform={`translate(${x} ${y})`}
        >
          <rect x={-NODE.width / 2} y={-NODE.height / 2} {...NODE} rx={NODE.height / 2} />
          <text>{label(name)}</text>
        </g>
      ))}
    </svg>
  );
}

function layOut([first = "", ...others]: string[]): Map<string, Point> {
  const at = (x: number, row: number): Point => ({ x, y: NODE.height / 2 + GAP + row * ROW });
  const side = NODE.width / 2 + 12;
  return new Map([
    [first, at(WIDTH / 2, 0)],
    ...others.map((name, index): [string, Point] => [
      name,
      at(index % 2 === 0 ? side : WIDTH - side, 1 + Math.floor(index / 2)),
    ]),
    [HUMAN, at(WIDTH / 2, 1 + Math.ceil(others.length / 2))],
  ]);
}

/** Where the line toward `to` leaves the node at `from`. */
function edgeOf(from: Point, to: Point): Point {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const share = Math.min(
    (NODE.width / 2 + GAP) / Math.abs(dx),
    (NODE.height / 2 + GAP) / Math.abs(dy),
  );
  return { x: from.x + dx * share, y: from.y + dy * share };
}
