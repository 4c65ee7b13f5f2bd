import assert from "node:assert/strict";
import { Random } from "../../../library/random.ts";
import { chainLayout, graphLayout, NODE_HEIGHT, treeLayout } from "./layouts.ts";
import { outside, routed } from "./routes.ts";

function assertApart({ nodes }) {
  nodes.forEach((a, at) => {
    for (const b of nodes.slice(at + 1)) {
      const [across, down] = [Math.abs(a.x - b.x), Math.abs(a.y - b.y)];
      assert.ok(
        across >= (a.width + b.width) / 2 || down >= NODE_HEIGHT,
        `${a.text} meets ${b.text}`,
      );
    }
  });
}

/** A line through a third node would read as two other links. */
function assertClear(layout) {
  const { nodes, routes } = routed(layout);
  routes.forEach((points, at) => {
    for (const node of nodes) {
      assert.ok(
        points.every((point) => outside(node, point) > -2),
        `link ${at} crosses ${node.text}`,
      );
    }
  });
}

Deno.test("in a tree, no nodes meet, and a child is on its own side", () => {
  const random = new Random(1);
  const grow = (depth) => ({
    text: String(random.int(-10, 10 ** random.int(1, 4))),
    children: [0, 1].map(() => depth < 5 && random.chance(0.6) ? grow(depth + 1) : null),
  });
  for (let round = 0; round < 100; round++) {
    const root = grow(0);
    const layout = treeLayout(root);
    assertApart(layout);
    let next = 0;
    const check = ({ children }) => {
      const { x } = layout.nodes[next++];
      children.forEach((child, side) => child && assert.equal(check(child) > x, side === 1));
      return x;
    };
    check(root);
  }
});

Deno.test("in a graph or a chain, no nodes meet, and no link crosses one", () => {
  const random = new Random(2);
  for (let round = 0; round < 100; round++) {
    const count = random.int(1, 16);
    const any = () => random.int(0, count - 1);
    const nodes = Array.from({ length: count }, (_, at) => ({ text: String(at), random: any() }));
    const edges = Array.from(
      { length: random.int(0, 2 * count) },
      () => ({ from: any(), to: any() }),
    );
    for (const layout of [graphLayout({ nodes, edges }), chainLayout({ nodes, cycle: any() })]) {
      assertApart(layout);
      assertClear(layout);
    }
  }
});
