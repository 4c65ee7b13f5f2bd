import { BuildFailure, Uncallable } from "../build/build_failure.ts";
import type { Case } from "../kata/kata.ts";
import { shownPath, withShortPaths } from "../support/context.ts";
import { CaseSchedule, type ScheduleOptions } from "./case_schedule.ts";
import type * as Grading from "./points.ts";
import {
  bareResult,
  type CaseResult,
  type Points,
  type Report,
  type Subject,
  tally,
} from "./result.ts";
import type { Trial } from "./trial.ts";

export interface JudgeOptions extends ScheduleOptions {
  /** Whether the candidate is the kata's reference, judged for want of an attempt. */
  reference?: boolean;
}

/** The one judging path: a built candidate and cases in, a report out. */
export async function judgeCases(
  trial: Trial,
  { cases, ...options }: JudgeOptions & { cases: Case[] },
): Promise<Report> {
  const { code: { kata, context }, candidate, limits, built } = trial;
  const failure = built instanceof BuildFailure ? built : undefined;
  const { results, points } = failure
    ? { results: cases.map((testCase) => bareResult(testCase, "SKIP")), points: undefined }
    : await graded(await new CaseSchedule(trial, { cases, ...options }).run(), trial);
  return {
    ...subjectOf(trial),
    reference: options.reference ?? false,
    timeLimitMs: limits.timeMs,
    memoryLimitMb: limits.memoryMb,
    ...tally(results),
    ...failure && { verdict: "CE" },
    score: kata.grader.scorer ? results.reduce((sum, { score }) => sum + (score ?? 0), 0) : null,
    diagnosis: failure?.advice ?? null,
    buildMessage: failure?.message ?? null,
    isUncallable: failure instanceof Uncallable,
    cases: results,
    points,
    notes: candidate.timeLimitMs === undefined ? kata.notes : undefined,
    warnings: kata.warnings?.map((warning) => withShortPaths(warning, context)),
  };
}

export function subjectOf({ code: { kata, context }, candidate, plan }: Trial): Subject {
  return {
    kata: kata.name,
    candidate: candidate.command ?? shownPath(candidate.file!, context),
    language: plan.language,
    mode: plan.mode,
  };
}

async function graded(
  results: CaseResult[],
  { code: { kata } }: Trial,
): Promise<{ results: CaseResult[]; points?: Points }> {
  if (!kata.points) return { results };
  const grading: typeof Grading = await import(import.meta.resolve("./points.ts"));
  const points = grading.pointsOf(kata.points, results);
  return { results: points ? grading.withShortfall(points, results) : results, points };
}
