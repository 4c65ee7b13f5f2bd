/** What the history costs: deno run -A bench/history.ts */
import { join } from "node:path";
import process from "node:process";
import { readContext, ROOT } from "../judge/support/context.ts";
import { readText, remove } from "../judge/support/files.ts";
import { encode } from "../judge/support/text.ts";
import { type NewRun, recordRun } from "../judge/workspace/history.ts";
import { HISTORY_FILE } from "../judge/workspace/history_file.ts";
import { statusReader } from "../judge/workspace/status.ts";
import { median } from "./support/rig.ts";

const ROUNDS = 15;
const workspace = Deno.makeTempDirSync();
const context = { ...readContext(new AbortController().signal), workspace };
const solution = readText(join(ROOT, "katas/beam/solution.ts"));

function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

async function medianCpuMs(work: () => Promise<unknown>): Promise<number> {
  const times: number[] = [];
  for (let round = 0; round < ROUNDS; round++) {
    const began = cpuMs();
    await work();
    times.push(cpuMs() - began);
  }
  return median(times);
}

async function historyCosts(): Promise<void> {
  let count = 0;
  const record = (): Promise<unknown> => {
    const run: NewRun = {
      kata: `kata-${count % 40}`,
      verdict: "WA",
      passed: 1999,
      total: 2000,
      full: true,
      candidate: "attempts/beam.ts",
      language: "typescript",
      failedCase: "secret/7",
      slowestMs: 40,
      memoryKb: 40_000,
      score: null,
      diagnosis: null,
      source: encode(`${solution}// ${count++}\n`),
    };
    return recordRun(run, context);
  };
  for (const runs of [15, 200, 2000]) {
    while (count < runs - ROUNDS) await record();
    const recording = (await medianCpuMs(record)).toFixed(1);
    const listing = (await medianCpuMs(() => statusReader(context))).toFixed(1);
    const size = (Deno.statSync(join(workspace, HISTORY_FILE)).size / 2 ** 20).toFixed(1);
    console.log(`${runs} runs, ${size} MiB: CPU to record ${recording} ms, to list ${listing} ms`);
  }
}

await historyCosts();
remove(workspace);
