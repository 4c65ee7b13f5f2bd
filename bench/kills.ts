/**
 * `deno run -A bench/kills.ts [KILLS]`: kills the judge at random moments while it builds, records
 * and saves best answers. It fails if anything stored is lost or damaged, or if the next run fails.
 */
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { Random } from "../judge/mod.ts";
import { JUDGE, Rig, TINY_KATAS } from "./support/rig.ts";

const KILLS = Number(Deno.args[0] ?? 200);
const KATA = join(TINY_KATAS, "tallest");
/** Long answers make the moment of saving long enough to be hit. */
const PADDING = 1_000_000;

using rig = new Rig();
// The judge's cache starts empty, and Deno keeps its own, with the packages.
rig.env.DENO_DIR =
  JSON.parse((await rig.succeed([Deno.execPath(), "info", "--json"])).stdout).denoDir;
rig.env.XDG_CACHE_HOME = join(rig.folder, "cache");
const random = new Random(1);

/** A new solver each time, so that each run has to build, and beats the last. */
function solverScoring(points: number): string[] {
  const source = `#include <stdio.h>\nint main(void) { printf("%${PADDING}d\\n", ${points}); }\n`;
  return [...JUDGE, KATA, rig.write("solver.c", source), "--case", "b", "--json"];
}

function recordedRuns(): number {
  const database = new DatabaseSync(join(rig.folder, "attempts/history.sqlite"));
  try {
    const health = database.prepare("PRAGMA integrity_check").get()!.integrity_check;
    if (health !== "ok") throw new Error(`the history is damaged: ${health}`);
    return Number(database.prepare("SELECT count(*) AS runs FROM runs").get()!.runs);
  } finally {
    database.close();
  }
}

function require(condition: boolean, problem: string): void {
  if (!condition) throw new Error(problem);
}

let usualMs = (await rig.succeed(solverScoring(1))).wallMs;
const reached = { "before saving": 0, "after saving": 0, "after recording": 0 };
for (let kills = 0, points = 2; kills < KILLS; points++) {
  const runsBefore = recordedRuns();
  const command = solverScoring(points);
  const judge = rig.start(command);
  // Saving and recording come last, so late moments are drawn more often.
  const timer = setTimeout(() => judge.kill("SIGKILL"), usualMs * (1 - 0.8 * random.float() ** 2));
  const { signal } = await judge.output();
  clearTimeout(timer);
  const runsAfter = recordedRuns();
  require(runsAfter >= runsBefore, "a recorded run was lost");

  const next = await rig.succeed(command);
  const [{ previousBest, best, made, file }] = JSON.parse(next.stdout).scenarios;
  require(
    previousBest === points - 1 || previousBest === points,
    `the best was ${previousBest}, not ${points - 1} or ${points}`,
  );
  require(best === points && made?.score === points, "the best answer or its record is wrong");
  require(Deno.statSync(file).size === PADDING + 1, "the best answer is not whole");
  require(recordedRuns() === runsAfter + 1, "the next run was not recorded");
  // The moments follow the length of a run, which drifts with the machine's load.
  usualMs *= signal ? 1.01 : 0.9;
  if (!signal) continue;
  kills++;
  reached[
    runsAfter > runsBefore
      ? "after recording"
      : previousBest === points
      ? "after saving"
      : "before saving"
  ]++;
}
console.log(
  `${KILLS} kills, nothing lost or damaged, and every next run worked. Kills by moment:`,
  reached,
);
