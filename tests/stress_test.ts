import assert from "node:assert/strict";
import { stress } from "../judge/coach/stress/stress.ts";
import { KataCode } from "../judge/engine/kata_code.ts";
import { Trial } from "../judge/engine/trial.ts";
import { readContext } from "../judge/support/context.ts";
import { loadKata } from "../judge/workspace/load_kata.ts";
import { exists } from "./harness.ts";
import { peakDesk } from "./peak_kata.ts";

const RIGHT = "2 * Math.max(...all)";
const attempt = (body: string) => ({ "attempts/peak.js": `function solution(all) { ${body} }` });
const STRESS = ["stress", "peak", "--seed", "1", "--budget", "60"];

Deno.test("a wrong answer is shrunk to the least valid input, and saved once", async () => {
  using desk = peakDesk();
  desk.write(attempt(`return all.length >= 3 && all.some((x) => x < 0) ? 999 : ${RIGHT};`));
  desk.write({ "attempts/peak/cases/stress-1.in": "1\n9\n" });
  const { code, verdict, counterexample } = await desk.json(STRESS);
  assert.deepEqual([code, verdict], [1, "WA"]);
  const { input, expected, actual, name } = counterexample;
  assert.deepEqual(input.trim().split(/\s/).sort(), ["-1", "0", "0", "3"]);
  assert.deepEqual([expected, actual, name], ["0\n", "999\n", "own/stress-2"]);
  assert.equal(desk.read("attempts/peak/cases/stress-1.in"), "1\n9\n");
  assert.equal(desk.read("attempts/peak/cases/stress-2.in"), input);

  const again = await desk.run(STRESS);
  assert.match(again.stdout, /Wrong answer on own\/stress-2[^]*debug peak --case own\/stress-2/);
  const judged = await desk.json(["peak", "--case", "own"]);
  assert.deepEqual([judged.passed, judged.total], [1, 2]);
});

Deno.test("a crash and a hang are counterexamples", async () => {
  using desk = peakDesk();
  desk.write(attempt(`if (all.length === 2) throw new Error("two"); return ${RIGHT};`));
  const crash = await desk.json(STRESS);
  assert.deepEqual([crash.code, crash.verdict, crash.counterexample.input], [1, "RE", "2\n0 0\n"]);
  desk.write(attempt("for (;;);"));
  const hang = await desk.json([...STRESS, "--time-limit", "200", "--jobs", "1"]);
  assert.deepEqual([hang.code, hang.verdict, hang.counterexample.input], [1, "TLE", "1\n0\n"]);
});

Deno.test("a right attempt passes, and nothing is saved", async () => {
  using desk = peakDesk();
  desk.write(attempt(`return ${RIGHT};`));
  const { code, verdict, counterexample, passed } = await desk.json(STRESS.with(-1, "1"));
  assert.deepEqual([code, verdict, counterexample], [0, "AC", null]);
  assert.ok(passed > 0, "a case that has begun ends, however slow the machine");
  assert.ok(!exists(desk.path("attempts/peak/cases")));
});

Deno.test("the search goes on to the kata's largest size, until it is stopped", async () => {
  using desk = peakDesk();
  const file = desk.write(attempt(`return ${RIGHT};`));
  const context = readContext(new AbortController().signal, desk.env);
  await using code = new KataCode(await loadKata("peak", context), context);
  await using trial = await Trial.open(code, { file });
  const stop = new AbortController();
  const { report, counterexample, largestSize } = await stress(trial, {
    seed: 1,
    budgetMs: 600_000,
    signal: stop.signal,
    onProgress: ({ tried }) => tried >= 48 && stop.abort(),
  });
  assert.deepEqual([report.passed, largestSize, counterexample], [48, 300, null]);
});

Deno.test("the attempt is not blamed for a kata's faults", async () => {
  const faults = [
    [{ "generate.ts": 'export const generate = () => "1\\n51\\n";' }, /validator refuses/],
    [{ "generate.ts": null }, /has no generate\.ts/],
    [{ "solution.ts": "export function solution() { throw 1; }" }, /solution\.ts: it ended/],
  ] as const;
  for (const [changes, message] of faults) {
    using desk = peakDesk(changes);
    desk.write(attempt("return 1;"));
    const { code, error } = await desk.json(STRESS);
    assert.equal(code, 2);
    assert.match(error.message, message);
  }
});

Deno.test("an attempt that does not build has no counterexample and no growth", async () => {
  using desk = peakDesk();
  desk.write({ "attempts/peak.ts": "export function solution( {" });
  const stressed = await desk.json(STRESS);
  assert.deepEqual([stressed.code, stressed.verdict, stressed.counterexample], [1, "CE", null]);
  const timed = await desk.json(["growth", "peak"]);
  assert.deepEqual([timed.code, timed.verdict, timed.growth], [1, "CE", null]);
});
