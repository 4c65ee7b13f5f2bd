import assert from "node:assert/strict";
import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { score } from "./score.ts";

function pointsFor(input: string): number {
  const run = spawnSync(Deno.execPath(), ["run", "-A", "solution.ts"], {
    cwd: import.meta.dirname,
    env: { ...Deno.env.toObject(), JUDGE_TIME_LIMIT_MS: "10000" },
    input,
    encoding: "utf8",
  });
  assert.equal(run.status, 0, run.stderr);
  return score({ input, answer: run.stdout });
}

Deno.test("the reference earns all 20 points of the example", () => {
  const example = new URL("fixtures/sample/a_around_the_block.in", import.meta.url);
  assert.equal(pointsFor(readFileSync(example, "utf8")), 20);
});

Deno.test("the reference hits a child exactly, 10^9 cells away", () => {
  assert.equal(pointsFor("10000 0 1 1\n20000 100\nFar 7 1 -1000000000 999999999\n"), 7);
});

Deno.test("the reference serves the base's neighbours when it cannot fly", () => {
  assert.equal(pointsFor("5 2 1 2\n1 1\nNear 3 1000 0 2\nFar 9 1000 0 3\n"), 3);
});
