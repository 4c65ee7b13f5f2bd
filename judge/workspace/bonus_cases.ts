/** Own cases that only the bonus tier allows wait for `--hard`, as the kata's own do. */
import { inputOf } from "../engine/case_data.ts";
import type { KataCode } from "../engine/kata_code.ts";
import { type Case, hasValidator, type Kata } from "../kata/kata.ts";
import { UserError } from "../support/errors.ts";
import { decode } from "../support/text.ts";

const MOST_NAMED = 3;

/** Those of `cases` that an ordinary run leaves out. */
export async function bonusCases(cases: Case[], code: KataCode): Promise<Set<Case>> {
  const waiting = new Set<Case>();
  for (const each of cases) {
    if (each.unlessBonus && each.group === "own" && await isBonusCase(each, code)) {
      waiting.add(each);
    }
  }
  return waiting;
}

/** Whether the validator allows the case in the group `hard` alone, or it is filed under that name. */
export async function isBonusCase(testCase: Case, code: KataCode): Promise<boolean> {
  const { kata, context } = code;
  if (!hasBonusTier(kata) || kata.grader.scorer) return false;
  if (/^own\/hard\//i.test(testCase.name)) return true;
  if (!hasValidator(kata)) return false;
  const ordinary = new Set(["secret", ...kata.cases.map(({ group }) => group)]);
  for (const group of ["sample", "hard", "customary"]) ordinary.delete(group);
  try {
    const input = decode(await inputOf(testCase, code));
    for (const group of ordinary) if (!await code.validate({ input, group })) return false;
    return !await code.validate({ input, group: "hard" });
  } catch (error) {
    // The case then runs, and the run reports what is broken if it matters.
    if (error instanceof UserError || context.signal.aborted) return false;
    throw error;
  }
}

export function waitingNote(waiting: Set<Case>): string {
  const names = [...waiting].slice(0, MOST_NAMED).map(({ name }) => name).join(", ");
  const rest = waiting.size > MOST_NAMED ? ` and ${waiting.size - MOST_NAMED} more` : "";
  const [are, wait] = waiting.size > 1 ? ["are", "wait"] : ["is", "waits"];
  return `${names}${rest} ${are} in the bonus tier, and ${wait} for --hard.`;
}

function hasBonusTier({ sizes, cases }: Kata): boolean {
  return sizes.hard !== undefined || cases.some(({ group }) => group === "hard");
}
