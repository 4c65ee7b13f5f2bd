import type { VNode } from "preact";
import { harmless } from "../../../check/visible.ts";
import { type Layout, NODE_HEIGHT, type Point, roomFor } from "./layouts.ts";
import { routed } from "./routes.ts";
import { Scroller } from "./scroller.tsx";

const HALF = NODE_HEIGHT / 2;
/** A wide diagram shrinks to this share of its size, and then scrolls. */
const LEAST_SCALE = 0.72;

/** Nodes and the links between them. */
export function Diagram({ layout, label }: { layout: Layout; label: string }): VNode {
  const { nodes, links, routes } = routed(layout);
  const corners = nodes.flatMap((node) => [
    { x: node.x - roomFor(node) / 2, y: node.y - HALF },
    { x: node.x + roomFor(node) / 2, y: node.y + HALF + (node.names?.length ? 14 : 0) },
  ]).concat(routes.flat());
  const margin = links.some(({ label }) => label) ? 8 : 3;
  const [[left, width], [top, height]] = (["x", "y"] as const).map((axis) => {
    const places = corners.map((corner) => corner[axis]);
    const least = places.reduce((a, b) => Math.min(a, b)) - margin;
    return [least, places.reduce((a, b) => Math.max(a, b)) + margin - least];
  });
  const said = links.map(({ from, to }) => `${nodes[from].text} to ${nodes[to].text}`).join(", ");
  return (
    <Scroller>
      <svg
        role="img"
        aria-label={`${label}: ${said || nodes.map(({ text }) => text).join(", ")}`}
        viewBox={`${left} ${top} ${width} ${height}`}
        style={{ width: `clamp(${width * LEAST_SCALE}px, 100%, ${width}px)` }}
      >
        {links.map(({ mark, hasArrow, isDashed }, at) => (
          <g key={at} class={isDashed ? "edge dashed" : "edge"} data-mark={mark}>
            <polyline points={listed(routes[at])} />
            {hasArrow && routes[at].length > 1 && (
              <polygon
                points={listed(arrowHead(routes[at]))}
              />
            )}
          </g>
        ))}
        {links.map(({ label }, at) =>
          label && (
            <text key={at} class="weight" {...routes[at][Math.floor(routes[at].length * 0.45)]}>
              {harmless(label)}
            </text>
          )
        )}
        {nodes.map(({ x, y, width, text, mark, names, isCut }, at) => (
          <g key={at} class={isCut ? "node cut" : "node"} data-mark={mark}>
            <rect x={x - width / 2} y={y - HALF} width={width} height={NODE_HEIGHT} rx={HALF} />
            <text x={x} y={y}>{text}</text>
            {names && <text class="held" x={x} y={y + HALF + 8}>{names.join(" ")}</text>}
          </g>
        ))}
      </svg>
    </Scroller>
  );
}

function listed(points: Point[]): string {
  return points.map(({ x, y }) => `${x.toFixed(1)},${y.toFixed(1)}`).join(" ");
}

function arrowHead(route: Point[]): Point[] {
  const tip = route.at(-1)!;
  const back = route.findLast(({ x, y }) => Math.hypot(x - tip.x, y - tip.y) > 5) ?? route[0];
  const angle = Math.atan2(back.y - tip.y, back.x - tip.x);
  const barb = (turn: number): Point => ({
    x: tip.x + 8 * Math.cos(angle + turn),
    y: tip.y + 8 * Math.sin(angle + turn),
  });
  return [tip, barb(0.42), barb(-0.42)];
}
