/** Times `list` over a large collection, and `verify` of one ordinary kata. */
import { cpSync } from "node:fs";
import { join } from "node:path";
import { table } from "../judge/report/table.ts";
import { ROOT } from "../judge/support/context.ts";
import { duration } from "../judge/support/units.ts";
import { JUDGE, median, Rig } from "./support/rig.ts";

const KATAS = 1000;
const ORDINARY = join(ROOT, "katas/two-sum");

using rig = new Rig();

/** The median wall time of `runs` runs, each of which must list `katas` katas and succeed. */
async function measure(
  words: string[],
  { collection, katas, runs }: { collection: string; katas: number; runs: number },
): Promise<number> {
  rig.env.JUDGE_KATAS = collection;
  const times: number[] = [];
  for (let run = 0; run < runs; run++) {
    await rig.useEmptyCache(`cache-${words[0]}-${run}`);
    const { stdout, wallMs } = await rig.succeed([...JUDGE, ...words, "--json"]);
    if (JSON.parse(stdout).katas.length !== katas) {
      throw new Error(`${words.join(" ")} failed: ${stdout.slice(0, 1000)}`);
    }
    times.push(wallMs);
  }
  return median(times);
}

function collectionOf(count: number): string {
  const folder = join(rig.folder, `${count}`);
  for (let index = 0; index < count; index++) {
    cpSync(ORDINARY, join(folder, `kata-${index}`), { recursive: true });
  }
  return folder;
}

const [one, many] = [collectionOf(1), collectionOf(KATAS)];

const listOne = await measure(["list"], { collection: one, katas: 1, runs: 7 });
const listMany = await measure(["list"], { collection: many, katas: KATAS, runs: 7 });
const judged = await measure(["verify"], { collection: one, katas: 1, runs: 3 });
const row = (name: string, ms: number): string[] => [
  name,
  duration(ms),
  `${(ms / listOne).toFixed(1)}×`,
];
console.log(
  table([
    ["", "median", "ratio"],
    row("list, 1 kata", listOne),
    row("list, 1,000 katas", listMany),
    row("verify two-sum", judged),
  ], { align: "lrr" }).join("\n"),
);
