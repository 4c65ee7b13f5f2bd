import { join } from "node:path";
import { type Context, shownPath } from "../support/context.ts";
import type { Kata } from "./kata.ts";

/** How real numbers are compared in a problem that came without its checker, and how to change it. */
export function toleranceAdvice({ folder, grader, isBare }: Kata, context: Context): string {
  const file = shownPath(join(folder, "kata.json"), context);
  const tolerance = grader.comparison?.tolerance;
  if (isBare) return "If the statement allows that, give it as --tolerance X.";
  return tolerance === undefined
    ? "Real numbers are compared as text. If the statement allows an error, add " +
      `--tolerance 1e-6, or set it for good in ${file}: "compare": {"tolerance": 1e-6}`
    : `Real numbers may be off by ${tolerance.toExponential()}. ` +
      `If the statement says otherwise, change "tolerance" in ${file}.`;
}
