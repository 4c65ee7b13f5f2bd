import { judgeCases } from "../../engine/judge_cases.ts";
import { type CaseResult, decidingCase, type Report, tally } from "../../engine/result.ts";
import type { Trial } from "../../engine/trial.ts";
import { KataError } from "../../support/errors.ts";
import { isBonusCase } from "../../workspace/bonus_cases.ts";
import { saveOwnCase } from "../../workspace/save_own_case.ts";
import { diagnose } from "../diagnose/diagnose.ts";
import {
  answered,
  type CoachOptions,
  requireValidGenerated,
  textCase,
  tierOf,
} from "../generated_inputs.ts";
import { type Failure, shrunk } from "./shrink_failure.ts";
import { stressRecipes } from "./stress_recipes.ts";

const STRESS_BUDGET_MS = 10_000;
const BATCH = 8;

export interface StressProgress {
  phase: "searching" | "shrinking";
  /** Random cases that have passed. */
  tried: number;
  /** The generator's size while searching, and the input's bytes while shrinking. */
  size: number;
}

/** The budget is for the search. Shrinking may take as long again, or the default if that is longer. */
interface StressOptions extends CoachOptions<StressProgress> {
  jobs?: number;
  /** Ends the search early. A failure that was found by then is kept. */
  signal?: AbortSignal;
}

export interface Counterexample {
  input: string;
  expected: string;
  /** `null` if it is very large. */
  actual: string | null;
  /** The length of the input before shrinking. */
  foundBytes: number;
  /** The user's own case that now holds it, and that case's input file. */
  name: string;
  file: string;
  /** Whether that case is in the bonus tier, and so waits for `--hard`. */
  hard: boolean;
}

export interface Stress {
  /** Its one case is the counterexample, if there is one. `passed` counts the random cases. */
  report: Report;
  seed: number;
  largestSize: number;
  /** The largest size that the kata allows. */
  topSize: number;
  counterexample: Counterexample | null;
}

/** Looks for an input on which the attempt fails, shrinks it, and saves it as an own case. */
export async function stress(trial: Trial, options: StressOptions = {}): Promise<Stress> {
  const { code } = trial;
  const { seed = Math.floor(Math.random() * 1e6), budgetMs = STRESS_BUDGET_MS, jobs } = options;
  const { group, top } = tierOf(code.kata, { ...options, form: trial.plan.form });
  const signal = AbortSignal.any([code.context.signal, ...options.signal ? [options.signal] : []]);
  const recipes = stressRecipes({ seed, top });
  const blank = await judgeCases(trial, { cases: [] });
  const deadline = performance.now() + budgetMs;
  let tried = 0;
  let largestSize = 0;
  let found: Failure | undefined;
  let foundSize = 0;

  // A case that has begun may end, or an attempt that hangs would outlast a short budget and pass.
  while (blank.verdict !== "CE" && !found && !signal.aborted) {
    const batch = [recipes.next().value];
    while (batch.length < BATCH && batch.at(-1)!.size <= 1000) batch.push(recipes.next().value);
    const inputs: string[] = [];
    try {
      for (const recipe of batch) inputs.push(await code.generate({ ...recipe, group }));
    } catch (error) {
      if (signal.aborted) break;
      throw error;
    }
    const cases = inputs.map((input, at) => textCase(`stress/${tried + at + 1}`, { input }));
    const report = await judgeCases(trial, {
      cases,
      jobs,
      signal,
      failFast: true,
      oneOfMany: true,
    });
    const failed = decidingCase(report.cases);
    const failedAt = failed ? report.cases.indexOf(failed) : BATCH;
    for (const [at, { verdict }] of report.cases.slice(0, failedAt).entries()) {
      if (verdict !== "AC") continue;
      tried++;
      largestSize = Math.max(largestSize, batch[at].size);
    }
    options.onProgress?.({ phase: "searching", tried, size: largestSize });
    if (failed) {
      await requireValidGenerated(inputs[failedAt], { code, group });
      if (failed.verdict === "JE") throw new KataError(code.kata.folder, failed.reason!);
      foundSize = batch[failedAt].size;
      found = { ...await answered(inputs[failedAt], code), report: { ...report, cases: [failed] } };
    } else if (performance.now() > deadline) break;
  }

  const summary = { seed, largestSize, topSize: top };
  if (!found) {
    const verdict = blank.verdict === "CE" ? "CE" : signal.aborted ? "SKIP" : "AC";
    const report = { ...blank, verdict, passed: tried, total: tried } as const;
    return { ...summary, report, counterexample: null };
  }
  const { input, expected, report } = await shrunk(found, {
    trial,
    group,
    signal: AbortSignal.any([signal, AbortSignal.timeout(Math.max(budgetMs, STRESS_BUDGET_MS))]),
    onStep: (size) => options.onProgress?.({ phase: "shrinking", tried, size }),
  });
  const isBonus = group === "hard" && await isBonusCase(textCase("own/found", { input }), code);
  // Where no validator tells the tiers apart, only the case's folder can.
  const isOutsize = input === found.input && foundSize > code.kata.sizes.secret;
  const saved = {
    ...saveOwnCase({ input, expected, hard: isOutsize && !isBonus }, code),
    hard: isBonus || isOutsize,
  };
  const result: CaseResult = { ...report.cases[0], name: saved.name, group: "own" };
  report.diagnosis = await diagnose({ ...report, cases: [result] }, { trial });
  const actual = result.evidence?.texts.actual ?? null;
  return {
    ...summary,
    report: { ...report, ...tally([result]), passed: tried, total: tried + 1, cases: [result] },
    counterexample: { input, expected, actual, foundBytes: found.input.length, ...saved },
  };
}
