import type { Difference } from "../check/comparison.ts";
import { type Content, slice } from "../check/content.ts";
import { firstDifference } from "../check/first_difference.ts";
import type { Case } from "../kata/kata.ts";
import { decode, normalise } from "../support/text.ts";
import { type KataCode, type Refusal, withLine } from "../engine/kata_code.ts";
import type * as Kattis from "./kattis.ts";
import type * as Testlib from "./testlib.ts";
import type { CaseResult } from "../engine/result.ts";
import type * as Rows from "./rows_difference.ts";

export interface Texts {
  input: Uint8Array;
  /** Absent in a scored kata. */
  expected?: Content;
  actual: Content;
  /** Whether `actual` is a function's result, with a line for each item of a list. */
  hasRows?: boolean;
  /** In a package, it says how it is judged. */
  testCase?: Case;
}

export interface Assessment
  extends Pick<CaseResult, "verdict" | "score" | "line" | "reason" | "credit"> {
  difference?: Difference;
}

export const ACCEPTED: Assessment = { verdict: "AC", score: null, line: null, reason: null };

/** Judges an output by the kata's scorer, its checker, or its way of comparing. */
export async function assess(texts: Texts, code: KataCode): Promise<Assessment> {
  const { input, expected, actual, testCase } = texts;
  if (!expected) {
    const scored = await code.score({ input: decode(input), answer: textOf(actual) });
    return typeof scored === "number"
      ? { ...ACCEPTED, score: scored }
      : { ...refused(scored), score: 0 };
  }
  // The names are computed, so that ordinary katas do not load these.
  if (code.kata.checker) {
    const testlib: typeof Testlib = await import(import.meta.resolve("./testlib.ts"));
    return await testlib.runChecker(texts, code);
  }
  if (code.kata.validator) {
    const kattis: typeof Kattis = await import(import.meta.resolve("./kattis.ts"));
    return await kattis.validateOutput(texts, code);
  }
  if (code.kata.files.check) {
    const args = { input: decode(input), expected: textOf(expected), actual: textOf(actual) };
    const refusal = await code.check(args);
    return refusal ? refused(refusal) : ACCEPTED;
  }
  const comparison = testCase?.compare ?? code.kata.compare;
  let difference = firstDifference(expected, actual, comparison);
  if (!difference && texts.hasRows && comparison.mode !== "unordered") {
    const { rowsDifference }: typeof Rows = await import(
      import.meta.resolve("./rows_difference.ts")
    );
    difference = await rowsDifference({ input, expected, actual }, code);
  }
  if (!difference) return ACCEPTED;
  const { reason, actual: { line } } = difference;
  return { verdict: "WA", score: null, line, reason, difference };
}

export function textOf(content: Content): string {
  return decode(normalise(slice(content)));
}

export function refused(refusal: Refusal): Assessment {
  const reason = withLine(refusal).slice(0, 1000);
  return { verdict: "WA", score: null, line: refusal.line ?? null, reason };
}
