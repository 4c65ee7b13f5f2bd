/** A brute force, a generator and a validator that the user names, or keeps in a problem's folder. */
import { basename, parse, resolve } from "node:path";
import type { KataCode } from "../../engine/kata_code.ts";
import { isImported } from "../../kata/imported.ts";
import { hasGenerator, hasValidator, type Kata } from "../../kata/kata.ts";
import { languageOf, loadLanguages } from "../../languages/language_table.ts";
import type { Context } from "../../support/context.ts";
import { UserError } from "../../support/errors.ts";
import { entriesOf, isFile } from "../../support/files.ts";

/** By flag, as the user typed their paths. */
export interface Supplied {
  brute?: string;
  generator?: string;
  validator?: string;
}

/** The names that each goes by in a folder. An earlier one wins. */
const STEMS: Record<keyof Supplied, string[]> = {
  brute: ["brute", "solution"],
  generator: ["generate", "generator", "gen"],
  validator: ["validate", "validator"],
};

/** The source file in `folder` that is named for this part. */
export function partIn(
  folder: string,
  { part, context }: { part: keyof Supplied; context: Context },
): string | undefined {
  const languages = loadLanguages(context);
  const sources = entriesOf(folder).map(({ path }) => path).sort()
    .filter((path) => languageOf(path, languages) && isFile(path));
  const [file, other] = STEMS[part]
    .map((stem) => sources.filter((path) => parse(path).name.toLowerCase() === stem))
    .find((named) => named.length > 0) ?? [];
  if (!other) return file;
  throw new UserError(`Both ${file} and ${basename(other)} are there. Choose one with --${part}.`);
}

/** `kata` with the files that flags name in place of its own, and with what it lacks from `folder`. */
export function withSupplied(
  kata: Kata,
  { folder, context, ...named }: Supplied & { folder?: string; context: Context },
): Kata {
  const fileFor = (part: keyof Supplied, isLacking: boolean): string | undefined => {
    if (named[part] === undefined) {
      return isLacking && folder ? partIn(folder, { part, context }) : undefined;
    }
    const file = resolve(context.cwd, named[part]);
    if (isFile(file)) return file;
    throw new UserError(`${file}: there is no such file. Check --${part}.`);
  };
  const generate = fileFor("generator", !hasGenerator(kata));
  const solution = fileFor("brute", !kata.files.solution);
  const validate = fileFor("validator", generate !== undefined && !hasValidator(kata));
  const parts = Object.entries({ generate, solution, validate }).filter(([, file]) => file);
  if (parts.length === 0) return kata;
  const supplied = parts.map(([, file]) => file!);
  const twice = supplied.find((file, at) => supplied.indexOf(file) < at);
  if (twice) throw new UserError(`${twice} is named twice. Give each flag a file of its own.`);
  return {
    ...kata,
    files: { ...kata.files, ...Object.fromEntries(parts) },
    supplied,
    foreign: kata.foreign || isImported(kata.folder, context),
    // A random case is in none of a package's groups.
    points: undefined,
  };
}

export function isSupplied({ supplied, files }: Kata, part: "generate" | "solution"): boolean {
  return supplied?.includes(files[part]!) ?? false;
}

/** Builds them side by side, so that a fault in one shows at once, and no build counts as a run. */
export async function buildSupplied(code: KataCode): Promise<void> {
  const { supplied = [], files } = code.kata;
  const asReference = { isProgram: true, callable: code.callable };
  const builds = await Promise.allSettled(
    supplied.map((file) =>
      code.build(file, { ...file === files.solution && asReference, startsOften: true })
    ),
  );
  for (const build of builds) if (build.status === "rejected") throw build.reason;
}
