import { join } from "node:path";
import type { KataCode } from "../engine/kata_code.ts";
import { claimName } from "../kata/own_name.ts";
import { ownCasesFolder } from "../kata/select_cases.ts";
import { isFile, readText, statOf, writeNew } from "../support/files.ts";

/** Saves a case as the first free `own/stress-N`, unless one of those holds this input already. */
export function saveOwnCase(
  { input, expected }: { input: string; expected: string },
  { kata, context }: Pick<KataCode, "kata" | "context">,
): { name: string; file: string } {
  claimName(kata, context);
  for (let number = 1;; number++) {
    const stem = join(ownCasesFolder(kata, context), `stress-${number}`);
    const saved = { name: `own/stress-${number}`, file: `${stem}.in` };
    if (isFile(saved.file) && readText(saved.file).trimEnd() === input.trimEnd()) return saved;
    if (statOf(`${stem}.out`) || statOf(`${stem}.ans`) || !writeNew(saved.file, input)) continue;
    writeNew(`${stem}.out`, expected);
    return saved;
  }
}
