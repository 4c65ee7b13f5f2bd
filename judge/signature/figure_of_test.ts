import assert from "node:assert/strict";
import { treeValues } from "../library/nodes.ts";
import { Random } from "../library/random.ts";
import { randomBinaryTree } from "../library/structures.ts";
import { figureOf } from "./figure_of.ts";
import { valueMarks } from "./value_marks.ts";

const INTS = { kind: "list", of: { kind: "int" } };
const ROWS = { kind: "list", of: INTS };
const exact = (anyOrder = 0) => ({ anyOrder, isSame: (a, b) => a === b });
const drawBoth = (sides, drawn) => {
  const marks = valueMarks(sides, exact(drawn.anyOrder));
  return sides.map((value, at) =>
    figureOf(value, { ...drawn, marks: marks?.[at], other: sides[1 - at], mark: "wrong" })
  );
};
/** The texts of all that is marked. */
const marked = (part) =>
  typeof part !== "object" || !part
    ? []
    : [...part.mark ? [part.text ?? "whole"] : [], ...Object.values(part).flatMap(marked)];

Deno.test("without their marked items, two lists are the same", () => {
  const random = new Random(1);
  for (let round = 0; round < 2000; round++) {
    const sides = [0, 1].map(() => random.ints(random.int(0, 5), 0, 2));
    for (const anyOrder of [0, 1]) {
      const plain = (items) => String(anyOrder ? items.toSorted() : items);
      const marks = valueMarks(sides, exact(anyOrder));
      assert.equal(marks === undefined, plain(sides[0]) === plain(sides[1]));
      const [a, b] = sides.map((items, side) =>
        items.filter((_, at) => !marks?.[side].items.has(at))
      );
      assert.equal(plain(a), plain(b));
    }
  }
});

Deno.test("an extra item marks only itself, and a free order nothing", () => {
  assert.deepEqual(drawBoth([[1, 2, 3], [1, 9, 2, 3]], { type: INTS }).map(marked), [[], ["9"]]);
  const [wanted, got] = drawBoth([[[1, 2], [3]], [[4], [2, 1]]], { type: ROWS, anyOrder: 2 });
  assert.deepEqual([wanted, got].map(({ items }) => items.map(({ mark }) => Boolean(mark))), [
    [false, true],
    [true, false],
  ]);
  const strings = drawBoth(["a😀bc", "a😀xyc"], { type: { kind: "string" } });
  assert.deepEqual(strings.map(({ span }) => span), [[2, 3], [2, 4]]);
});

Deno.test("a large list, grid or tree is cut around its difference, and counts the rest", () => {
  const random = new Random(2);
  const numbers = (count) => Array.from({ length: count }, (_, at) => at);
  const sizeOf = (node) =>
    node ? node.children.reduce((sum, child) => sum + sizeOf(child), 1 + node.more) : 0;
  for (let round = 0; round < 200; round++) {
    const [count, width] = [random.int(1, 300), random.int(1, 40)];
    const [at, column] = [random.int(0, count - 1), random.int(0, width - 1)];
    const list = drawBoth([numbers(count), numbers(count).with(at, -1)], { type: INTS });
    assert.deepEqual(list.map(marked), [[String(at)], ["-1"]]);
    assert.equal(list[1].items[at - list[1].before].text, "-1");
    assert.equal(list[1].before + list[1].items.length + list[1].after, count);

    const rows = numbers(count).map(() => numbers(width));
    const changed = rows.with(at, numbers(width).with(column, -1));
    const grid = drawBoth([rows, changed], { type: ROWS, look: { kind: "grid" } });
    assert.deepEqual(grid.map(marked), [[String(column)], ["-1"]]);
    assert.equal(grid[1].rows[at - grid[1].before][column - grid[1].columns.before].text, "-1");

    const order = treeValues(randomBinaryTree(random, numbers(count)));
    const trees = drawBoth([order, order.with(order.indexOf(at), -1)], { type: { kind: "tree" } });
    assert.deepEqual(trees.map(marked), [[String(at)], ["-1"]]);
    assert.equal(sizeOf(trees[0].root) + trees[0].before, count);
    if (count < 2) continue;
    const pruned = drawBoth([order, order.slice(0, -1)], { type: { kind: "tree" } });
    assert.deepEqual(pruned.map(marked), [[String(order.at(-1))], []]);
    assert.equal(pruned[0].root.text, pruned[1].root.text);
  }
});

Deno.test("what does not fit its look stays a list", () => {
  const kindOf = (value, look, scope) => figureOf(value, { type: ROWS, look, scope }).kind;
  const edges = { kind: "edges", hasArrows: false, count: "n", first: 0 };
  assert.equal(kindOf([[0, 1]], edges, { n: 2 }), "graph");
  assert.equal(kindOf([[0, 2]], edges, { n: 2 }), "list");
  assert.equal(kindOf([[1, 2], [3]], { kind: "grid" }), "list");
  assert.equal(kindOf([[2, 1]], { kind: "intervals" }), "list");
  assert.equal(kindOf([[1, 2, 3]], { kind: "intervals" }), "list");
});
