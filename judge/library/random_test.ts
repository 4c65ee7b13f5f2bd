import assert from "node:assert/strict";
import { treeOf, treeValues } from "./nodes.ts";
import { Random } from "./random.ts";
import { randomBinaryTree, randomEdges } from "./structures.ts";

Deno.test("the stream is sfc32's, worked out here in exact arithmetic", () => {
  const wrap = (value) => BigInt.asUintN(32, value);
  let [a, b, c, counter] = [0n, 42n, 0n, 1n];
  const next = () => {
    const result = wrap(a + b + counter++);
    [a, b, c] = [b ^ (b >> 9n), wrap(c * 9n), wrap(((c << 21n) | (c >> 11n)) + result)];
    return result;
  };
  for (let round = 0; round < 16; round++) next();
  const random = new Random(42);
  for (let draw = 0; draw < 100; draw++) {
    assert.equal(random.float(), Number((next() >> 5n) << 26n | next() >> 6n) / 2 ** 53);
  }
});

Deno.test("draws cover their range and stay in it", () => {
  const random = new Random(1);
  assert.deepEqual([...new Set(random.ints(200, -2, 2))].sort((a, b) => a - b), [-2, -1, 0, 1, 2]);
  assert.deepEqual(random.distinctInts(5, 1, 5).sort(), [1, 2, 3, 4, 5]);
  assert.throws(() => random.int(2, 1), RangeError);
});

Deno.test("a random graph is simple, and connected if asked; a random tree survives level order", () => {
  const random = new Random(2);
  for (let nodes = 1; nodes < 20; nodes++) {
    const edges = randomEdges(random, { nodes, edges: nodes + 2, connected: true });
    const pairs = new Set(edges.map((edge) => edge.toSorted().join()));
    assert.equal(pairs.size, Math.min(nodes + 2, nodes * (nodes - 1) / 2));
    const reached = new Set([0]);
    for (const node of reached) {
      for (const edge of edges) {
        if (edge.includes(node)) edge.forEach((end) => reached.add(end));
      }
    }
    assert.equal(reached.size, nodes);
    const tree = randomBinaryTree(random, random.ints(nodes, 0, 9));
    assert.deepEqual(treeOf(treeValues(tree)), tree);
  }
});
