/** The shipped katas that have a customary call: their conversions, and the tiers of each form. */
import assert from "node:assert/strict";
import * as islands from "../katas/count-islands/convert.ts";
import * as courses from "../katas/course-order/convert.ts";
import * as words from "../katas/edit-distance/convert.ts";
import * as cache from "../katas/lru-cache/convert.ts";
import { Desk } from "./harness.ts";

/** Each of `own` and `customary` is one case, as its arguments and its result. */
function assertConverts(convert, { own, customary }) {
  const [args, result] = customary;
  assert.deepEqual(convert.toCall({ args: own[0] }), args);
  assert.deepEqual(convert.fromCall({ args }), own[0]);
  assert.deepEqual(convert.toResult({ args, result: own[1] }), result);
  assert.deepEqual(convert.fromResult({ args, result }), own[1]);
}

Deno.test("numIslands has 1 for land and 0 for water", () => {
  assertConverts(islands, {
    own: [[[["#", "."], [".", "#"]]], 2],
    customary: [[[["1", "0"], ["0", "1"]]], 2],
  });
  assert.deepEqual(islands.fromCall({ args: [[["2"]]] }), [[["2"]]], "a slip is not made water");
});

Deno.test("findOrder counts from 0, reverses each pair, and has an empty list for no order", () => {
  assertConverts(courses, {
    own: [[3, [[3, 1], [1, 2]]], [3, 1, 2]],
    customary: [[3, [[0, 2], [1, 0]]], [2, 0, 1]],
  });
  assertConverts(courses, {
    own: [[2, [[1, 2], [2, 1]]], [-1]],
    customary: [[2, [[1, 0], [0, 1]]], []],
  });
  assert.notDeepEqual(courses.fromResult({ args: [2, []], result: [-2] }), [-1]);
});

Deno.test("LRUCache takes numbers, and has a reply for every call", () => {
  assertConverts(cache, {
    own: [[1, [["get", "7"], ["put", "7", "0"], ["get", "7"]]], [-1, 0]],
    customary: [[1, [["get", 7], ["put", 7, 0], ["get", 7]]], [-1, null, 0]],
  });
});

Deno.test("minDistance may get an empty word", () => {
  assertConverts(words, { own: [["-", "-ab"], 2], customary: [["", "ab"], 2] });
  assertConverts(words, { own: [["b", "ab"], 1], customary: [["b", "ab"], 1] });
});

/** Right for any amount up to `most`. */
const payer = (name: string, most: number) =>
  `function ${name}(coins, amount) {
  const fewest = [0];
  for (let sum = 1; sum <= Math.min(amount, ${most}); sum++) {
    fewest[sum] = 1 + Math.min(...coins.map((coin) => coin > sum ? Infinity : fewest[sum - coin]));
  }
  return Number.isFinite(fewest[amount]) ? fewest[amount] : -1;
}`;
const verdicts = ({ cases }) => Object.fromEntries(cases.map((each) => [each.name, each.verdict]));

Deno.test("cases past the customary bounds are a bonus for that call alone", async () => {
  using desk = new Desk();
  desk.write({
    "customary.js": payer("coinChange", 10_000),
    "solution.js": payer("solution", 10_000),
  });
  const [usual, hard, own] = await Promise.all(
    [["customary.js"], ["customary.js", "--hard"], ["solution.js"]]
      .map((args) => desk.json(["coin-change", ...args])),
  );
  const past = "secret/max-count-of-coins";
  assert.deepEqual([usual.verdict, verdicts(usual)[past]], ["AC", undefined]);
  assert.equal(verdicts(usual)["customary/largest-coin"], "AC");
  assert.equal(verdicts(hard)[past], "WA");
  assert.equal(verdicts(own)[past], "WA");
  assert.deepEqual(own.cases.filter(({ name }) => name.startsWith("customary/")), []);
});

Deno.test("an own case may have an edge that only the customary bounds allow", async () => {
  using desk = new Desk();
  desk.write({
    "customary.js": payer("coinChange", 10_000),
    "attempts/coin-change/cases/large.in": "coins = [2147483647, 3], amount = 6\n",
    "attempts/coin-change/cases/large.out": "2\n",
  });
  const report = await desk.json(["coin-change", "customary.js", "--case", "own/large"]);
  assert.deepEqual(verdicts(report), { "own/large": "AC" });
});
