import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { Random } from "../library/random.ts";
import { brokenBound } from "./check_bounds.ts";
import { fieldsOf } from "./contract.ts";
import { drawCase } from "./draw_case.ts";
import { notationAround, notationOf, parseNotation } from "./notation.ts";
import { parseContract } from "./parse_contract.ts";
import { plainIntegerAt } from "./read_fields.ts";
import { readCase, writeCase } from "./text_form.ts";
import { readTypedCase } from "./typed_case.ts";
import { valueDifference } from "./value_difference.ts";

/** Each with its bounds said again as plain code. */
const SIGNATURES = [
  [
    {
      function: "f(n: int, edges: int[][]): int",
      bounds: ["2 <= n <= 500", "edges[i].length == 2", "0 <= edges[i][0] < edges[i][1] < n"],
    },
    (n, edges) => n >= 2 && edges.every(([a, b, c]) => 0 <= a && a < b && b < n && c === undefined),
  ],
  [{
    function: "f(nums: int[], k: int): int",
    bounds: ["1 <= k <= nums.length <= 300", "nums is distinct", "nums is sorted"],
  }, (nums, k) => k >= 1 && k <= nums.length && nums.every((x, at) => !at || nums[at - 1] < x)],
  [
    {
      function: "f(grid: char[][], words: list<string>): bool",
      bounds: [
        "1 <= grid.length, grid[i].length <= 9",
        "grid is rectangular",
        'words[i] in "a \\""',
      ],
    },
    (grid, words) =>
      grid.every((row) => row.length === grid[0].length) && /^[a "]*$/.test(words.join("")),
  ],
  [
    { function: "f(head: linked): bool", cycle: "pos" },
    (head, pos) => pos >= -1 && pos < head.length,
  ],
  [
    { function: "f(root: tree, p: node, x: float, b: bits): node", bounds: ["1 <= root.length"] },
    (root, p, _, b) => root.includes(p) && b >>> 0 === b,
  ],
  [
    { function: "f(node: graph): graph", copy: true },
    (rows) => rows.every((row, at) => row.every((other) => rows[other - 1].includes(at + 1))),
  ],
  [
    {
      function: "f(head: random, lists: linked[], flags: bool[]): random",
      bounds: ["lists.length <= 9"],
    },
    (head) => head.every(([, to]) => to === null || to < head.length),
  ],
  [
    {
      class: "Box(size: int)",
      methods: ["put(key: string, at: int)", "count(): int"],
      bounds: ["0 <= at < size <= 9", "1 <= calls <= 200"],
    },
    (size, calls) =>
      calls.length <= 200 && calls.every(([name, , at]) => name === "count" || at < size),
  ],
];

function* drawn() {
  for (const [written, holds] of SIGNATURES) {
    const contract = parseContract(written);
    for (let seed = 0; seed < 60; seed++) {
      const [size, isWorst] = [[1, 3, 8, 40, 150][seed % 5], seed % 7 === 0];
      const random = new Random(seed);
      yield {
        contract,
        holds,
        values: drawCase({ contract, bounds: contract.bounds, random, size, isWorst }),
      };
    }
  }
}

Deno.test("a drawn case keeps its bounds, and reads back from its text and from its notation", () => {
  for (const { contract, holds, values } of drawn()) {
    assert.ok(holds(...values), JSON.stringify(values));
    assert.deepEqual(readCase(writeCase(values, contract), contract), values);
    const calls = values.at(-1);
    const typed = contract.kind === "design"
      ? `${notationOf(["Box", ...calls.map(([name]) => name)])}\n` +
        notationOf([values.slice(0, -1), ...calls.map(([, ...args]) => args)])
      : fieldsOf(contract).map(({ name }, at) => `${name} = ${notationOf(values[at])}`).toReversed()
        .join(", ");
    assert.deepEqual(readTypedCase(typed, contract), values);
  }
});

Deno.test("the default generator's cases never change, since katas pin them", () => {
  const hash = createHash("sha256");
  for (const { contract, values } of drawn()) hash.update(writeCase(values, contract));
  assert.equal(hash.digest("hex").slice(0, 16), "09be64b74b53c621");
});

Deno.test("a broken bound is named with the value that breaks it", () => {
  const contract = parseContract({
    function: "f(nums: int[], s: string): int",
    bounds: ["1 <= nums.length <= 3", "-10^2 <= nums[i] < 2 * s.length", 's in "a-c"'],
    hard: ["nums.length <= 4"],
  });
  const broken = (values, bounds = contract.bounds) => brokenBound(values, { contract, bounds });
  assert.equal(broken([[-100, 3], "ac"]), undefined);
  assert.equal(broken([[], "a"]), "nums.length is 0, which breaks 1 <= nums.length <= 3");
  assert.match(broken([[0, -101], "a"]), /^nums\[1\] is -101, which breaks/);
  assert.match(broken([[4], "ab"]), /^nums\[0\] is 4 and s.length is 2, which breaks/);
  assert.match(broken([[0], "ad"]), /^s is "ad", which breaks s in/);
  assert.match(broken([[0, 0, 0, 0], "a"]), /^nums.length is 4/);
  assert.equal(broken([[0, 0, 0, 0], "a"], contract.hardBounds), undefined);
  assert.match(broken([[], "a"], contract.hardBounds), /^nums.length is 0/);
});

Deno.test("a faulty signature is told why", () => {
  const f = "f(nums: int[]): int";
  for (
    const [written, message] of [
      [{}, /give "function"/],
      [{ function: "f(nums: itn): int" }, /"itn" is not a type/],
      [{ function: "f(a: int, a: int): int" }, /one name/],
      [{ function: "f(nums: int[])" }, /either a result's type or "changes"/],
      [{ function: "f(nums: int[])", changes: "num" }, /must name a parameter/],
      [{ function: f, anyOrder: "outer" }, /levels of lists/],
      [{ function: f, cycle: "pos" }, /linked/],
      [{ function: f, bounds: ["1 <= num.length"] }, /no "num".*nums/],
      [{ function: f, bounds: ["1 <= nums"] }, /Add \[i\] or \.length/],
      [{ function: f, bounds: ["nums[i][j] <= 1"] }, /too many/],
      [{ function: f, bounds: ["nums.length >= 1"] }, /<=/],
      [{ class: "C", roundTrip: ["a(x: int): string", "b(x: int): int"] }, /each returning/],
    ]
  ) assert.throws(() => parseContract(written), message);
});

Deno.test("a typed case that does not fit is told why", () => {
  const contract = parseContract({ function: "f(nums: int[], root: tree): int" });
  assert.deepEqual(readTypedCase("Input: Nums = [1,], root = [1, None, 2]", contract), [[1], [
    1,
    null,
    2,
  ]]);
  for (
    const [typed, message] of [
      ["nums = [1]", /root is missing/],
      ["nums = [1], root = [], k = 2", /should be nums, root/],
      ["nums = [1, root = []", /quotes, commas and brackets/],
      ['nums = [1, "2"], root = []', /nums\[1\] should be an integer, and is "2"/],
      ["nums = [2147483648], root = []", /32 bits/],
      ["nums = [], root = [1, null, null, 2]", /no parent/],
      ["Input: nums = [], root = []\nOutput: 2", /belong in the \.out file/],
      ["[1]", /takes 2 values, and is given 1/],
    ]
  ) assert.throws(() => readTypedCase(typed, contract), message);
});

function anyValue(random, depth) {
  return depth === 0 || random.chance(0.3)
    ? random.pick([0, -1, 2.5, true, null, "", "a", 'é"\\', "1", "[", "it's"])
    : Array.from({ length: random.int(0, 3) }, () => anyValue(random, depth - 1));
}

Deno.test("two values differ exactly when their JSON does, and the mark is inside the notation", () => {
  const random = new Random(5);
  for (let round = 0; round < 3000; round++) {
    const [a, b] = [anyValue(random, 2), anyValue(random, 2)];
    assert.deepEqual(parseNotation(JSON.stringify(a)), [{ name: undefined, value: a }]);
    const difference = valueDifference([a, b], {});
    assert.equal(difference === undefined, JSON.stringify(a) === JSON.stringify(b));
    if (difference) assert.equal(notationAround(b, difference.actual).join(""), notationOf(b));
  }
});

Deno.test("any order forgives the levels that it names, and no others", () => {
  const random = new Random(6);
  const rows = () =>
    Array.from({ length: random.int(1, 3) }, () => random.ints(random.int(0, 2), 9, 10));
  const keys = [String, (row) => String(row.toSorted())];
  for (let round = 0; round < 3000; round++) {
    const [a, b, anyOrder] = [rows(), rows(), random.int(1, 2)];
    const [left, right] = [a, b].map((each) => JSON.stringify(each.map(keys[anyOrder - 1]).sort()));
    assert.equal(valueDifference([a, b], { anyOrder }) === undefined, left === right);
  }
});

Deno.test("the quick way to read an integer agrees with Number, or declines", () => {
  const random = new Random(8);
  for (let round = 0; round < 5000; round++) {
    const word = Array.from(
      { length: random.int(1, 18) },
      () => random.pick(random.chance(0.95) ? "0189" : "-+.e"),
    ).join("");
    const { value, end } = plainIntegerAt(` ${word}${random.pick(["", "\n"])}`, 1);
    if (/^-?\d{1,15}$/.test(word)) {
      assert.deepEqual([value, end], [Number(word) || 0, word.length + 1]);
    } else assert.equal(end, 1);
  }
});
