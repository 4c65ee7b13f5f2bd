import assert from "node:assert/strict";
import { check } from "./check.ts";

const input = "6\n3 1 4 4 2 5\n";
const judge = (actual: string) => check({ input, expected: "1 2 5\n", actual });

Deno.test("exactly the longest rising subsequences are accepted", () => {
  const heights = [1, 2, 3, 4, 5, 6];
  const triples = heights.flatMap((a) =>
    heights.flatMap((b) => heights.map((c) => `${a} ${b} ${c}`))
  );
  assert.deepEqual(triples.filter((actual) => judge(actual) === true), ["1 2 5", "1 4 5", "3 4 5"]);
});

Deno.test("a wrong answer is refused with the reason", () => {
  assert.equal(judge(""), "your subsequence has length 0, but the longest has 3");
  assert.equal(judge("1 5"), "your subsequence has length 2, but the longest has 3");
  assert.equal(judge("1 4 4"), "the heights must rise, but 4 follows 4");
  assert.equal(judge("1 2 4"), "no hut of height 4 comes after the card from 2");
  assert.equal(judge("6"), "no hut of height 6 is on the trail");
});

Deno.test("an answer that beats the expected one is a fault of the kata", () => {
  assert.throws(() => check({ input, expected: "1 2\n", actual: "1 2 5\n" }), { name: "Error" });
});
