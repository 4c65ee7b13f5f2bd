/** What the commands that take one case, by name or as a file, have in common. */
import { parse, resolve } from "node:path";
import { inputOf, requireValid } from "../engine/case_data.ts";
import type { KataCode } from "../engine/kata_code.ts";
import type { Case } from "../kata/kata.ts";
import { UserError } from "../support/errors.ts";
import { selectCases } from "../workspace/select_cases.ts";

/** The case called `name`, or the one in the file `input`, if either is given. */
export async function chosenCase(
  code: KataCode,
  { name, input }: { name?: string; input?: string },
): Promise<Case | undefined> {
  const { kata, context } = code;
  if (name !== undefined && input !== undefined) {
    throw new UserError(`Give either the case "${name}" or --input, not both.`);
  }
  if (input !== undefined) {
    const path = resolve(context.cwd, input);
    const stem = parse(path).name.replace(/\.in$/i, "");
    const own: Case = { name: `own/${stem}`, group: "own", source: { kind: "files", input: path } };
    await requireValid(path, { input: await inputOf(own, code), code });
    return own;
  }
  if (name === undefined) return undefined;
  const cases = selectCases(kata, { context, only: [name] });
  if (cases.length === 1) return cases[0];
  throw new UserError(`"${name}" fits ${cases.length} cases. Name one, such as ${cases[0].name}.`);
}
