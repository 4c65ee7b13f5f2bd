/**
 * What the history costs, and how long `--watch` takes from a save to its verdict:
 * deno run -A bench/practice.ts
 */
import { join } from "node:path";
import process from "node:process";
import { type NewRun, recordRun } from "../judge/store/history.ts";
import { HISTORY_FILE } from "../judge/store/history_file.ts";
import { statusReader } from "../judge/store/status.ts";
import { readContext, ROOT } from "../judge/support/context.ts";
import { readText, remove } from "../judge/support/files.ts";
import { encode } from "../judge/support/text.ts";

const ROUNDS = 15;
const workspace = Deno.makeTempDirSync();
const context = { ...readContext(new AbortController().signal), workspace };
const solution = readText(join(ROOT, "katas/beam/solution.ts"));

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

async function medianMs(
  work: () => Promise<unknown>,
  clock = () => performance.now(),
): Promise<number> {
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const began = clock();
    await work();
    times.push(clock() - began);
  }
  return times.sort((a, b) => a - b)[ROUNDS >> 1];
}

async function historyCosts(): Promise<void> {
  let count = 0;
  const record = (): Promise<unknown> => {
    const run: NewRun = {
      ...{ kata: `kata-${count % 40}`, verdict: "WA", passed: 1999, total: 2000, full: true },
      ...{ candidate: "attempts/beam.ts", language: "typescript", failedCase: "secret/7" },
      ...{ slowestMs: 40, memoryKb: 40_000, score: null, diagnosis: null },
      source: encode(`${solution}// ${count++}\n`),
    };
    return recordRun(run, context);
  };
  for (const runs of [15, 200, 2000]) {
    while (count < runs - ROUNDS) await record();
    const recording = (await medianMs(record, cpuMs)).toFixed(1);
    const listing = (await medianMs(() => statusReader(context), cpuMs)).toFixed(1);
    const size = (Deno.statSync(join(workspace, HISTORY_FILE)).size / 2 ** 20).toFixed(1);
    console.log(`${runs} runs, ${size} MiB: CPU to record ${recording} ms, to list ${listing} ms`);
  }
  remove(join(workspace, HISTORY_FILE));
}

/** Every save is a source that has never been built. */
async function saveToVerdict(label: string, source: string): Promise<void> {
  const save = (): void =>
    Deno.writeTextFileSync(join(workspace, "beam.ts"), `${source}// ${crypto.randomUUID()}\n`);
  const judge = (...flags: string[]): Deno.Command =>
    new Deno.Command(Deno.execPath(), {
      args: ["run", "-A", join(ROOT, "judge/main.ts"), "beam", "--json", ...flags],
      env: { JUDGE_WORKSPACE: workspace },
      ...{ stdin: "null", stdout: "piped", stderr: "null" },
    });
  const fresh = await medianMs(() => (save(), judge().output()));
  await using child = judge("--watch").spawn();
  const output = child.stdout.pipeThrough(new TextDecoderStream()).getReader();
  const verdict = async (): Promise<void> => {
    for (let text = ""; !text.endsWith("\n");) {
      const { value } = await output.read();
      if (value === undefined) throw new Error("the judge has ended");
      text = value;
    }
  };
  await verdict();
  const watched = await medianMs(() => (save(), verdict()));
  const ratio = (watched / fresh).toFixed(2);
  console.log(
    `beam, ${label}: ${watched.toFixed(0)} ms from save to verdict, ${ratio} of a new run`,
  );
}

await historyCosts();
await saveToVerdict("accepted", solution);
await saveToVerdict("wrong", "export function solution(size: number[]) { return size[0]; }\n");
remove(workspace);
