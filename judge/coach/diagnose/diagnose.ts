import { judgeCases } from "../../engine/judge_cases.ts";
import { type CaseResult, decidingCase, hasFailed, type Report } from "../../engine/result.ts";
import type { Trial } from "../../engine/trial.ts";
import type { Case } from "../../kata/kata.ts";
import { UserError } from "../../support/errors.ts";
import { commonSlip, SLIPS } from "./common_slip.ts";
import { showCrashingCall } from "./crashing_call.ts";
import { deepRecursion } from "./deep_recursion.ts";
import { isSmall, knownMistake, usualSlowness } from "./known_mistake.ts";
import { leftoverInfinity } from "./leftover_infinity.ts";
import { missingTolerance } from "./missing_tolerance.ts";
import type { JudgedRun, Mistake } from "./mistake.ts";
import { repairableSlip } from "./repairable_slip.ts";
import { setupMistake } from "./setup_mistake.ts";

const EMPTY_RESULT = "Your function's result is empty for every case. Return the answer.";
const MORE_CASES = 16;
const MORE_CASES_MS = 500;

/** Says what is behind a failed run. Without its `cases`, nothing more is run to find out. */
export async function diagnose(
  report: Report,
  { trial, cases }: { trial: Trial; cases?: Case[] },
): Promise<string | null> {
  const deciding = decidingCase(report.cases);
  if (deciding) {
    await showCrashingCall(deciding, { trial, testCase: cases?.[report.cases.indexOf(deciding)] });
  }
  const sentence = cases
    ? (await findMistake(report, { trial, cases }))?.sentence
    : missingTolerance(report.cases, trial.code)?.sentence ??
      await setupMistake(report.cases, trial);
  return sentence ?? report.diagnosis;
}

export async function findMistake(report: Report, run: JudgedRun): Promise<Mistake | undefined> {
  const { kata: { grader }, context } = run.trial.code;
  const deciding = decidingCase(report.cases);
  if (!deciding || deciding.verdict === "JE") return undefined;
  const sentence = await setupMistake(report.cases, run.trial);
  const setup = sentence ? { name: "setup", sentence } : undefined;
  if (grader.answers !== "needed" || deciding.whileLoading || context.signal.aborted) return setup;
  // With no result at all there is no pattern to find.
  const lacksResult = deciding.verdict === "WA" && deciding.evidence?.call?.lack;
  if (lacksResult && report.passed === 0) return setup;
  try {
    const recursion = deciding.verdict === "MLE" &&
      await deepRecursion(run.cases[report.cases.indexOf(deciding)], run.trial);
    if (recursion) return { name: "recursion", sentence: recursion };
    if (report.cases.filter(hasFailed).every(({ verdict }) => verdict === "TLE")) {
      return await usualSlowness(report.cases, run);
    }
    const tooStrict = missingTolerance(report.cases, run.trial.code);
    if (tooStrict) return tooStrict;
    const results = await withSmallCasesRun(report.cases, run);
    const found = await knownMistake(results, run) ?? setup ?? leftoverInfinity(results);
    if (found || lacksResult) return found;
    const slip = commonSlip(results, { hasChecker: !grader.comparison }) ??
      (grader.comparison ? undefined : await repairableSlip(results, run.trial.code));
    const isEmptyResult = slip === "no-output" && report.mode === "function";
    return slip && { name: slip, sentence: isEmptyResult ? EMPTY_RESULT : SLIPS[slip] };
  } catch (error) {
    // A kata's broken code is for `verify` to report. It must not cost a user the verdict.
    if (error instanceof UserError || context.signal.aborted) return setup;
    throw error;
  }
}

/** After `--fail-fast`, a few more small cases give a pattern room to show. They are not reported. */
async function withSmallCasesRun(
  results: CaseResult[],
  { trial, cases }: JudgedRun,
): Promise<CaseResult[]> {
  const skipped = new Set(results.flatMap(({ name, verdict }) => verdict === "SKIP" ? name : []));
  const more = cases.filter((each) => skipped.has(each.name) && isSmall(each)).slice(0, MORE_CASES);
  if (more.length === 0) return results;
  const signal = AbortSignal.timeout(MORE_CASES_MS);
  const report = await judgeCases(trial, { cases: more, signal, oneOfMany: true });
  return [...results, ...report.cases].filter(({ verdict }) => verdict !== "SKIP");
}
