import { judgeCases } from "../../engine/judge_cases.ts";
import { defaultJobs } from "../../engine/limits.ts";
import { decidingCase } from "../../engine/result.ts";
import type { Trial } from "../../engine/trial.ts";
import { UserError } from "../../support/errors.ts";
import { textCase } from "../generated_inputs.ts";
import type { RandomCase, RandomCases } from "./random_cases.ts";
import type { Failure } from "./shrink_failure.ts";
import { smallerRecipes, type StressRecipe } from "./stress_recipes.ts";

/** Batches grow with the search, since processors idle at the end of each. */
const [FIRST_BATCH, LARGEST_BATCH] = [8, 128];
/** An input of a larger size ends its batch, so that few of them are in memory at once. */
const BATCHED_SIZE = 1000;
const SMALLER_TRIES = 400;
/** Fewer different inputs than this are few. They are told apart by their start. */
const [FEW_INPUTS, COMPARED_BYTES] = [100, 4096];

export type RandomFailure = Failure & RandomCase;

/** Judges random cases, a batch at a time. */
export class Search {
  /** The cases that have passed. */
  passed = 0;
  largestSize = 0;
  readonly #inputs = new Set<string>();
  readonly #trial: Trial;
  readonly #cases: RandomCases;
  readonly #jobs: number;

  constructor(trial: Trial, { cases, jobs }: { cases: RandomCases; jobs?: number }) {
    this.#trial = trial;
    this.#cases = cases;
    this.#jobs = jobs ?? defaultJobs(trial.limits.memoryMb);
  }

  /** How many different inputs have passed, if the generator mostly repeats itself. */
  get fewInputs(): number | undefined {
    const { size } = this.#inputs;
    return size < Math.min(FEW_INPUTS, this.passed / 2) ? size : undefined;
  }

  /** The first failure in the next batch of `recipes`, if there is one. */
  async next(
    recipes: Iterator<StressRecipe, never>,
    signal: AbortSignal,
  ): Promise<RandomFailure | undefined> {
    const length = Math.min(Math.max(FIRST_BATCH, this.passed >> 3), LARGEST_BATCH);
    const { made, fault } = await this.#make(batchOf(recipes, length), { signal });
    const { passed, failure } = await this.#judge(made, signal);
    this.passed += passed.length;
    this.largestSize = Math.max(this.largestSize, ...passed.map(({ recipe }) => recipe.size));
    for (const { input } of passed) {
      if (this.#inputs.size < FEW_INPUTS) this.#inputs.add(input.slice(0, COMPARED_BYTES));
    }
    if (fault && !failure && !signal.aborted) throw fault;
    return failure;
  }

  /** The shortest failure among further inputs, of at most its size. */
  async smallest(
    found: RandomFailure,
    { signal, onStep }: { signal: AbortSignal; onStep(bytes: number): void },
  ): Promise<RandomFailure> {
    let best = found;
    for (let tried = 0; tried < SMALLER_TRIES && !signal.aborted; tried += FIRST_BATCH) {
      onStep(best.input.length);
      const sizes = { least: this.#cases.sizes.least, top: best.recipe.size };
      const recipes = smallerRecipes({ seed: found.recipe.seed + tried, ...sizes });
      // A fault of the other files must not lose what has been found.
      const { made } = await this.#make(batchOf(recipes, FIRST_BATCH), {
        signal,
        bytes: best.input.length,
      });
      made.sort((a, b) => a.input.length - b.input.length);
      const judged = await this.#judge(made, signal).catch((error) => {
        if (!(error instanceof UserError)) throw error;
      });
      best = judged?.failure ?? best;
    }
    return best;
  }

  /** The cases, in order, as far as the first that could not be made. */
  async #make(
    batch: StressRecipe[],
    options: { signal: AbortSignal; bytes?: number },
  ): Promise<{ made: RandomCase[]; fault?: unknown }> {
    const made: (RandomCase | undefined)[] = [];
    const faults: unknown[] = [];
    const queue = batch.entries();
    const work = async (): Promise<void> => {
      for (const [at, recipe] of queue) {
        if (faults.length > 0 || options.signal.aborted) return;
        made[at] = await this.#cases.make(recipe, options)
          .catch((error) => void (faults[at] = error));
      }
    };
    // These runs are not timed, so one can use a processor while the judge attends to another.
    await Promise.all(Array.from({ length: 2 * this.#jobs }, work));
    const faultAt = faults.findIndex(Boolean);
    const sound = faultAt < 0 ? made : made.slice(0, faultAt);
    return { made: sound.filter((each) => each !== undefined), fault: faults[faultAt] };
  }

  async #judge(
    made: RandomCase[],
    signal: AbortSignal,
  ): Promise<{ passed: RandomCase[]; failure?: RandomFailure }> {
    if (made.length === 0) return { passed: [] };
    const report = await judgeCases(this.#trial, {
      cases: made.map(({ input, expected }, at) =>
        textCase(`stress/${this.passed + at + 1}`, { input, expected })
      ),
      jobs: this.#jobs,
      signal,
      failFast: true,
      oneOfMany: true,
    });
    const failed = decidingCase(report.cases);
    const failedAt = failed ? report.cases.indexOf(failed) : made.length;
    const passed = made.filter((_, at) => at < failedAt && report.cases[at].verdict === "AC");
    if (!failed || !await this.#cases.isValid(made[failedAt])) return { passed };
    if (failed.verdict === "JE") throw new UserError(failed.reason!);
    return { passed, failure: { ...made[failedAt], report: { ...report, cases: [failed] } } };
  }
}

function batchOf(recipes: Iterator<StressRecipe, never>, length: number): StressRecipe[] {
  const batch = [recipes.next().value];
  while (batch.length < length && batch.at(-1)!.size <= BATCHED_SIZE) {
    batch.push(recipes.next().value);
  }
  return batch;
}
