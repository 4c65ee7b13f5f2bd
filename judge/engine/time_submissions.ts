import { dirname } from "node:path";
import type { Kata } from "../kata/kata.ts";
import { MAX_TIME_LIMIT_MS } from "../kata/settings.ts";
import { trimShelf } from "../support/cache.ts";
import type { Context } from "../support/context.ts";
import { UserError } from "../support/errors.ts";
import { writeAtomically } from "../support/files.ts";
import { judgeCases } from "./judge_cases.ts";
import { KataCode } from "./kata_code.ts";
import { type CaseResult, timeOf } from "./result.ts";
import { Trial } from "./trial.ts";

/** What a submission may take on one case while it is timed. */
const LONGEST_RUN_MS = 60_000;

/**
 * Derives a package's time limit from its submissions, and leaves it in the cache for the loader.
 * If no accepted one passes, nothing is kept, since a compiler may yet be installed. But if one ran
 * out of time, 0 is kept, so that nobody waits for it again.
 */
export async function timeSubmissions(kata: Kata, context: Context): Promise<void> {
  const { multiplier, resolutionMs, cacheFile } = kata.timing!;
  // Scores are beside the point here.
  await using code = new KataCode({ ...kata, points: undefined }, context);
  let [slowestMs, hasPassed, hasTimedOut] = [0, false, false];
  for (const { file, boundsTimeLimit } of kata.submissions!) {
    if (!boundsTimeLimit) continue;
    const results = await resultsOf(file, code);
    context.signal.throwIfAborted();
    if (results.some(({ verdict }) => verdict === "TLE")) hasTimedOut = true;
    else slowestMs = results.reduce((most, result) => Math.max(most, timeOf(result)), slowestMs);
    hasPassed ||= results.length > 0 && results.every(({ verdict }) => verdict === "AC");
  }
  if (!hasPassed && !hasTimedOut) return;
  // Every limit is multiplied by the machine's factor later, and these times have it in them.
  const steps = Math.max(1, Math.ceil(slowestMs / context.timeFactor * multiplier / resolutionMs));
  const limitMs = Math.min(Math.ceil(steps * resolutionMs), MAX_TIME_LIMIT_MS);
  writeAtomically(cacheFile, String(hasPassed ? limitMs : 0));
  trimShelf(dirname(cacheFile));
}

/** None if `file` cannot be run here. */
async function resultsOf(file: string, code: KataCode): Promise<CaseResult[]> {
  try {
    await using trial = await Trial.open(code, { file, timeLimitMs: LONGEST_RUN_MS });
    return (await judgeCases(trial, { cases: code.kata.cases, failFast: true })).cases;
  } catch (error) {
    if (error instanceof UserError) return [];
    throw error;
  }
}
