/** How a trace's variables and pointers are drawn. */
import assert from "node:assert/strict";
import { drawnVariables } from "../judge/coach/trace/drawn_variables.ts";
import { pointersIn } from "../judge/coach/trace/pointers.ts";
import { shipped, traced, withPython } from "./traced.ts";

/** The pointers at the last step on each line that ends in a comment, beside what that says. */
function assertPointers({ trace, moments, source }) {
  const marked = [...source.split("\n").entries()].filter(([, text]) => /(#|\/\/) :/.test(text));
  assert.ok(marked.length > 2);
  for (const [at, text] of marked) {
    const moment = moments.findLast(({ stack }) => stack.at(-1).line === at + 1);
    const found = [...pointersIn(moment.stack.at(-1), { trace, moment })].flatMap(([list, all]) =>
      all.map((each) =>
        list + each.filter(Boolean).map(({ name, at }) => `[${name}=${at}]`).join("")
      )
    );
    assert.equal(found.sort().join(" "), text.split(/(?:#|\/\/) :/)[1].trim(), text);
  }
}

Deno.test(
  withPython("an integer points into a list only where the source makes it an index"),
  async () => {
    assertPointers(
      await traced({
        "a.py": `def solution(a, b):
    nums, other, grid = [1, 3, 5, 7], [0, 0], [[0, 0], [0, 0]]
    lo, hi, size = 0, 3, len(nums)
    while lo < hi:
        mid = lo + (hi - lo) // 2
        if nums[mid] < 7:
            lo = mid + 1
    size = "other[b]"  # : nums[hi=3] nums[lo=3] nums[mid=2]
    del lo, hi, mid
    for i in range(1, 2):
        other[i] = other[i - 1]  # : other[i=1]
    for i in range(len(other)):
        size = i  # :
    def inner(r, c, nums=()):
        return grid[r][c - 1]  # : grid[r=1][c-1=0]
    def unrelated(r):
        return grid and r  # :
    return inner(1, 1) + unrelated(1)`,
      }),
    );
    assertPointers(
      await traced({
        "a.ts": `function solution(a: number, b: number) {
  const [word, nums] = ["abc", [4, 5, 6]];
  for (let i = 1; i < 3; i++) {
    b += word.charCodeAt(i - 1); // : word[i-1=1]
  }
  for (let i = 0; i < nums.length; i++) {
    b += i; // :
  }
  const [left, right] = [0, 2];
  const middle = (left + right) >> 1;
  return nums[middle]!; // : nums[left=0] nums[middle=1] nums[right=2]
}`,
      }),
    );
  },
);

Deno.test("a list is drawn once with its variables, and what a step changed is marked", async () => {
  const { trace, moments } = await traced({
    "a.js": `function solution(a, b) {
  const tail = new ListNode(2), head = new ListNode(1, tail), table = [[0, 0], [0, 0]];
  tail.next = head;
  table[a][a - 1] = 7;
  return 0;
}`,
  });
  const drawnAt = (at) =>
    drawnVariables({ trace, moment: moments[at], before: moments[at - 1], place: 1 });
  const marksOf = (items) => items.map(({ text, mark }) => mark ? `*${text}` : text).join(" ");
  const { name, figure: ring } = drawnAt(3).find(({ figure }) => figure.kind === "linked");
  assert.deepEqual([name, marksOf(ring.nodes), ring.cycle], ["tail, head", "*2 1", 0]);
  const { figure: table } = drawnAt(4).find(({ name }) => name === "table");
  assert.deepEqual(table.rows.map(marksOf), ["0 0", "*7 0"]);
  assert.deepEqual(table.pointers, [{ name: "a,a-1", row: 1, column: 0 }, { name: "a", row: 1 }, {
    name: "a-1",
    column: 0,
  }]);
});

/** By name, the drawings of the called function's variables at each step. */
async function drawings(files, kata) {
  const { trace, moments } = await traced(files, { kata: shipped(kata) });
  return moments.map((moment, at) =>
    Object.fromEntries(
      drawnVariables({ trace, moment, before: moments[at - 1], place: 1 })
        .map((drawn) => [drawn.name, drawn]),
    )
  );
}

Deno.test(
  withPython("intervals are followed by identity, with their changes and pointers"),
  async () => {
    const steps = await drawings({
      "a.py": `def merge(spans):
    intervals, out = [[0, 1]], []
    copy, i = sorted(spans), 1
    out.append(spans[i][:])
    out.append(out[0][:])
    out[1][0] = out[1][1]
    spans[0][0] = 10 ** 6
    return out
`,
    }, "merge-intervals");
    const kindsAt = (at) =>
      ["spans", "intervals", "out", "copy"].map((name) => steps[at][name].figure.kind);
    assert.deepEqual(kindsAt(3), ["intervals", "list", "intervals", "intervals"]);
    const { spans, out } = steps[6];
    assert.deepEqual(spans.figure.pointers, [{ name: "i", at: 1 }]);
    const { start, end } = spans.figure.items[1];
    assert.deepEqual(out.figure.items, [
      { start, end, mark: undefined },
      { start: end, end, mark: "changed" },
    ]);
    const ends = spans.figure.items.flatMap(({ start, end }) => [start, end]);
    assert.deepEqual(out.figure.range, [Math.min(...ends), Math.max(...ends)]);
    // An interval that ends before it starts has no bar.
    assert.deepEqual(kindsAt(7), ["list", "list", "intervals", "list"]);
  },
);

Deno.test("edges are a graph with their list beside it, and other pairs are not", async () => {
  const steps = await drawings({
    "a.js": `function canFinish(n, needs) {
  const prerequisites = [[0, 1]], i = 0;
  needs[i].reverse();
  return true;
}`,
  }, "course-schedule");
  const [{ n, needs: given }, { needs, prerequisites }] = [steps[0], steps.at(-2)];
  assert.equal(given.figure.nodes.length, Number(n.figure.text));
  const { from, to } = given.figure.edges[0];
  assert.partialDeepStrictEqual(needs.figure.edges[0], { from: to, to: from, mark: "changed" });
  assert.deepEqual(needs.list.pointers, [{ name: "i", at: 0 }]);
  assert.equal(prerequisites.figure.kind, "list");
});

Deno.test("a given grid of numbers is shaded as in its case", async () => {
  const [{ g }] = await drawings(
    { "a.js": "function maxAreaOfIsland(g) { return 0; }" },
    "max-area-of-island",
  );
  const cells = g.figure.rows.flat();
  assert.ok(cells.some(({ isShaded }) => isShaded));
  assert.ok(cells.every(({ text, isShaded }) => isShaded === (text === "1")));
});
