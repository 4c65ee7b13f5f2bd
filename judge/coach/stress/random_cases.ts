import type { KataCode } from "../../engine/kata_code.ts";
import { withLine } from "../../languages/hook_protocol.ts";
import { KataError } from "../../support/errors.ts";
import { withCommas } from "../../support/text.ts";
import { type Answered, answered, requireValidGenerated } from "../generated_inputs.ts";
import { type Sizes, type StressRecipe, TINY_SIZE } from "./stress_recipes.ts";
import { isSupplied } from "./supplied_files.ts";

/** A brute force is given this long on a larger input, plus a few times what it needs on tiny ones. */
const PATIENCE_MS = 400;
const PATIENCE_TIMES = 4;

export interface RandomCase extends Answered {
  recipe: StressRecipe;
}

/**
 * Makes inputs and their answers. Supplied files come with no limits, so it finds out how large a
 * size they can take, and keeps below that.
 */
export class RandomCases {
  readonly sizes: Sizes;
  /** Why the largest size was lowered, if it was. */
  lowered: string | undefined;
  readonly #code: KataCode;
  readonly #group: string;
  #tinyMs = 0;

  constructor(code: KataCode, { group, sizes }: { group: string; sizes: Sizes }) {
    this.#code = code;
    this.#group = group;
    this.sizes = { ...sizes };
  }

  /** Nothing, if the size turns out too large, or the input has `bytes` or more. */
  async make(
    wanted: StressRecipe,
    { bytes = Infinity, signal }: { bytes?: number; signal: AbortSignal },
  ): Promise<RandomCase | undefined> {
    const { least, top } = this.sizes;
    const size = wanted.size > top ? least + wanted.seed % (top - least + 1) : wanted.size;
    const recipe = { ...wanted, size };
    const input = await this.generate(recipe);
    if (input.length >= bytes) return undefined;
    const patience = this.#mayBeTooLarge(recipe) && isSupplied(this.#code.kata, "solution")
      ? AbortSignal.timeout(Math.ceil(PATIENCE_MS + PATIENCE_TIMES * this.#tinyMs))
      : undefined;
    const began = performance.now();
    try {
      const stop = patience ? AbortSignal.any([signal, patience]) : signal;
      const made = await answered(input, this.#code, { signal: stop });
      const spentMs = performance.now() - began;
      if (!patience) this.#tinyMs += (spentMs - this.#tinyMs) / 4;
      return { ...made, recipe };
    } catch (error) {
      if (!(error instanceof KataError) || signal.aborted) throw error;
      if (patience?.aborted) return this.#lower(size, "the brute force was slow");
      if (!await this.isValid({ input, recipe })) return undefined;
      throw this.#blamed(error, { recipe, input });
    }
  }

  async generate(recipe: StressRecipe): Promise<string> {
    try {
      return await this.#code.generate({ ...recipe, group: this.#group });
    } catch (error) {
      throw error instanceof KataError ? this.#blamed(error, { recipe }) : error;
    }
  }

  /** An invalid input is the generator's fault, unless it was asked for more than the problem allows. */
  async isValid({ input, recipe }: Omit<RandomCase, "expected">): Promise<boolean> {
    const [code, group] = [this.#code, this.#group];
    const isLarge = this.#mayBeTooLarge(recipe) && isSupplied(code.kata, "generate");
    const refusal = isLarge && await code.validate({ input, group });
    if (refusal) this.#lower(recipe.size, `the validator refused an input (${withLine(refusal)})`);
    else if (!isLarge) {
      await requireValidGenerated(input, { code, group }).catch((error) => {
        throw error instanceof KataError ? this.#blamed(error, { recipe, input }) : error;
      });
    }
    return !refusal;
  }

  #mayBeTooLarge({ size }: StressRecipe): boolean {
    return size > Math.max(TINY_SIZE, this.sizes.least);
  }

  #lower(size: number, why: string): undefined {
    const top = Math.max(TINY_SIZE, this.sizes.least, Math.floor(size * 0.7));
    if (top >= this.sizes.top) return;
    this.sizes.top = top;
    this.lowered = `At size ${withCommas(size)} ${why}, so later sizes stayed within ${
      withCommas(top)
    }.`;
  }

  /** Says whose fault it is, and how to see it again. */
  #blamed(
    error: KataError,
    { recipe, input }: { recipe: StressRecipe; input?: string },
  ): KataError {
    const { files, supplied } = this.#code.kata;
    if (!supplied) return error;
    const { seed, size } = recipe;
    const culprit = error.file === files.generate
      ? input === undefined ? "generator" : "generator's or the validator"
      : error.file === files.validate
      ? "validator"
      : supplied.includes(error.file)
      ? "brute force"
      : "reference";
    const lines = [
      error.problem,
      `This is the ${culprit}'s fault, not your attempt's, with seed ${seed} and size ${size}.`,
      ...input !== undefined && input.length <= 400 ? ["The input:", input.trimEnd()] : [],
    ];
    if (this.#mayBeTooLarge(recipe)) lines.push("If that size is too large, add --max-size N.");
    else if (culprit === "generator") lines.push("If that size is too small, add --min-size N.");
    return new KataError(error.file, lines.join("\n"));
  }
}
