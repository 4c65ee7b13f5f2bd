import { BuildFailure, Uncallable } from "../build/build_failure.ts";
import type { Case } from "../kata/kata.ts";
import { shownPath, withShortPaths } from "../support/context.ts";
import { defaultJobs } from "./limits.ts";
import type * as Grading from "./points.ts";
import {
  bareResult,
  type CaseResult,
  hasFailed,
  type Points,
  type Report,
  tally,
} from "./result.ts";
import type { CaseOptions, CaseOutcome, Trial } from "./trial.ts";

/** Evidence is kept for this many cases, so that memory stays flat however many fail. */
const KEPT_EVIDENCE = 40;
/** From this many cases on, a warm process saves more than it costs to start. */
const MANY_CASES = 6;

export interface JudgeOptions extends CaseOptions {
  jobs?: number;
  failFast?: boolean;
  /** Names of a few cases to run first, in this order. The report is still in case order. */
  first?: string[];
  /** Whether the candidate is the kata's reference, judged for want of an attempt. */
  reference?: boolean;
  /** Gets each result once it is settled, in the order they finish. */
  onResult?: (result: CaseResult) => void;
}

/** The one judging path: a built candidate and cases in, a report out. */
export async function judgeCases(
  trial: Trial,
  { cases, ...options }: JudgeOptions & { cases: Case[] },
): Promise<Report> {
  const { code: { kata, context }, candidate, plan, limits, built } = trial;
  const failure = built instanceof BuildFailure ? built : undefined;
  const { results, points } = failure
    ? { results: cases.map((testCase) => bareResult(testCase, "SKIP")), points: undefined }
    : await graded(await runCases(trial, { cases, ...options }), trial);
  return {
    kata: kata.name,
    candidate: candidate.command ?? shownPath(candidate.file!, context),
    language: plan.language,
    mode: plan.mode,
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

async function graded(
  results: CaseResult[],
  { code: { kata } }: Trial,
): Promise<{ results: CaseResult[]; points?: Points }> {
  if (!kata.points) return { results };
  const grading: typeof Grading = await import(import.meta.resolve("./points.ts"));
  const points = grading.pointsOf(kata.points, results);
  return { results: points ? grading.withShortfall(points, results) : results, points };
}

async function runCases(
  trial: Trial,
  { cases: given, first = [], jobs, failFast, onResult, ...options }: JudgeOptions & {
    cases: Case[];
  },
): Promise<CaseResult[]> {
  const rank = ({ name }: Case): number =>
    first.includes(name) ? first.indexOf(name) : first.length;
  /** For each case in running order, its place in the report. */
  const places = [...given.keys()].sort((a, b) => rank(given[a]) - rank(given[b]));
  const cases = places.map((place) => given[place]);
  const outer = AbortSignal.any([
    trial.code.context.signal,
    ...options.signal ? [options.signal] : [],
  ]);
  const results = cases.map((testCase) => bareResult(testCase, "SKIP"));
  const isScored = trial.code.kata.grader.scorer !== undefined;
  const running = new Map<number, AbortController>();
  const doubted: number[] = [];
  const withEvidence: number[] = [];
  /** Cases after this one are not needed. Earlier ones still are, whatever order they finish in. */
  let last = cases.length - 1;
  let next = 0;
  /** The place of the first failure that a process of its own has shown. */
  let confirmed = Infinity;

  const stopAfter = (index: number): void => {
    last = Math.min(last, index);
    for (const [other, controller] of running) if (other > last) controller.abort();
  };
  const judge = async (index: number, oneOfMany: boolean): Promise<CaseOutcome> => {
    const controller = new AbortController();
    running.set(index, controller);
    if (outer.aborted) controller.abort();
    const outcome = await trial
      .judgeCase(cases[index], { ...options, oneOfMany, signal: controller.signal })
      .finally(() => running.delete(index));
    // The failure that decides a run is never a shared process's word alone.
    const mayDecide = outcome.shared && hasFailed(outcome.result) && places[index] < confirmed;
    return mayDecide ? await judge(index, false) : outcome;
  };
  const attempt = async (index: number, isFinal: boolean): Promise<void> => {
    const oneOfMany = !isFinal && (options.oneOfMany ?? cases.length >= MANY_CASES);
    const { result, doubtful } = await judge(index, oneOfMany);
    if (doubtful && !isFinal) return void doubted.push(index);
    if (hasFailed(result)) confirmed = Math.min(confirmed, places[index]);
    results[index] = result;
    if (result.evidence && !options.alwaysEvidence && withEvidence.push(index) > KEPT_EVIDENCE) {
      delete results[withEvidence.sort((a, b) => a - b).pop()!].evidence;
    }
    // A solver's other scenarios are worth finishing even if one of them is broken.
    const endsRun = result.verdict === "JE" && !isScored;
    // After one deadlock, every other case would be waited for in vain as well.
    if (endsRun || result.deadlocked || (failFast && hasFailed(result))) stopAfter(index);
    if (result.verdict !== "SKIP") onResult?.(result);
  };
  const work = async (): Promise<void> => {
    try {
      while (next <= last && !outer.aborted) await attempt(next++, false);
    } catch (error) {
      stopAfter(-1);
      throw error;
    }
  };

  const cancel = (): void => running.forEach((controller) => controller.abort());
  outer.addEventListener("abort", cancel);
  try {
    const most = trial.code.kata.grader.maxJobs ?? Infinity;
    const workers = Math.min(cases.length, most, jobs ?? defaultJobs(trial.limits.memoryMb));
    for (const worker of await Promise.allSettled(Array.from({ length: workers }, work))) {
      if (worker.status === "rejected") throw worker.reason;
    }
    // A near miss is run again, alone, so that the judge's own parallel cases cannot cause it.
    for (const index of doubted.sort((a, b) => a - b)) {
      if (index <= last && !outer.aborted) await attempt(index, true);
    }
  } finally {
    outer.removeEventListener("abort", cancel);
  }
  const isKept = (index: number): boolean => index <= last || isScored;
  const reported = given.map((testCase) => bareResult(testCase, "SKIP"));
  results.forEach((result, index) => isKept(index) && (reported[places[index]] = result));
  return reported;
}
