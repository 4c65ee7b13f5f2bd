import assert from "node:assert/strict";
import { check } from "./check.ts";

const input = "3 2\n3 1\n3 2\n";
const judge = (actual: string) => check({ input, expected: "3 1 2\n", actual });

Deno.test("any order that keeps the rules is accepted, in any layout", () => {
  assert.equal(judge("3 1 2\n"), true);
  assert.equal(judge("3\r\n2\r\n1"), true);
});

Deno.test("a wrong order is refused with the reason", () => {
  assert.equal(judge("1 3 2"), "your 2nd course must come before your 1st");
  assert.equal(judge("-1"), "got no order, but one keeps all the rules");
  assert.throws(() => judge(""), /only 0 of the 3/);
  assert.throws(() => judge("3 1 1"), /your 3rd course repeats your 2nd/);
  assert.throws(() => judge("2 0 1"), /your 2nd course does not exist/);
  assert.throws(() => judge("3 1 2 2"), /goes on after all 3 courses/);
});

Deno.test("only -1 is accepted for a circle of rules", () => {
  const circle = { input: "2 2\n1 2\n2 1\n", expected: "-1\n" };
  assert.equal(check({ ...circle, actual: "-1\n" }), true);
  assert.equal(
    check({ ...circle, actual: "1 2\n" }),
    "your 2nd course must come before your 1st",
  );
});
