/** The round in the `RoundFile`. How it is going is read from the history, whoever judged the runs. */
import type { Context } from "../support/context.ts";
import { runsBetween } from "../workspace/history.ts";
import { listedFolder } from "../workspace/collection.ts";
import type { Warn } from "../workspace/history_file.ts";
import { loadKata } from "../workspace/load_kata.ts";
import { closingTime, type Round, RoundFile } from "./round_file.ts";
import { type Debrief, endRound, type Played } from "./round_steps.ts";

/** The round as it would count if it ended now. One that is still going would end as `quit`. */
export async function playedSoFar(round: Round, context: Context): Promise<Played> {
  const { kata, began, allowedMs } = round;
  const all = await runsBetween(kata, { from: began, to: closingTime(round), context });
  const solve = all.find(({ verdict, full }) => verdict === "AC" && full);
  const runs = solve ? all.slice(0, all.indexOf(solve) + 1) : all;
  const built = runs.filter(({ verdict }) => verdict !== "CE" && verdict !== "JE");
  const deadline = began + allowedMs;
  return {
    ending: solve ? "solved" : Date.now() >= deadline ? "time" : "quit",
    endedAt: solve?.at ?? Math.min(Date.now(), deadline),
    tries: new Set(built.map(({ source }) => source)).size,
    verdict: runs.at(-1)?.verdict,
  };
}

/** Ends the stored round, if there is one. One whose kata has gone is dropped. */
export async function endStoredRound(
  context: Context,
  { warn }: { warn?: Warn } = {},
): Promise<{ round: Round; debrief: Debrief } | undefined> {
  const file = new RoundFile(context);
  const round = file.read();
  if (!round) return undefined;
  // At once, so that no round is graded twice, and no fault in its kata keeps it open for good.
  file.remove();
  const folder = listedFolder(round.kata, context);
  if (!folder) return undefined;
  const [kata, played] = [await loadKata(folder, context), await playedSoFar(round, context)];
  return { round, debrief: await endRound(kata, { round, played, context, warn }) };
}
