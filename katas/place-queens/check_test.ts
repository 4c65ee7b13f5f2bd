import assert from "node:assert/strict";
import { Rejection } from "@judge";
import { check } from "./check.ts";

/** How many of the n^n ways to pick a column in each row are accepted. */
function countAccepted(rows: string[], expected: string): number {
  const n = rows.length;
  const input = [n, ...rows].join("\n");
  let accepted = 0;
  for (let code = 0; code < n ** n; code++) {
    const actual = rows.map((_, row) => Math.floor(code / n ** row) % n + 1).join(" ");
    try {
      if (check({ input, expected, actual }) === true) accepted++;
    } catch (error) {
      if (!(error instanceof Rejection)) throw error;
    }
  }
  return accepted;
}

Deno.test("exactly the valid seatings are accepted", () => {
  assert.equal(countAccepted(Array(5).fill("....."), "1 3 5 2 4"), 10);
  assert.equal(countAccepted([".#..", "....", "....", "...."], "3 1 4 2"), 1);
  assert.equal(countAccepted(["....", "....", "....", "..Q."], "2 4 1 3"), 1);
  assert.equal(countAccepted(["...", "...", "..."], "-1"), 0);
});

Deno.test("-1 is accepted only where there is no seating", () => {
  assert.equal(check({ input: "1\n#\n", expected: "-1\n", actual: "-1\n" }), true);
  assert.equal(
    check({ input: "1\n.\n", expected: "1\n", actual: "-1\n" }),
    "got -1, but the queens can be seated",
  );
});

Deno.test("a seating must have one column for each row", () => {
  const lawn = { input: "1\n.\n", expected: "1\n" };
  assert.throws(() => check({ ...lawn, actual: "" }), /row 1 is missing/);
  assert.throws(() => check({ ...lawn, actual: "0" }), /from 1 to 1, not 0/);
  assert.throws(() => check({ ...lawn, actual: "1 1" }), /should end/);
});
