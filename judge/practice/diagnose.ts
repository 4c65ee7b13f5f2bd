import { decidingCase, hasFailed, type Report } from "../engine/result.ts";
import type { Trial } from "../engine/trial.ts";
import { type Case, isScored } from "../kata/kata.ts";
import { UserError } from "../support/errors.ts";
import { knownMistake, usualSlowness } from "./diagnose_known.ts";
import { commonSlip, SLIPS } from "./diagnose_slips.ts";

export interface Mistake {
  /** The stem of a file in `wrong/`, or a key of `SLIPS`. */
  name: string;
  sentence: string;
}

export interface JudgedRun {
  trial: Trial;
  cases: Case[];
}

/** Says what is behind a failed run, where it can do better than `report.diagnosis`. */
export async function diagnose(report: Report, run: JudgedRun): Promise<string | undefined> {
  return (await findMistake(report, run))?.sentence;
}

export async function findMistake(report: Report, run: JudgedRun): Promise<Mistake | undefined> {
  const { kata, context } = run.trial.code;
  const deciding = decidingCase(report.cases);
  if (!deciding || deciding.verdict === "JE" || isScored(kata) || context.signal.aborted) {
    return undefined;
  }
  if (report.cases.filter(hasFailed).every(({ verdict }) => verdict === "TLE")) {
    return usualSlowness(report.cases, run);
  }
  if (kata.files.interact) return undefined;
  const known = await knownMistake(report.cases, run).catch((error) => {
    // A broken file in `wrong/` is for `verify` to report. It must not cost a user the verdict.
    if (error instanceof UserError || context.signal.aborted) return undefined;
    throw error;
  });
  if (known || report.diagnosis) return known;
  const slip = commonSlip(report.cases, { hasChecker: Boolean(kata.files.check ?? kata.checker) });
  return slip && { name: slip, sentence: SLIPS[slip] };
}
