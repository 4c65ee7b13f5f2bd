/** The code that a handout needs in order to judge, as far as it gives nothing away. */
import { relative } from "node:path";
import type { KataCode } from "../../engine/kata_code.ts";
import { JUDGE_CODE } from "../../process/visible_files.ts";
import { isWithin, readText } from "../../support/files.ts";

const SECRET =
  /^(solution|brute|generate|editorial)[._]|^(models|wrong|fixtures|solver)\/|_test\.\w+$/i;
/** A checker that never looks at the stored answer may be working it out. */
const USES_ANSWER = /\bfunction\s+check\s*\([^)]*\b(expected|answer)\b|\.(expected|answer)\b/;

/** The files by their names in the kata, or why they are kept back. */
export type JudgingCode = { names: string[] } | { withheld: string };

/** A scorer, an interactor or a converter, with the files that it imports. */
export async function judgingCode(file: string, code: KataCode): Promise<JudgingCode> {
  const { folder } = code.kata;
  const { program } = await code.build(file, { isProgram: true });
  const sources = new Set([file, ...program.sources.filter((path) => !isWithin(path, JUDGE_CODE))]);
  const names = [...sources].map((path) => relative(folder, path));
  const secret = names.find((name) => SECRET.test(name) || name.startsWith("../"));
  return secret ? { withheld: `${names[0]} imports ${secret}` } : { names };
}

/** Unless the user vouches for it, a checker must stand alone, and go by the stored answer. */
export async function checkerCode(
  file: string,
  { code, isWanted }: { code: KataCode; isWanted?: boolean },
): Promise<JudgingCode> {
  if (isWanted === false) return { withheld: "--without-checker leaves it out" };
  const found = await judgingCode(file, code);
  if (isWanted || "withheld" in found) return found;
  const [name, helper] = found.names;
  const doubt = helper
    ? `imports ${helper}`
    : !USES_ANSWER.test(readText(file)) && "ignores the stored answer";
  if (!doubt) return found;
  return { withheld: `${name} ${doubt}, so it may solve the task. If not, add --with-checker` };
}
