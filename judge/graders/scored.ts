import { slice } from "../check/content.ts";
import { assess, type Assessment, type Texts } from "./grader.ts";
import type { BadEnding } from "../process/bad_ending.ts";
import type { KataCode } from "../engine/kata_code.ts";

/** A valid answer to a scored kata. */
export interface ScoredAnswer {
  name: string;
  input: Uint8Array;
  answer: Uint8Array;
  score: number;
  late: boolean;
}

export interface ScoredOptions {
  code: KataCode;
  ending: BadEnding | undefined;
  late: boolean;
  onAnswer?: (answer: ScoredAnswer) => Promise<void>;
}

/** Minutes of solving are not thrown away for being late, or for Ctrl-C after the last line. */
export async function assessScored(
  texts: Texts & Required<Pick<Texts, "testCase">>,
  { code, ending, late, onAnswer }: ScoredOptions,
): Promise<{ assessment: Assessment; late?: boolean }> {
  const { input, actual, testCase: { name } } = texts;
  const mayCount = !ending || (["TLE", "SKIP"].includes(ending.verdict) && actual.size > 0);
  const scored = mayCount ? await assess(texts, code) : undefined;
  if (scored?.verdict !== "AC") {
    const score = ending?.verdict === "SKIP" ? null : 0;
    return { assessment: ending ? { ...ending, score, line: null } : scored! };
  }
  await onAnswer?.({ name, input, answer: slice(actual), score: scored.score!, late });
  return { assessment: { ...scored, ...ending }, late };
}
