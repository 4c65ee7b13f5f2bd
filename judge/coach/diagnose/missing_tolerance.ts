import { contentOf } from "../../check/content.ts";
import { firstDifference } from "../../check/first_difference.ts";
import type { KataCode } from "../../engine/kata_code.ts";
import type { CaseResult } from "../../engine/result.ts";
import { toleranceAdvice } from "../../kata/tolerance_advice.ts";
import { encode } from "../../support/text.ts";
import type { Mistake } from "./mistake.ts";

const TOLERANCES = [1e-6, 1e-5, 1e-4, 1e-3, 1e-2];
const REAL_NUMBER = /\d(\.|e[-+]?)\d/i;

/** A problem that is only cases has no author to set its tolerance, so that falls to the user. */
export function missingTolerance(
  results: CaseResult[],
  { kata, context }: KataCode,
): Mistake | undefined {
  const compare = kata.grader.comparison;
  const hasReference = kata.files.solution && !kata.supplied?.includes(kata.files.solution);
  const hasAuthor = hasReference || kata.submissions || compare?.kattis;
  if (hasAuthor || !compare || compare.mode === "exact") return undefined;
  const misses = results.flatMap(({ verdict, evidence }) => {
    const { expected, actual } = evidence?.texts ?? {};
    if (verdict !== "WA" || expected === undefined || actual === undefined) return [];
    return [[expected, actual]];
  });
  if (!misses.flat().some((text) => REAL_NUMBER.test(text))) return undefined;
  const contents = misses.map((texts) => texts.map(encode).map(contentOf));
  const enough = TOLERANCES.find((tolerance) =>
    contents.every(([expected, actual]) =>
      !firstDifference(expected, actual, { ...compare, tolerance })
    )
  );
  if (enough === undefined) return undefined;
  const sentence = `Your numbers are within ${enough.toExponential()} of the expected ones. ` +
    toleranceAdvice(kata, context);
  return { name: "tolerance", sentence };
}
