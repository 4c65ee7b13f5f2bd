import { judgeCases } from "../../engine/judge_cases.ts";
import { type CaseResult, hasFailed, type Report, tally } from "../../engine/result.ts";
import { Trial } from "../../engine/trial.ts";
import type { Case } from "../../kata/kata.ts";
import {
  answered,
  type CoachOptions,
  requireValidGenerated,
  textCase,
  tierOf,
} from "../generated_inputs.ts";
import type { Fit } from "./fit_growth.ts";
import { GrowthTimer } from "./growth_timer.ts";

const GROWTH_BUDGET_MS = 10_000;
/** A run is stopped here, whatever the kata allows. */
const LONGEST_RUN_MS = 4000;
const FEWEST_ROUNDS = 2;
const MOST_ROUNDS = 5;

export interface GrowthProgress {
  timing: "attempt" | "reference";
  size: number;
}

export interface Curve extends Fit {
  /** The smallest size at which the program crashed or was stopped. */
  stoppedAt: number | null;
}

export interface Growth {
  /** Has a case for each size, and then one of the kata's if it fails that. Running out of time is no failure here. */
  report: Report;
  attempt: Curve;
  reference: Curve;
  /** The largest size that the kata allows. */
  topSize: number;
  /** Whether that is the customary bound, and `--hard` would go further. */
  isCustomary: boolean;
  /** The attempt's time at `topSize`, by its curve, if it was not timed there. */
  projectedMs: number | null;
}

/**
 * Times the attempt and the reference on the generator's worst inputs, and names both growths.
 * Each size that counts is timed twice, and then up to five times while the budget lasts.
 */
export async function growth(
  trial: Trial,
  options: CoachOptions<GrowthProgress> = {},
): Promise<Growth> {
  const { code, candidate } = trial;
  const { seed = 1, budgetMs = GROWTH_BUDGET_MS, onProgress } = options;
  const { group, top } = tierOf(code.kata, { ...options, form: trial.plan.form });
  const deadline = performance.now() + budgetMs;
  const blank = await judgeCases(trial, { cases: [] });

  const cases = new Map<number, Promise<Case>>();
  const makeCase = async (size: number): Promise<Case> => {
    const input = await code.generate({ seed, size, group, shape: "worst" });
    await requireValidGenerated(input, { code, group });
    return textCase(`growth/size-${size}`, await answered(input, code));
  };
  const caseOf = (size: number): Promise<Case> => cases.getOrInsertComputed(size, makeCase);
  const timerOf = (timed: Trial, timing: GrowthProgress["timing"]): GrowthTimer =>
    new GrowthTimer(timed, { top, caseOf, onRun: (size) => onProgress?.({ timing, size }) });
  const timeLimitMs = Math.ceil(LONGEST_RUN_MS * code.context.timeFactor);
  await using yours = await Trial.open(code, {
    ...candidate,
    timeLimitMs: Math.min(timeLimitMs, trial.limits.timeMs),
  });
  await using theirs = await Trial.open(code, { file: code.kata.files.solution, timeLimitMs });
  const timers = [timerOf(yours, "attempt"), timerOf(theirs, "reference")];

  if (blank.verdict !== "CE") {
    for (const timer of timers) await timer.climb();
    for (let round = 2; round <= MOST_ROUNDS; round++) {
      for (const timer of timers) {
        if (round <= FEWEST_ROUNDS || performance.now() < deadline) await timer.repeat();
      }
    }
  }

  const [attempt, reference] = timers.map(({ fit, stoppedAt }) => ({ ...fit, stoppedAt }));
  const results = [...timers[0].results].sort(([a], [b]) => a - b).map(([, result]) => result);
  if (blank.verdict !== "CE" && !results.some(hasFailed)) results.push(...await mistakesOf(yours));
  const report = blank.verdict === "CE" ? blank : { ...blank, ...tally(results), cases: results };
  if (report.verdict === "AC" && results.length === 0) {
    report.verdict = code.context.signal.aborted ? "SKIP" : "TLE";
  }
  if (attempt.stoppedAt && attempt.points.length === 0) {
    attempt.doubt = "it crashes or is stopped before any run is long enough to time";
  }
  const projectedMs = projection(attempt, top);
  return {
    report,
    attempt,
    reference,
    topSize: top,
    projectedMs,
    isCustomary: group === "customary",
  };
}

/** The worst inputs may hide a wrong answer that the kata's small cases show at once. */
async function mistakesOf(trial: Trial): Promise<CaseResult[]> {
  const { kata, context: { signal } } = trial.code;
  const cases = kata.cases
    .filter(({ group, source }) => group !== "hard" && source.kind !== "generated")
    .map((each) => ({ ...each, unlessBonus: true }));
  const report = await judgeCases(trial, { cases, signal, failFast: true });
  return report.cases.filter(({ verdict }) => verdict === "WA" || verdict === "RE").slice(0, 1);
}

function projection({ name, points, startUpMs }: Fit, top: number): number | null {
  const last = points.at(-1);
  const power = name && { "n": 1, "n log n": 1.1, "n^2": 2, "n^3": 3, "2^n": null }[name];
  if (!power || !last || last.size >= top) return null;
  return startUpMs + last.ms * (top / last.size) ** power;
}
