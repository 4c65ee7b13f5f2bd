import type { Difference } from "../check/comparison.ts";
import { type Content, slice } from "../check/content.ts";
import { firstDifference } from "../check/first_difference.ts";
import { decode, normalise } from "../support/text.ts";
import { type KataCode, type Refusal, withLine } from "./kata_code.ts";
import type { CaseResult } from "./result.ts";

export interface Texts {
  input: Uint8Array;
  /** Absent in a scored kata. */
  expected?: Content;
  actual: Content;
}

export interface Assessment extends Pick<CaseResult, "verdict" | "score" | "line" | "reason"> {
  difference?: Difference;
}

const ACCEPTED: Assessment = { verdict: "AC", score: null, line: null, reason: null };

/** Judges an output by the kata's scorer, its checker, or its way of comparing. */
export async function assess(
  { input, expected, actual }: Texts,
  code: KataCode,
): Promise<Assessment> {
  if (!expected) {
    const scored = await code.score({ input: decode(input), answer: textOf(actual) });
    return typeof scored === "number"
      ? { ...ACCEPTED, score: scored }
      : { ...refused(scored), score: 0 };
  }
  if (code.kata.files.check) {
    const texts = { input: decode(input), expected: textOf(expected), actual: textOf(actual) };
    const refusal = await code.check(texts);
    return refusal ? refused(refusal) : ACCEPTED;
  }
  const difference = firstDifference(expected, actual, code.kata.compare);
  if (!difference) return ACCEPTED;
  const { reason, actual: { line } } = difference;
  return { verdict: "WA", score: null, line, reason, difference };
}

export function textOf(content: Content): string {
  return decode(normalise(slice(content)));
}

function refused(refusal: Refusal): Assessment {
  const reason = withLine(refusal).slice(0, 1000);
  return { verdict: "WA", score: null, line: refusal.line ?? null, reason };
}
