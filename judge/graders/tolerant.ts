import { compareGrader } from "./compare.ts";
import { type Grader, outputGrader } from "./grader.ts";

/** For `--tolerance`. A checker cannot be told of one, so it gets what is not near the answer. */
export function tolerantGrader(grader: Grader, tolerance: number): Grader {
  const near = compareGrader({ mode: "tokens", ignoreCase: false, tolerance });
  const tolerant = grader.within?.(tolerance) ?? outputGrader(async (texts, code) => {
    const assessment = await near.assess!({ ...texts, rules: undefined }, code);
    return assessment.verdict === "AC" ? assessment : await grader.assess!(texts, code);
  });
  return { ...tolerant, kind: grader.kind, isUsers: true };
}
