import { answered } from "../../coach/generated_inputs.ts";
import type { KataCode } from "../../engine/kata_code.ts";
import { type CaseResult, decidingCase, type Report } from "../../engine/result.ts";
import { type Case, hasGenerator } from "../../kata/kata.ts";
import { UserError } from "../../support/errors.ts";
import { type Generated, sizeLadder, textCase } from "../checks/generator.ts";
import { judgeFile } from "../subject.ts";
import { ReferenceCopy } from "./reference_copy.ts";
import { type Batch, runBatch } from "./run_batch.ts";

/** How many inputs are drawn for a function, and for a program, which needs a process for each. */
const DRAWS = { batched: 600, plain: 60 };
const LARGEST_INPUT = 8 * 1024;
/** A checker may accept many outputs that differ from the reference's. */
const MOST_SUSPECTS = 40;

export interface Exposure {
  generated: Generated;
  result: CaseResult;
}

interface SearchOptions extends Pick<Report, "mode"> {
  sources: string[];
  group: "secret" | "hard";
}

/** Generated inputs, shortest first, among which to look for one that a mutant fails. */
export class Search {
  readonly inputs: Generated[];
  readonly #code: KataCode;
  /** The reference's outputs, if it can be run in a batch. */
  readonly #batch: Batch | undefined;
  readonly #cases = new Map<Generated, Promise<Case>>();

  static async open(code: KataCode, { sources, group, mode }: SearchOptions): Promise<Search> {
    if (mode === "function") {
      const inputs = await draw(code, { group, count: DRAWS.batched });
      using copy = new ReferenceCopy(sources);
      const timeMs = 2 * code.kata.timeLimitMs * code.context.timeFactor;
      const batch = await runBatch(copy.file, { code, inputs, timeMs });
      const reached = inputs.slice(0, batch.outputs.length);
      if (reached.length > 0 && !batch.outputs.includes("null")) {
        return new Search(code, { inputs: reached, batch });
      }
    }
    return new Search(code, { inputs: await draw(code, { group, count: DRAWS.plain }) });
  }

  private constructor(code: KataCode, { inputs, batch }: { inputs: Generated[]; batch?: Batch }) {
    this.#code = code;
    this.inputs = inputs;
    this.#batch = batch;
  }

  /** The shortest input that the mutant in `file` fails, under the kata's own limits. */
  async expose(file: string): Promise<Exposure | undefined> {
    const suspects = await this.#suspects(file);
    // Most suspects are guilty, so the first is tried before the others are answered.
    for (const some of [suspects.slice(0, 1), suspects.slice(1)]) {
      const exposure = await this.failureAmong(some, file);
      if (exposure) return exposure;
    }
  }

  async failureAmong(inputs: Generated[], file: string): Promise<Exposure | undefined> {
    if (inputs.length === 0) return undefined;
    const cases: Case[] = [];
    for (const generated of inputs) cases.push(await this.#answered(generated));
    const report = await judgeFile({ code: this.#code, cases, jobs: 1 }, { file, failFast: true });
    const result = decidingCase(report.cases);
    if (result?.verdict === "JE") throw new UserError(result.reason!);
    return result && { result, generated: inputs[report.cases.indexOf(result)] };
  }

  async #suspects(file: string): Promise<Generated[]> {
    const reference = this.#batch;
    if (!reference) return this.inputs;
    const timeMs = 3 * reference.cpuMs + 300;
    const { outputs } = await runBatch(file, { code: this.#code, inputs: this.inputs, timeMs });
    const differing = this.inputs.slice(0, outputs.length + 1)
      .filter((_, index) => outputs[index] !== reference.outputs[index]);
    const stride = Math.ceil(differing.length / MOST_SUSPECTS);
    return differing.filter((_, index) => index % stride === 0);
  }

  #answered(generated: Generated): Promise<Case> {
    return this.#cases.getOrInsertComputed(generated, async () => {
      const texts = await answered(generated.input, this.#code);
      return { ...textCase(generated), source: { kind: "text", ...texts } };
    });
  }
}

/** Mostly tiny inputs, where edge cases are common, and then larger ones while they stay short. */
async function draw(
  code: KataCode,
  { group, count }: { group: "secret" | "hard"; count: number },
): Promise<Generated[]> {
  const { sizes, cases } = code.kata;
  if (!hasGenerator(code.kata)) return [];
  const named = cases.flatMap(({ source }) =>
    source.kind === "generated" ? source.recipe.shape ?? [] : []
  );
  const shapes = [...new Set(["worst", ...named])];
  const ladder = [
    ...sizeLadder(count * 0.9, Math.min(sizes.brute, 60)),
    ...sizeLadder(count * 0.1, sizes[group] ?? sizes.secret),
  ].sort((a, b) => a - b);
  const drawn = new Map<string, Generated>();
  for (const [index, size] of ladder.entries()) {
    const shape = index % 5 === 4 ? shapes[Math.floor(index / 5) % shapes.length] : "random";
    const request = { seed: 1000 + index, size, group, shape };
    const input = await code.generate(request);
    if (input.length > LARGEST_INPUT && drawn.size > 0) break;
    if (drawn.has(input) || await code.validate({ input, group })) continue;
    drawn.set(input, { ...request, input });
  }
  return [...drawn.values()].sort((a, b) => a.input.length - b.input.length);
}
