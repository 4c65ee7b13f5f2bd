/** The curve that each link of a diagram takes. */
import { type Layout, NODE_HEIGHT, type Placed, type Point } from "./layouts.ts";

const SAMPLES = 32;
const BENDS = [0, 22, -22, 34, -34, 46, -46, 60, -60, 76, -76];

/** With its routes. Where a link finds no way round a node, all the nodes move further apart. */
export function routed(layout: Layout, tries = 3): Layout & { routes: Point[][] } {
  const routes = routesOf(layout);
  const isClear = routes.flat().every((point) =>
    layout.nodes.every((node) => outside(node, point) > -1)
  );
  if (isClear || tries === 0) return { ...layout, routes };
  const nodes = layout.nodes.map((node) => ({ ...node, x: node.x * 1.2, y: node.y * 1.2 }));
  return routed({ ...layout, nodes }, tries - 1);
}

/** Each as points from border to border. It bends round other nodes, and away from its twins. */
function routesOf({ nodes, links }: Layout): Point[][] {
  const taken = new Set<string>();
  return links.map(({ from, to }) => {
    const [start, end] = [nodes[from], nodes[to]];
    const keyOf = (bend: number): string => `${[from, to].sort()} ${from > to ? -bend : bend}`;
    const others = nodes.filter((node) => node !== start && node !== end);
    let best = { bend: 0, points: [] as Point[], hits: Infinity };
    for (const bend of BENDS) {
      if (taken.has(keyOf(bend)) || (from === to && bend === 0)) continue;
      const points = curve([start, end], bend);
      const hits = points.filter((point) => others.some((node) => outside(node, point) < 3)).length;
      if (hits < best.hits) best = { bend, points, hits };
      if (hits === 0) break;
    }
    taken.add(keyOf(best.bend));
    return trimmed(trimmed(best.points, start).reverse(), end).reverse();
  });
}

/** A cubic curve, whose middle is `bend` off the straight line. */
function curve([start, end]: Point[], bend: number): Point[] {
  const length = Math.hypot(end.x - start.x, end.y - start.y);
  const [alongX, alongY] = length
    ? [(end.x - start.x) / length, (end.y - start.y) / length]
    : [1, 0];
  const [reach, lift] = length ? [Math.min(length / 4, 16), bend * 4 / 3] : [-28, bend * 2];
  return Array.from({ length: SAMPLES + 1 }, (_, at) => {
    const t = at / SAMPLES;
    const [near, far] = [3 * t * (1 - t) ** 2, 3 * t ** 2 * (1 - t)];
    const along = near * reach + far * (length - reach) + t ** 3 * length;
    const aside = (near + far) * lift;
    return {
      x: start.x + along * alongX + aside * alongY,
      y: start.y + along * alongY - aside * alongX,
    };
  });
}

/** How far a point is from a node's rounded border. Inside it is negative. */
export function outside(node: Placed, { x, y }: Point): number {
  const sideways = Math.max(0, Math.abs(x - node.x) - (node.width - NODE_HEIGHT) / 2);
  return Math.hypot(sideways, y - node.y) - NODE_HEIGHT / 2;
}

/** Without its beginning inside `node`. */
function trimmed(points: Point[], node: Placed): Point[] {
  const first = points.findIndex((point) => outside(node, point) > 0);
  if (first < 1) return points;
  const [a, b] = [points[first - 1], points[first]];
  const share = outside(node, a) / (outside(node, a) - outside(node, b));
  return [{ x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share }, ...points.slice(first)];
}
