import { join } from "node:path";
import type { KataCode } from "../engine/kata_code.ts";
import { isFile, readText, statOf, writeNew } from "../support/files.ts";
import { claimName } from "./own_name.ts";
import { ownCasesFolder } from "./select_cases.ts";

/**
 * Saves a case as the first free `own/stress-N`, or with `hard` as `own/hard/stress-N`, unless one
 * of those holds this input already. A `folder` takes the place of the kata's own.
 */
export function saveOwnCase(
  { input, expected, hard, folder }: {
    input: string;
    expected: string;
    hard?: boolean;
    folder?: string;
  },
  { kata, context }: Pick<KataCode, "kata" | "context">,
): { name: string; file: string } {
  if (folder === undefined) claimName(kata, context);
  for (let number = 1;; number++) {
    const name = `${hard ? "hard/" : ""}stress-${number}`;
    const stem = join(folder ?? ownCasesFolder(kata, context), name);
    const saved = { name: `own/${name}`, file: `${stem}.in` };
    if (isFile(saved.file) && readText(saved.file).trimEnd() === input.trimEnd()) return saved;
    if (statOf(`${stem}.out`) || statOf(`${stem}.ans`) || !writeNew(saved.file, input)) continue;
    writeNew(`${stem}.out`, expected);
    return saved;
  }
}
