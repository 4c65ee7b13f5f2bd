import assert from "node:assert/strict";
import { KataCode } from "../judge/engine/kata_code.ts";
import { readContext } from "../judge/support/context.ts";
import { loadKata } from "../judge/workspace/load_kata.ts";
import { Desk } from "./harness.ts";

Deno.test("a generator gets drawn values when it asks, and a reference may import a file", async () => {
  using desk = new Desk({ katas: "katas" });
  desk.write({
    "katas/twice/README.md": "# Twice",
    "katas/twice/kata.json": JSON.stringify({
      version: 2,
      signature: { function: "twice(n: int): int", bounds: ["7 <= n <= 7"] },
    }),
    "katas/twice/fixtures/1.in": "7",
    "katas/twice/fixtures/1.out": "14",
    "katas/twice/factor.ts": "export const FACTOR = 2;",
    "katas/twice/solution.ts":
      'import { FACTOR } from "./factor.ts";\nexport function twice(n) { return FACTOR * n; }',
    "katas/twice/generate.ts": `export function generate(args) {
      if (args.shape === "own") return { n: 1 };
      try { return { n: args.values.n + 1 }; } catch { return { n: 0 }; }
    }`,
  });
  const context = readContext(new AbortController().signal, desk.env);
  await using code = new KataCode(await loadKata("twice", context), context);
  const request = { seed: 1, size: 7, group: "secret" };
  assert.equal(await code.generate({ ...request, shape: "own" }), "1\n");
  assert.equal(await code.generate(request), "8\n");
  assert.equal(Buffer.from(await code.answer(Buffer.from("7\n"))).toString().trim(), "14");
});
