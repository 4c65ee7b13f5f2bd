import assert from "node:assert/strict";
import { Random } from "@judge";
import { generate } from "./generate.ts";
import { naiveVerdict } from "./naive_verdict.ts";
import { verdict } from "./verdict.ts";

Deno.test("the rules agree with a naive simulator in exact integers", () => {
  const seen = { scoring: 0, badCount: 0, badAction: 0 };
  for (let seed = 0; seed < 1500; seed++) {
    const size = 1 + seed % 30;
    const text = generate({ random: new Random(seed), size, group: "secret", shape: "random" });
    const expected = naiveVerdict(text);
    assert.equal(verdict(text), expected, text);
    if (expected === "invalid 1") seen.badCount++;
    else if (expected.startsWith("invalid")) seen.badAction++;
    else if (expected !== "0") seen.scoring++;
  }
  assert.ok(Object.values(seen).every((count) => count >= 20), JSON.stringify(seen));
});

Deno.test("a child 2^32 cells away is out of range", () => {
  const text = generate({ random: new Random(1), size: 1, group: "secret", shape: "overflow" });
  assert.equal(naiveVerdict(text), "invalid 18004");
  assert.equal(verdict(text), "invalid 18004");
});
