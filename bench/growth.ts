/**
 * How often `growth` tells linear from quadratic: deno run -A bench/growth.ts [ROUNDS]
 *
 * Each program in fixtures/growth/ solves two-sum, and is named for its true growth.
 */
import { basename, join } from "node:path";
import { growth } from "../judge/coach/growth/growth.ts";
import { KataCode } from "../judge/engine/kata_code.ts";
import { Trial } from "../judge/engine/trial.ts";
import { readContext, ROOT } from "../judge/support/context.ts";
import { entriesOf } from "../judge/support/files.ts";
import { loadKata } from "../judge/workspace/load_kata.ts";

const RIGHT_NAMES: Record<string, string[]> = { linear: ["n", "n log n"], quadratic: ["n^2"] };

const rounds = Number(Deno.args[0] ?? 3);
const context = readContext(new AbortController().signal);
await using code = new KataCode(await loadKata("two-sum", context), context);
const files = entriesOf(join(ROOT, "fixtures/growth")).map(({ path }) => path).sort();
const tally = { right: 0, "cannot tell": 0, wrong: 0 };
const loads: number[] = [];

for (let seed = 1; seed <= rounds; seed++) {
  for (const file of files) {
    await using trial = await Trial.open(code, { file });
    const { name, exponent, doubt, points } = (await growth(trial, { seed })).attempt;
    const isRight = RIGHT_NAMES[basename(file).split(".")[0]].includes(name ?? "");
    tally[isRight ? "right" : name ? "wrong" : "cannot tell"]++;
    loads.push(Deno.loadavg()[0]);
    const times = points.slice(-6).map(({ size, ms }) => `${size}:${Math.round(ms)}`).join(" ");
    console.log(basename(file).padEnd(16), name ?? doubt, exponent?.toFixed(2) ?? "", `(${times})`);
  }
}
const load = loads.reduce((sum, each) => sum + each) / loads.length;
console.log(
  tally,
  `at a mean load of ${load.toFixed(1)} on ${navigator.hardwareConcurrency} cores`,
);
