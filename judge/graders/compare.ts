import type { Comparison } from "../check/comparison.ts";
import { firstDifference } from "../check/first_difference.ts";
import { ACCEPTED, type Grader, outputGrader } from "./grader.ts";
import type * as Rows from "./rows_difference.ts";

export function compareGrader(usual: Comparison): Grader {
  const grader = outputGrader(async ({ input, expected, actual, hasRows, rules }, code) => {
    const comparison = rules?.compare ?? usual;
    let difference = firstDifference(expected!, actual, comparison);
    if (!difference && hasRows && comparison.mode !== "unordered") {
      const { rowsDifference }: typeof Rows = await import(
        import.meta.resolve("./rows_difference.ts")
      );
      difference = await rowsDifference({ input, expected: expected!, actual }, code);
    }
    if (!difference) return ACCEPTED;
    const { reason, actual: { line } } = difference;
    return { verdict: "WA", score: null, line, reason, difference };
  });
  const within = (tolerance: number): Grader => {
    const loosened = (comparison: Comparison): Comparison => ({
      ...comparison,
      mode: comparison.mode === "exact" ? "lines" : comparison.mode,
      tolerance,
      kattis: comparison.kattis && { sameSpacing: comparison.kattis.sameSpacing },
    });
    const assess: Grader["assess"] = (texts, code) =>
      compareGrader(loosened(texts.rules?.compare ?? usual))
        .assess!({ ...texts, rules: undefined }, code);
    return { ...outputGrader(assess), comparison: loosened(usual) };
  };
  return { ...grader, comparison: usual, within };
}
