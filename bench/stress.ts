/**
 * How fast `stress` is beside a shell loop, how many of the katas' wrong answers it exposes, and how
 * small it makes their inputs: deno run -A bench/stress.ts [--speed | KATA...]
 */
import { stress } from "../judge/coach/stress/stress.ts";
import { KataCode } from "../judge/engine/kata_code.ts";
import { Trial } from "../judge/engine/trial.ts";
import { declaredSolutions } from "../judge/kata/declared.ts";
import { readContext } from "../judge/support/context.ts";
import { entriesOf, remove } from "../judge/support/files.ts";
import { loadKata } from "../judge/workspace/load_kata.ts";
import { stressSpeed } from "./support/stress_speed.ts";

const isSpeedAlone = Deno.args[0] === "--speed";
if (isSpeedAlone || Deno.args.length === 0) console.log((await stressSpeed()).join("\n"));
if (isSpeedAlone) Deno.exit();

const workspace = Deno.makeTempDirSync();
const context = { ...readContext(new AbortController().signal), workspace };
const names = Deno.args.length > 0
  ? Deno.args
  : entriesOf(context.collection).filter((entry) => entry.isFolder).map(({ name }) => name).sort();
const bytes: number[] = [];
let total = 0;

for (const name of names) {
  const kata = await loadKata(name, context);
  if (kata.grader.scorer || kata.files.interact) continue;
  await using code = new KataCode(kata, context);
  for (const declared of declaredSolutions(kata)) {
    const { name: mistake, verdicts } = declared;
    if (verdicts[0] !== "WA") continue;
    await using trial = await Trial.open(code, { file: await code.fileToRun(declared) });
    const { counterexample: found, report } = await stress(trial, { seed: 1 });
    total++;
    if (found) bytes.push(found.input.length);
    const outcome = found
      ? `${found.foundBytes} -> ${found.input.length} ${JSON.stringify(found.input.slice(0, 60))}`
      : "not found";
    console.log(`${name}/${mistake}`.padEnd(56), `after ${report.passed}:`, outcome);
  }
}
remove(workspace);
bytes.sort((a, b) => a - b);
const [median, ninth] = [0.5, 0.9].map((share) => bytes[Math.floor(share * bytes.length)]);
console.log(`found ${bytes.length} of ${total}; bytes: median ${median}, 90th percentile ${ninth}`);
