import { slice } from "../check/content.ts";
import { badEnding } from "../process/bad_ending.ts";
import { KataError } from "../support/errors.ts";
import { decode } from "../support/text.ts";
import { ACCEPTED, afterRun, type Grader, refused, textOf } from "./grader.ts";

/** For a kata's `score.ts`. */
export function scoredGrader(file: string): Grader {
  const scorer: Grader["scorer"] = async (args, code) => {
    // An answer that was finished before Ctrl-C still has to be scored and kept.
    const call = { name: "score", args, seconds: 30, mustFinish: true };
    const { value, rejection } = await code.call(file, call);
    if (rejection) return rejection;
    if (typeof value === "number") return value;
    throw new KataError(file, "score must return a finite number.");
  };
  const assess: Grader["assess"] = async ({ input, actual }, code) => {
    const score = await scorer({ input: decode(input), answer: textOf(actual) }, code);
    return typeof score === "number" ? { ...ACCEPTED, score } : { ...refused(score), score: 0 };
  };
  // Minutes of solving are not thrown away for being late, or for Ctrl-C after the last line.
  const judge: Grader["judge"] = (turn) =>
    afterRun(turn, async (run) => {
      const { input, code, limits, onAnswer } = turn;
      const ending = badEnding(run, turn);
      const mayCount = !ending || (["TLE", "SKIP"].includes(ending.verdict) && run.output.size > 0);
      const scored = mayCount ? await assess({ input, actual: run.output }, code) : undefined;
      if (scored?.verdict !== "AC") {
        if (!ending) return scored!;
        return { ...ending, score: ending.verdict === "SKIP" ? null : 0, line: null };
      }
      const late = run.wallMs > limits.timeMs;
      await onAnswer?.({ input, answer: slice(run.output), score: scored.score!, late });
      return { ...scored, ...ending, late };
    });
  return { kind: "scored", answers: "unused", scorer, assess, judge };
}
