/**
 * compare.ts SEED COUNT: runs random attempts shared, alone and under the portable runner, and prints
 * what each run gave. It asks `Trial` itself, since `judgeCases` would hide a shared process's
 * mistake by confirming it.
 */
import { KataCode } from "../../judge/engine/kata_code.ts";
import { Trial } from "../../judge/engine/trial.ts";
import { Random } from "../../judge/mod.ts";
import { readContext } from "../../judge/support/context.ts";
import { loadKata } from "../../judge/workspace/load_kata.ts";
import { randomAttempt } from "./attempts.ts";

const [seed, count] = Deno.args.map(Number);
const random = new Random(seed);
const context = readContext(new AbortController().signal);
const kata = await loadKata("add", context);

async function runs(file, { portableRunner = false, oneOfMany = false }) {
  await using code = new KataCode(kata, { ...context, portableRunner });
  await using trial = await Trial.open(code, { file });
  const results = [];
  let shared = 0;
  for (const input of ["1 5\n", "2 5\n"]) {
    const source = { kind: "text", input, expected: "1\n" } as const;
    const options = { oneOfMany, alwaysEvidence: true };
    const outcome = await trial.judgeCase({ name: "own/1", group: "own", source }, options);
    const { verdict, evidence } = outcome.result;
    results.push([verdict, evidence?.texts.actual, evidence?.printed]);
    if (outcome.shared) shared++;
  }
  return { results, shared };
}

for (let number = 0; number < count; number++) {
  const { extension, source } = randomAttempt(random);
  const file = `${context.cwd}/attempt${number}.${extension}`;
  Deno.writeTextFileSync(file, source);
  const together = await runs(file, { oneOfMany: true });
  const alone = together.shared > 0 ? await runs(file, {}) : together;
  const portable = await runs(file, { portableRunner: true });
  console.log(JSON.stringify({ source, together, alone, portable }));
}
