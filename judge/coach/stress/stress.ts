import { judgeCases } from "../../engine/judge_cases.ts";
import { type CaseResult, type Report, tally } from "../../engine/result.ts";
import type { Trial } from "../../engine/trial.ts";
import { hasValidator, type Kata } from "../../kata/kata.ts";
import { DEFAULT_SIZES } from "../../kata/settings.ts";
import { UserError } from "../../support/errors.ts";
import { isBonusCase } from "../../workspace/bonus_cases.ts";
import { saveOwnCase } from "../../workspace/save_own_case.ts";
import { diagnose } from "../diagnose/diagnose.ts";
import { type CoachOptions, textCase, tierOf } from "../generated_inputs.ts";
import { generatorHabits, type Habits } from "./generator_habits.ts";
import { RandomCases } from "./random_cases.ts";
import { type RandomFailure, Search } from "./search.ts";
import { shrunk, whyNotShrunk } from "./shrink_failure.ts";
import { type Sizes, stressRecipes } from "./stress_recipes.ts";
import { buildSupplied, isSupplied } from "./supplied_files.ts";

const STRESS_BUDGET_MS = 10_000;
/** Where a failure cannot be shrunk, how long a smaller one is looked for. */
const SMALLER_MS = 3000;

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
  minSize?: number;
  maxSize?: number;
  /** Ends the search early. A failure that was found by then is kept. */
  signal?: AbortSignal;
  /** Is called just before a failure is saved, and may throw to prevent that. */
  beforeSaving?(): void;
}

export interface Counterexample {
  input: string;
  expected: string;
  /** `null` if it is very large. */
  actual: string | null;
  /** The length of the input before shrinking. */
  foundBytes: number;
  /** What the generator was given for that input. */
  generated: { seed: number; size: number };
  /** Why it could not be shrunk, if so. */
  notShrunk: string | null;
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
  /** Why the search kept to smaller ones, if it had to. */
  lowered?: string;
  /** How many different inputs passed, if they were few. */
  fewInputs?: number;
  /** Of a supplied generator. */
  habits: Habits | null;
  counterexample: Counterexample | null;
}

/** Looks for an input on which the attempt fails, shrinks it, and saves it as an own case. */
export async function stress(trial: Trial, options: StressOptions = {}): Promise<Stress> {
  const { code } = trial;
  const { kata, context } = code;
  const { seed = Math.floor(Math.random() * 1e6), budgetMs = STRESS_BUDGET_MS, jobs } = options;
  const { group, top } = tierOf(kata, { ...options, form: trial.plan.form });
  const signal = AbortSignal.any([context.signal, ...options.signal ? [options.signal] : []]);
  const sizes = sizesFor(kata, { ...options, top });
  const recipes = stressRecipes({ seed, ...sizes });
  const cases = new RandomCases(code, { group, sizes });
  const search = new Search(trial, { cases, jobs });
  const blank = await judgeCases(trial, { cases: [] });
  const isBuilt = blank.verdict !== "CE";
  if (isBuilt) await buildSupplied(code);
  const habits = isBuilt && isSupplied(kata, "generate")
    ? await generatorHabits(cases, { code, group, seed })
    : null;
  const deadline = performance.now() + budgetMs;
  let found: RandomFailure | undefined;

  // A case that has begun may end, or an attempt that hangs would outlast a short budget and pass.
  while (isBuilt && !found && !signal.aborted) {
    found = await search.next(recipes, signal);
    options.onProgress?.({ phase: "searching", tried: search.passed, size: search.largestSize });
    if (performance.now() > deadline) break;
  }

  const { passed, largestSize, fewInputs } = search;
  const summary = {
    seed,
    largestSize,
    topSize: sizes.top,
    habits,
    fewInputs,
    lowered: cases.lowered,
  };
  const warningsWith = (more: string[]): string[] | undefined => {
    const all = [...blank.warnings ?? [], ...habits?.warnings ?? [], ...more];
    return all.length > 0 ? all : blank.warnings;
  };
  if (!found) {
    const verdict = !isBuilt ? "CE" : signal.aborted ? "SKIP" : "AC";
    const report = {
      ...blank,
      verdict,
      passed,
      total: passed,
      warnings: warningsWith([]),
    } as const;
    return { ...summary, report, counterexample: null };
  }
  const within = (ms: number) => ({
    signal: AbortSignal.any([signal, AbortSignal.timeout(ms)]),
    onStep: (size: number) => options.onProgress?.({ phase: "shrinking", tried: passed, size }),
  });
  if (!hasValidator(kata)) found = await search.smallest(found, within(SMALLER_MS));
  const shrinking = within(Math.max(budgetMs, STRESS_BUDGET_MS));
  const { input, expected, report } = await shrunk(found, { trial, group, ...shrinking });
  const isBonus = group === "hard" && await isBonusCase(textCase("own/found", { input }), code);
  // Where no validator tells the tiers apart, only the case's folder can.
  const isOutsize = input === found.input && found.recipe.size > kata.sizes.secret &&
    !isSupplied(kata, "generate");
  report.diagnosis = await diagnose(report, { trial });
  options.beforeSaving?.();
  const folder = kata.isBare ? kata.folder : undefined;
  const saved = saveOwnCase({ input, expected, hard: isOutsize && !isBonus, folder }, code);
  const name = kata.isBare ? saved.name.replace("own/", "") : saved.name;
  const result: CaseResult = { ...report.cases[0], name, group: "own" };
  const isSilent = isSupplied(kata, "solution") && expected.trim() === "";
  const warnings = warningsWith(
    isSilent ? ["The brute force prints nothing for this input. Is that right?"] : [],
  );
  const counts = { ...tally([result]), passed, total: passed + 1 };
  return {
    ...summary,
    report: { ...report, ...counts, cases: [result], warnings },
    counterexample: {
      input,
      expected,
      actual: result.evidence?.texts.actual ?? null,
      foundBytes: found.input.length,
      generated: { seed: found.recipe.seed, size: found.recipe.size },
      notShrunk: whyNotShrunk(found, kata) ?? null,
      name,
      file: saved.file,
      hard: isBonus || isOutsize,
    },
  };
}

/** A kata's own generator is never asked for more than the kata allows. */
function sizesFor(
  kata: Kata,
  { minSize: least = 1, maxSize, top: allowed }: StressOptions & { top: number },
): Sizes {
  const top = isSupplied(kata, "generate")
    ? maxSize ?? Math.max(least, Math.min(allowed, DEFAULT_SIZES.secret))
    : Math.min(maxSize ?? allowed, allowed);
  if (least <= top) return { least, top };
  throw new UserError(`--min-size ${least} is above the largest size, ${top}. Lower it.`);
}
