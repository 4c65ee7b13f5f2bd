import type { Comparison } from "../check/comparison.ts";
import type { CheckArgs } from "../library/hooks.ts";
import { type Contract, namedValues } from "../signature/contract.ts";
import { Misfit } from "../signature/fit.ts";
import { readCase, readResult } from "../signature/text_form.ts";
import type { Value } from "../signature/value.ts";
import { valueDifference } from "../signature/value_difference.ts";
import { UserError } from "../support/errors.ts";
import { decode } from "../support/text.ts";
import { ACCEPTED, type Grader, outputGrader, refused, textOf } from "./grader.ts";
import { askChecker } from "./hook.ts";

/** For a version 2 signature: outputs are read as values, and compared or checked as such. */
export function valuesGrader(
  contract: Contract,
  { comparison, check }: { comparison: Comparison; check?: string },
): Grader {
  const { anyOrder, kind } = contract;
  const grader = outputGrader(async (texts, code) => {
    const [input, expected, actual] = [
      decode(texts.input),
      textOf(texts.expected!),
      textOf(texts.actual),
    ];
    const values = check || kind === "design" ? readCase(input, contract) : [];
    const read = (text: string): Value | Misfit => {
      try {
        return readResult(text, { contract, values });
      } catch (error) {
        if (error instanceof Misfit) return error;
        throw error;
      }
    };
    const [answer, result] = [read(expected), read(actual)];
    if (answer instanceof Misfit) {
      throw new UserError(
        `The case's answer does not fit the signature: ${answer.message}. Correct it.`,
      );
    }
    if (result instanceof Misfit) return refused({ reason: result.message });
    if (check) {
      const args: CheckArgs = {
        input,
        expected,
        actual,
        values: namedValues(values, contract),
        answer,
        result,
      };
      return await askChecker(check, { args, code });
    }
    const { reason } =
      valueDifference([answer, result], { tolerance: comparison.tolerance, anyOrder }) ?? {};
    // A design's replies are counted as people count its calls.
    const placed = kind === "design"
      ? reason?.replace(/^at \[(\d+)\]/, (_, at) => `call ${Number(at) + 1}`)
      : reason;
    return placed ? refused({ reason: placed }) : ACCEPTED;
  });
  if (check) return grader;
  const within = (tolerance: number): Grader =>
    valuesGrader(contract, { comparison: { ...comparison, tolerance } });
  return { ...grader, comparison: anyOrder ? undefined : comparison, within };
}
