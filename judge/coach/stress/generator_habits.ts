import { basename } from "node:path";
import type { KataCode } from "../../engine/kata_code.ts";
import { withLine } from "../../languages/hook_protocol.ts";
import { KataError } from "../../support/errors.ts";
import type { RandomCases } from "./random_cases.ts";
import { TINY_SIZE } from "./stress_recipes.ts";

/** So many equal inputs in a row are no coincidence. */
const PROBES = 8;

export interface Habits {
  /** The same seed gives the same input. */
  isRepeatable: boolean;
  ignoresSize: boolean;
  warnings: string[];
}

/** What a supplied generator does with its arguments. */
export async function generatorHabits(
  cases: RandomCases,
  { code, group, seed }: { code: KataCode; group: string; seed: number },
): Promise<Habits> {
  const { least, top } = cases.sizes;
  const usual = Math.max(least, Math.min(TINY_SIZE, top));
  const other = usual < top ? usual + 1 : Math.max(least, usual - 1);
  const make = (step: number, size = usual): Promise<string> =>
    cases.generate({ seed: 1 + (seed + step) % (2 ** 31 - 1), size, shape: "random" });
  const always = async (holds: (step: number) => Promise<boolean>): Promise<boolean> => {
    for (let step = 1; step <= PROBES; step++) if (!await holds(step)) return false;
    return true;
  };
  const file = code.kata.files.generate!;
  const name = basename(file);
  const first = await make(0);
  const isRepeatable = first === await make(0);
  const ignoresSeed = await always(async (step) => await make(step) === first);
  if (ignoresSeed && first.trim() === "") {
    throw new KataError(file, "it prints nothing. A generator prints an input to standard output.");
  }
  const ignoresSize = isRepeatable && other !== usual &&
    await always(async (step) => await make(step, other) === await make(step));
  const remedy = "Seed its random numbers with its first argument.";
  const warning = ignoresSeed
    ? `${name} ignores its seed, and prints the same input again and again. ${remedy}`
    : isRepeatable
    ? undefined
    : `${name} ignores its seed, so --seed cannot repeat this search. ${remedy}`;
  // The search validates only its failures, so it would never notice.
  const refusal = await code.validate({ input: first, group });
  const refusesAll = refusal &&
    await always(async (step) =>
      await code.validate({ input: await make(step), group }) !== undefined
    );
  const warnings = [
    warning,
    refusesAll &&
    `The validator refuses every input of size ${usual} that ${name} made (${
      withLine(refusal)
    }). Mend one of the two.`,
  ].filter((each) => typeof each === "string");
  return { isRepeatable: isRepeatable && !ignoresSeed, ignoresSize, warnings };
}
