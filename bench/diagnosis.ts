/**
 * How often diagnosis names the mistake, and what it costs: deno run -A bench/diagnosis.ts [KATA...]
 *
 * The first line of each attempt in fixtures/diagnosis/KATA/ says what to `expect:` of it.
 */
import { basename, join } from "node:path";
import { findMistake } from "../judge/coach/diagnose/diagnose.ts";
import { judgeCases } from "../judge/engine/judge_cases.ts";
import { KataCode } from "../judge/engine/kata_code.ts";
import { Trial } from "../judge/engine/trial.ts";
import { shelfOf } from "../judge/support/cache.ts";
import { readContext, ROOT } from "../judge/support/context.ts";
import { entriesOf, readText, remove } from "../judge/support/files.ts";
import { loadKata } from "../judge/workspace/load_kata.ts";

const context = { ...readContext(new AbortController().signal), cache: Deno.makeTempDirSync() };
const folders = entriesOf(join(ROOT, "fixtures/diagnosis"))
  .filter(({ name, isFolder }) => isFolder && (Deno.args.length === 0 || Deno.args.includes(name)))
  .sort((a, b) => a.name.localeCompare(b.name));
const tally = { named: 0, missed: 0, misnamed: 0, "rightly silent": 0, "named a none": 0 };
const shares = { first: [] as number[], later: [] as number[] };

async function timed<T>(work: () => Promise<T>): Promise<[T, number]> {
  const began = performance.now();
  return [await work(), performance.now() - began];
}

for (const folder of folders) {
  const kata = await loadKata(folder.name, context);
  await using code = new KataCode(kata, context);
  const cases = kata.cases.filter(({ group }) => group !== "hard");
  // Generated fixtures are made now, so that they are no part of any run's time.
  await using reference = await Trial.open(code, { file: kata.files.solution });
  await judgeCases(reference, { cases });
  for (const file of entriesOf(folder.path).map(({ path }) => path).sort()) {
    const expected = readText(file).match(/expect: *([\w-]+)/)![1];
    await using trial = await Trial.open(code, { file });
    const [report, judgingMs] = await timed(() => judgeCases(trial, { cases }));
    if (report.verdict === "AC" || report.verdict === "CE") {
      throw new Error(`${file} must fail a case, but its verdict is ${report.verdict}`);
    }
    remove(shelfOf("mistakes", context));
    const [mistake, firstMs] = await timed(() => findMistake(report, { trial, cases }));
    const [, laterMs] = await timed(() => findMistake(report, { trial, cases }));
    shares.first.push(firstMs / judgingMs);
    shares.later.push(laterMs / judgingMs);
    // The engine itself says so when a function returns nothing.
    const said = mistake?.name.replace(/^one-too-.*/, "off-by-one") ??
      (report.diagnosis?.includes("returns nothing") ? "no-output" : "none");
    const outcome = expected === "none"
      ? said === "none" ? "rightly silent" : "named a none"
      : said === expected
      ? "named"
      : said === "none"
      ? "missed"
      : "misnamed";
    tally[outcome]++;
    const cost = [judgingMs, firstMs, laterMs].map(Math.round).join(" ");
    const detail = said === expected ? "" : `expected ${expected}, said ${said}`;
    console.log(`${folder.name}/${basename(file)}`.padEnd(52), outcome, `[${cost} ms]`, detail);
  }
}
remove(context.cache);
console.log(tally);
for (const [run, values] of Object.entries(shares)) {
  const median = values.sort((a, b) => a - b)[values.length >> 1];
  console.log(`on a ${run} run, diagnosis adds a median ${Math.round(100 * median)}% to judging`);
}
