import { judgeCases } from "../../engine/judge_cases.ts";
import type { Report } from "../../engine/result.ts";
import { Trial } from "../../engine/trial.ts";
import { hasValidator, type Kata } from "../../kata/kata.ts";
import { readCase, writeCase } from "../../signature/text_form.ts";
import { KataError } from "../../support/errors.ts";
import { type Answered, answered, textCase } from "../generated_inputs.ts";
import { shrink } from "../shrink/shrink.ts";

/** A time-out on a longer input is slowness, which shrinking could only turn into a near miss. */
const HANG_BYTES = 4096;
/** A hang is shrunk under this share of the time limit, and then proven under all of it. */
const HANG_SHARE = 1 / 10;

export interface Failure extends Answered {
  /** Of this one case. */
  report: Report;
}

interface Options {
  trial: Trial;
  group: string;
  signal: AbortSignal;
  onStep(bytes: number): void;
}

/** Why a failure cannot be shrunk, if it cannot. */
export function whyNotShrunk({ input, report }: Failure, kata: Kata): string | undefined {
  if (!hasValidator(kata)) return "no validator says whether a smaller input is still valid";
  if (report.verdict === "TLE" && input.length > HANG_BYTES) {
    return "a time-out on a large input would only become a near miss";
  }
}

/** The simplest valid input that gets the same verdict. */
export async function shrunk(found: Failure, options: Options): Promise<Failure> {
  const { trial } = options;
  const { code, candidate, limits } = trial;
  if (whyNotShrunk(found, code.kata)) return found;
  if (found.report.verdict !== "TLE") return await search(found, options);
  const timeLimitMs = Math.ceil(limits.timeMs * HANG_SHARE);
  await using impatient = await Trial.open(code, { ...candidate, timeLimitMs });
  const small = await search(found, { ...options, trial: impatient });
  if (small === found) return found;
  const report = await judgeCases(trial, { cases: [textCase("stress/shrunk", small)] });
  return report.verdict === "TLE" ? { ...small, report } : found;
}

async function search(found: Failure, { trial, group, signal, onStep }: Options): Promise<Failure> {
  const { code } = trial;
  const { signature, contract } = code.kata;
  let best: Answered = found;
  const stillFails = async (input: string): Promise<boolean> => {
    try {
      if (await code.validate({ input, group })) return false;
      const texts = await answered(input, code, { signal });
      const testCase = textCase("stress/shrunk", texts);
      const { result } = await trial.judgeCase(testCase, { signal, oneOfMany: true });
      if (result.verdict !== found.report.verdict) return false;
      best = texts;
      onStep(input.length);
      return true;
    } catch (error) {
      // Neither Ctrl-C nor a kata that trips over an odd input may lose what has been found.
      if (error instanceof KataError || code.context.signal.aborted) return false;
      throw error;
    }
  };
  onStep(found.input.length);
  const { form } = trial.plan;
  if (form?.isCustomary && form.contract.kind === "design") {
    // Its calls are easier to see in the contract's own text than in the kata's.
    await shrink(writeCase(await form.readCase(found.input), form.contract), {
      contract: form.contract,
      stillFails: async (text) =>
        await stillFails(await form.writeCase(readCase(text, form.contract))),
      signal,
    });
  } else {
    await shrink(found.input, {
      signature,
      contract: signature ? undefined : contract,
      stillFails,
      signal,
    });
  }
  if (best === found) return found;
  // The steps may have run in a shared process. Ctrl-C must not cost their result its proof.
  const testCase = textCase("stress/shrunk", best);
  const { result } = await trial.judgeCase(testCase, { signal: new AbortController().signal });
  if (result.verdict !== found.report.verdict) return found;
  return { ...best, report: { ...found.report, cases: [result] } };
}
