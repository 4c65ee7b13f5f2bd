import { KataCode } from "../engine/kata_code.ts";
import type { Kata } from "../kata/kata.ts";
import { beginRound, endRound, roundGrowth, type RoundOptions } from "../practice/round_steps.ts";
import { growthStatus } from "../report/growth.ts";
import { print } from "../report/output.ts";
import { Progress } from "../report/progress.ts";
import { briefingLines, debriefLines, growthInWords, NOT_MEASURED } from "../report/round.ts";
import { statementLines } from "../report/statement.ts";
import { screenOf } from "../report/terminal.ts";
import { shownPath } from "../support/context.ts";
import type { Warn } from "../workspace/history_file.ts";
import { loadKataToJudge } from "../workspace/load_to_judge.ts";
import { watchAttempt } from "./watch/watch_attempt.ts";

export interface PlayOptions extends RoundOptions {
  /** The kata as the user would name it. */
  query: string;
  warn: Warn;
}

/** One round, from the statement to the debrief. Returns the exit status. */
export async function playRound({ folder }: Kata, options: PlayOptions): Promise<number> {
  const { query, allowedMs, context, warn } = options;
  const kata = await loadKataToJudge(folder, context);
  const screen = { ...screenOf(context), query };
  const statement = statementLines(kata, { ...screen, hidesTags: true });
  const round = await beginRound(kata, options);
  print(...statement, "", ...briefingLines(round, screen));

  await using code = new KataCode(kata, context);
  const call = { args: [query, shownPath(round.file, context)], flags: {}, passed: [], context };
  const deadline = round.began + allowedMs;
  const { ending, tries, hints, last } = await watchAttempt(code, { call, warn, deadline });
  const endedAt = ending === "solved" ? last!.began : Date.now();
  const played = { ending, endedAt, tries, hints, verdict: last?.report.verdict };
  const debrief = await endRound(kata, { round, played, context, warn });
  const growth = debrief.isWorthTiming ? await growthOf(code, round.file) : NOT_MEASURED;
  print("", ...debriefLines({ ...debrief, growth }, screen));
  return last !== undefined && !debrief.solved ? 1 : 0;
}

async function growthOf(code: KataCode, file: string): Promise<string> {
  using progress = new Progress("timing");
  const measured = await roundGrowth(code, {
    file,
    onProgress: (state) => progress.status = growthStatus(state),
  });
  return growthInWords(measured, code.kata);
}
