/**
 * `deno run -A bench/kills.ts [KILLS]`: kills the judge at random moments while it builds, records
 * and saves best answers. It fails if anything stored is lost or damaged, or if the next run fails.
 */
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { Random } from "../judge/mod.ts";
import { isFile } from "../judge/support/files.ts";
import { JUDGE, Rig, TINY_KATAS } from "./support/rig.ts";

const KILLS = Number(Deno.args[0] ?? 200);
const KATA = join(TINY_KATAS, "tallest");
/** Long answers make the moment of saving long enough to be hit. */
const PADDING = 1_000_000;
const SOON_MS = 6;

using rig = new Rig();
await rig.useEmptyCache("cache");
const random = new Random(1);
const WORKSPACE = rig.env.JUDGE_WORKSPACE;

/** A new solver each time, so that each run has to build, and beats the last. */
function solverScoring(points: number): string[] {
  const source = `#include <stdio.h>\nint main(void) { printf("%${PADDING}d\\n", ${points}); }\n`;
  return [...JUDGE, KATA, rig.write("solver.c", source), "--case", "b", "--json"];
}

function recordedRuns(): number {
  const database = new DatabaseSync(join(WORKSPACE, "history.sqlite"));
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

/**
 * Saving and recording are a sliver of a run. So a third of the kills come at any moment, a third
 * soon after the first write among the best answers, and a third soon after the history's.
 */
async function runAndKill(command: string[], runMs: number): Promise<boolean> {
  const trigger = random.pick([undefined, "/best/", "/history."]);
  const delayMs = random.float() * (trigger ? SOON_MS : runMs);
  const watcher = Deno.watchFs(WORKSPACE);
  const judge = rig.start(command);
  const ended = judge.output().finally(() => watcher.close());
  if (trigger) {
    const events = watcher[Symbol.asyncIterator]();
    const isDue = ({ kind, paths }: Deno.FsEvent): boolean =>
      kind === "create" && paths.some((path) => path.includes(trigger));
    for (let next = await events.next(); !next.done && !isDue(next.value);) {
      next = await events.next();
    }
  }
  await new Promise((wake) => setTimeout(wake, delayMs));
  try {
    judge.kill("SIGKILL");
  } catch {
    // It has finished.
  }
  return (await ended).signal !== null;
}

const { wallMs: runMs } = await rig.succeed(solverScoring(1));
const reached = {
  "before the answer is saved": 0,
  "before recording": 0,
  "while recording": 0,
  "after recording": 0,
};
for (let kills = 0, points = 2; kills < KILLS; points++) {
  const runsBefore = recordedRuns();
  const command = solverScoring(points);
  const wasKilled = await runAndKill(command, runMs);
  const wasRecording = isFile(join(WORKSPACE, "history.sqlite-journal"));

  const next = await rig.succeed(command);
  const [{ previousBest, best, made, file }] = JSON.parse(next.stdout).scenarios;
  require(
    previousBest === points - 1 || previousBest === points,
    `the best was ${previousBest}, not ${points - 1} or ${points}`,
  );
  require(best === points && made?.score === points, "the best answer or its record is wrong");
  require(Deno.statSync(file).size === PADDING + 1, "the best answer is not whole");
  const added = recordedRuns() - runsBefore;
  require(added === 2 || (added === 1 && wasKilled), `${added} runs were recorded, not 1 or 2`);
  if (!wasKilled) continue;
  kills++;
  if (added === 2) reached["after recording"]++;
  else if (wasRecording) reached["while recording"]++;
  else reached[previousBest === points ? "before recording" : "before the answer is saved"]++;
}
console.log(
  `${KILLS} kills, nothing lost or damaged, and every next run worked. Kills by moment:`,
  reached,
);
