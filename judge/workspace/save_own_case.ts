import { join } from "node:path";
import type { KataCode } from "../engine/kata_code.ts";
import { isFile, readText, statOf, writeNew } from "../support/files.ts";
import { claimName } from "./own_name.ts";
import { ownCasesFolder } from "./select_cases.ts";

/**
 * Saves a case as the first free `own/stress-N`, or with `hard` as `own/hard/stress-N`, unless one
 * of those holds this input already.
 */
export function saveOwnCase(
  { input, expected, hard }: { input: string; expected: string; hard?: boolean },
  { kata, context }: Pick<KataCode, "kata" | "context">,
): { name: string; file: string } {
  claimName(kata, context);
  for (let number = 1;; number++) {
    const name = `${hard ? "hard/" : ""}stress-${number}`;
    const stem = join(ownCasesFolder(kata, context), name);
    const saved = { name: `own/${name}`, file: `${stem}.in` };
    if (isFile(saved.file) && readText(saved.file).trimEnd() === input.trimEnd()) return saved;
    if (statOf(`${stem}.out`) || statOf(`${stem}.ans`) || !writeNew(saved.file, input)) continue;
    writeNew(`${stem}.out`, expected);
    return saved;
  }
}
