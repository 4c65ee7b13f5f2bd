/** Times `list` over a large collection, and `verify` of one ordinary kata. */
import { cpSync } from "node:fs";
import { join } from "node:path";
import { Scratch } from "../judge/author/subject.ts";
import { table } from "../judge/report/table.ts";
import { ROOT } from "../judge/support/context.ts";
import { decode } from "../judge/support/text.ts";
import { duration } from "../judge/support/units.ts";

const KATAS = 1000;
const ORDINARY = join(ROOT, "katas/two-sum");

using scratch = new Scratch();

/** The median wall time of `runs` runs, each of which must list `katas` katas and succeed. */
function measure(
  words: string[],
  { collection, katas, runs }: { collection: string; katas: number; runs: number },
): number {
  const times = Array.from({ length: runs }, (_, run) => {
    const env = {
      JUDGE_KATAS: collection,
      JUDGE_WORKSPACE: scratch.path("attempts"),
      // Each run starts with none of the judge's builds or generated fixtures.
      XDG_CACHE_HOME: scratch.path(`cache-${words[0]}-${run}`),
      DENO_DIR: denoDir,
    };
    const args = ["run", "-A", join(ROOT, "judge/main.ts"), ...words, "--json"];
    const began = performance.now();
    const { success, stdout } = new Deno.Command(Deno.execPath(), { args, env }).outputSync();
    const elapsed = performance.now() - began;
    if (success && JSON.parse(decode(stdout)).katas.length === katas) return elapsed;
    throw new Error(`${words.join(" ")} failed: ${decode(stdout).slice(0, 1000)}`);
  });
  return times.sort((a, b) => a - b)[runs >> 1];
}

function collectionOf(count: number): string {
  for (let index = 0; index < count; index++) {
    cpSync(ORDINARY, scratch.path(`${count}`, `kata-${index}`), { recursive: true });
  }
  return scratch.path(`${count}`);
}

const info = new Deno.Command(Deno.execPath(), { args: ["info", "--json"] }).outputSync();
const denoDir: string = JSON.parse(decode(info.stdout)).denoDir;
const [one, many] = [collectionOf(1), collectionOf(KATAS)];

const listOne = measure(["list"], { collection: one, katas: 1, runs: 7 });
const listMany = measure(["list"], { collection: many, katas: KATAS, runs: 7 });
const judged = measure(["verify"], { collection: one, katas: 1, runs: 3 });
const row = (name: string, ms: number, target = ""): string[] => [
  name,
  duration(ms),
  `${(ms / listOne).toFixed(1)}×`,
  target,
];
console.log(
  table([
    ["", "median", "ratio", "target"],
    row("list, 1 kata", listOne),
    row("list, 1,000 katas", listMany, "0.5 s"),
    row("verify two-sum", judged, "10 s"),
  ], { align: "lrrr" }).join("\n"),
);
