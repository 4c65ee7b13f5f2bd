import { judgeCases } from "../../engine/judge_cases.ts";
import { type CaseResult, decidingCase, hasFailed, type Report } from "../../engine/result.ts";
import type { Trial } from "../../engine/trial.ts";
import { type Case, hasChecker, isInteractive, isScored } from "../../kata/kata.ts";
import { UserError } from "../../support/errors.ts";
import { leftoverInfinity } from "./leftover_infinity.ts";
import { isSmall, knownMistake, usualSlowness } from "./known_mistake.ts";
import { deepRecursion } from "./deep_recursion.ts";
import { repairableSlip } from "./repairable_slip.ts";
import { commonSlip, SLIPS } from "./common_slip.ts";
import { missingTolerance } from "./missing_tolerance.ts";

const EMPTY_RESULT = "Your function's result is empty for every case. Return the answer.";
const MORE_CASES = 16;
const MORE_CASES_MS = 500;

export interface Mistake {
  /** The stem of a file in `wrong/`, a key of `SLIPS`, `infinity`, `recursion` or `tolerance`. */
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
  if (isInteractive(kata) || deciding.whileLoading) return undefined;
  try {
    const sentence = deciding.verdict === "MLE" &&
      await deepRecursion(run.cases[report.cases.indexOf(deciding)], run.trial);
    if (sentence) return { name: "recursion", sentence };
    if (report.cases.filter(hasFailed).every(({ verdict }) => verdict === "TLE")) {
      return await usualSlowness(report.cases, run);
    }
    const tooStrict = missingTolerance(report.cases, run.trial.code);
    if (tooStrict) return tooStrict;
    const results = await withSmallCasesRun(report.cases, run);
    const known = await knownMistake(results, run);
    if (known || report.diagnosis) return known;
    const infinity = leftoverInfinity(results);
    if (infinity) return infinity;
    const slip = commonSlip(results, { hasChecker: hasChecker(kata) }) ??
      (hasChecker(kata) ? await repairableSlip(results, run.trial.code) : undefined);
    const isEmptyResult = slip === "no-output" && report.mode === "function";
    return slip && { name: slip, sentence: isEmptyResult ? EMPTY_RESULT : SLIPS[slip] };
  } catch (error) {
    // A kata's broken code is for `verify` to report. It must not cost a user the verdict.
    if (error instanceof UserError || context.signal.aborted) return undefined;
    throw error;
  }
}

/** After `--fail-fast`, a few more small cases give a pattern room to show. They are not reported. */
async function withSmallCasesRun(
  results: CaseResult[],
  { trial, cases }: JudgedRun,
): Promise<CaseResult[]> {
  const skipped = new Set(
    results.filter(({ verdict }) => verdict === "SKIP").map(({ name }) => name),
  );
  const more = cases.filter((each) => skipped.has(each.name) && isSmall(each)).slice(0, MORE_CASES);
  if (more.length === 0) return results;
  const signal = AbortSignal.timeout(MORE_CASES_MS);
  const report = await judgeCases(trial, { cases: more, signal, oneOfMany: true });
  return [...results, ...report.cases].filter(({ verdict }) => verdict !== "SKIP");
}
