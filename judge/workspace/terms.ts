import { dirname } from "node:path";
import { limitsFor } from "../engine/limits.ts";
import type { Trial } from "../engine/trial.ts";
import type { Case, Kata } from "../kata/kata.ts";
import type { Context } from "../support/context.ts";
import { listedFolder } from "./collection.ts";
import { officialCases } from "./official.ts";

/** How a run stands to the kata as its author made it. Whatever can change a run is checked here. */
export interface Terms {
  /** It has the kata's own limits and grader, and none but its cases: so the reference must pass. */
  own: boolean;
  /** It has those limits, that grader, and all those cases: so passing solves the kata. */
  full: boolean;
}

export function termsOf({ code, plan, limits, candidate }: Trial, cases: Case[]): Terms {
  const { kata, context } = code;
  const usual = limitsFor(kata, { language: plan.language, context });
  const isUnchanged = limits.timeMs === usual.timeMs && limits.memoryMb === usual.memoryMb &&
    !kata.grader.isUsers && !candidate.strictness;
  const keyOf = ({ name, source }: Case): string => JSON.stringify([name, source]);
  const given = new Set(cases.map(keyOf));
  const katas = officialCases(kata, context) ?? kata.cases;
  const missing = katas.filter((each) => !given.delete(keyOf(each)));
  return {
    own: isUnchanged && given.size === 0 && !candidate.mode,
    full: isUnchanged && cases.length > 0 &&
      missing.every(({ group }) =>
        group === "hard" || (group === "customary" && !plan.form?.isCustomary)
      ) &&
      !isNamesake(kata, context),
  };
}

/** History goes by name, so a copy elsewhere, with whatever cases, must not solve the original. */
function isNamesake({ name, folder }: Kata, context: Context): boolean {
  if (dirname(folder) === context.collection) return false;
  const original = listedFolder(name, context);
  return original !== undefined && folder !== original &&
    Deno.realPathSync(original) !== Deno.realPathSync(folder);
}
