import assert from "node:assert/strict";
import { Desk, needing } from "./harness.ts";
import { assertAccepted, judgedCall, shapesDesk } from "./shapes.ts";

const shown = async (shape, files) => {
  using desk = shapesDesk();
  const { stdout, stderr } = await desk.run([shape, desk.write(files)]);
  return stdout + stderr;
};

const WITH_LIBRARIES = `const { sum } = require("lodash");
var meanValue = function (nums) {
  const queue = new MinPriorityQueue((each) => each);
  nums.slice(0, 9).forEach((each) => queue.enqueue(each));
  const rest = new Deque(new Queue(nums.slice(9)).toArray());
  return (_.sum(queue.toArray()) + sum(rest.toArray())) / nums.length;
};`;

Deno.test("a method, an export or the only function that fits is called", async () => {
  const swap = "pairs.map(([a, b]) => [b, a])";
  for (
    const file of [
      [
        "it's a.ts",
        `class Solution { private flip(pairs: number[][]) { return ${swap}; }
          swapEnds(pairs: number[][], times = 1 << 0) { return this.flip(pairs); } }
        const solution = new Solution();
        console.log(solution.swapEnds([[1, 2]]));`,
      ],
      ["a.js", `module.exports = (pairs) => ${swap};`],
      ["a.mjs", `export default function (pairs) { return ${swap}; }`],
      ["a.js", `var swapEnds = () => 0;\nvar swapEnds = (pairs, by) => (by = by || 1, ${swap})`],
    ]
  ) assertAccepted(await judgedCall("pairs", file));
});

Deno.test("nodes have val and value, and an own class wins", async () => {
  const both = `const invertTree = (root) => root && (root.value++,
    { ...root, val: root.val - 1, left: invertTree(root.right), right: invertTree(root.left) });`;
  assertAccepted(await judgedCall("tree", ["a.js", both]));
  const own = `class Node { val = 0; neighbors: Node[] = []; copy?: Node;
    cloned(): Node {
      if (this.copy) return this.copy;
      this.copy = Object.assign(new Node(), { val: this.val });
      this.copy.neighbors = this.neighbors.map((next) => next.cloned());
      return this.copy;
    }
  }
  const cloneGraph = (node: Node | null) => node && node.cloned();`;
  assertAccepted(await judgedCall("graph-copy", ["a.ts", own]));
});

Deno.test("solution gets the judge's nodes, which hold a value", async () => {
  using desk = new Desk();
  const source = `import { ListNode as Given } from "@judge";
  class ListNode {}
  function solution(head, done = null) {
    for (; head instanceof Given && head.val === head.value; head = head.next) {
      done = { ...head, next: done };
    }
    return done;
  }`;
  const file = desk.write({ "a.ts": source });
  assertAccepted(await desk.json(["reverse-list", file, "--case", "sample"]));
});

Deno.test("a mistake in a JavaScript call gets one line", async () => {
  for (
    const [source, expected] of [
      [
        "var swapEnds = (n, pairs) => pairs;",
        /swapEnds takes 2 arguments, and the kata gives it 1/,
      ],
      ["\nvar swapEnds = (pairs) => pairs[99][0];", /at swapEnds .*a\.js.*:2:/],
      ["var swapEnds = (pairs) => (pairs.push(pairs), pairs);", /contains itself/],
    ]
  ) {
    const text = await shown("pairs", { "a.js": source });
    assert.match(text, expected);
    assert.doesNotMatch(text, /host\/|kata-judge|Reflect/);
  }
});

Deno.test("lodash and datastructures-js are there when named, also under debug", async () => {
  using desk = shapesDesk();
  const file = desk.write({ "a.js": WITH_LIBRARIES });
  assertAccepted(await desk.json(["mean", file, "--case", "sample"]));
  assert.match((await desk.run(["debug", "mean", file])).stdout, /Accepted/);
});

Deno.test(needing("the libraries are there in the sandbox", "bwrap"), async () => {
  const flags = ["--sandbox", "--case", "sample"];
  assertAccepted(await judgedCall("mean", ["a.ts", WITH_LIBRARIES], ...flags));
});

Deno.test("code for the older priority queue gets it, and the newer keeps an `element` of its own", async () => {
  const summing = (queue: string, item: string, taken: string) =>
    `function mean(numbers) {
    const queue = ${queue};
    for (const n of numbers) queue.enqueue(${item});
    let sum = 0;
    while (!queue.isEmpty()) sum += ${taken};
    return sum / numbers.length;
  }`;
  for (
    const source of [
      summing("new MinPriorityQueue()", "n", "true ? queue.dequeue().element : 0"),
      summing("new MinPriorityQueue()", "[n], 1", "queue.dequeue().element[0]"),
      summing(
        "new MinPriorityQueue((item) => item.element)",
        "{ element: n }",
        "queue.dequeue().element",
      ),
      summing("new MinPriorityQueue()", "n", "({ element: queue.dequeue() }).element"),
    ]
  ) assertAccepted(await judgedCall("mean", ["a.js", source], "--case", "sample"));
});
