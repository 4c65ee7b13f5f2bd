import type { Comparison } from "../../check/comparison.ts";
import { decimalValue } from "../../check/tokens.ts";
import { KataError } from "../../support/errors.ts";
import { didYouMean } from "../../support/suggest.ts";

const TOLERANCES = ["float_tolerance", "float_absolute_tolerance", "float_relative_tolerance"];
const FLAGS = ["case_sensitive", "space_change_sensitive", ...TOLERANCES];

/** How Kattis's default output validator compares under `flags`, which come from `file`. */
export function comparisonFor(flags: string[], file: string): Comparison {
  const kattis: Comparison["kattis"] = {};
  let ignoreCase = true;
  for (let at = 0; at < flags.length; at++) {
    const flag = flags[at];
    if (flag === "case_sensitive") ignoreCase = false;
    else if (flag === "space_change_sensitive") kattis.sameSpacing = true;
    else if (TOLERANCES.includes(flag)) {
      const tolerance = decimalValue(flags[++at] ?? "") ?? -1;
      if (tolerance < 0) {
        throw new KataError(file, `${flag} needs a number after it, such as 1e-6.`);
      }
      if (flag !== "float_relative_tolerance") kattis.absolute = tolerance;
      if (flag !== "float_absolute_tolerance") kattis.relative = tolerance;
    } else {
      const advice = didYouMean(flag, FLAGS) || ` Its flags are ${FLAGS.join(", ")}.`;
      throw new KataError(file, `the default output validator has no flag "${flag}".${advice}`);
    }
  }
  return { mode: "tokens", ignoreCase, kattis };
}
