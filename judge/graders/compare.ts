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
  return { ...grader, comparison: usual };
}
