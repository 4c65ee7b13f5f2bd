/** From what `stress` or `growth` is given to a kata that can make inputs and answer them. */
import { dirname, resolve } from "node:path";
import { partIn, type Supplied, withSupplied } from "../coach/stress/supplied_files.ts";
import type { Kata } from "../kata/kata.ts";
import { languageOf, loadLanguages } from "../languages/language_table.ts";
import type { Context } from "../support/context.ts";
import { UserError } from "../support/errors.ts";
import { entriesOf, entryNamed, isFile } from "../support/files.ts";
import { shellWord } from "../support/shell_word.ts";
import { bareKata } from "../workspace/bare_kata.ts";
import { findKata, folderQuery, holdsProblem } from "../workspace/find_kata.ts";
import { type Grading, withGrading } from "../workspace/load_kata.ts";
import { loadKataToJudge } from "../workspace/load_to_judge.ts";
import type * as OfFile from "./kata_of_file.ts";

interface Typed {
  args: string[];
  flags: Supplied & Grading;
  context: Context;
}

/** The kata, and the arguments as `KATA [FILE]`. */
export async function coachedKata(typed: Typed): Promise<{ kata: Kata; args: string[] }> {
  const { flags: { brute, generator, validator, checker, tolerance }, context } = typed;
  const supplied = { brute, generator, validator, context };
  const bare = async (path: string): Promise<Kata> =>
    await withGrading(await bareKata(path, context), { checker, tolerance, context });
  const file = loneFile(typed);
  if (file && brute && generator) {
    const kata = withSupplied(await bare(file), supplied);
    return { kata, args: [kata.name, typed.args[0]] };
  }
  const args = file ? [await problemOf(file, typed), typed.args[0]] : typed.args;
  const folder = findKata(args[0], context);
  const kata = isLoose(folder, typed)
    ? await bare(folder)
    : await loadKataToJudge(args[0], context, { checker, tolerance });
  // Nothing in a package is run that its format or the user does not name.
  const searched = kata.submissions ? undefined : folder;
  return { kata: withSupplied(kata, { ...supplied, folder: searched }), args };
}

/** The attempt, where it is the only argument. */
function loneFile({ args: [first, second], flags, context }: Typed): string | undefined {
  const file = resolve(context.cwd, first);
  const isSource = languageOf(first, loadLanguages(context)) !== undefined;
  if (second !== undefined) {
    if (!isSource || !isFile(file)) return undefined;
    throw new UserError(
      `${first} is a file, not a kata. Name the kata first, or give stress one file, with --brute FILE and --generator FILE.`,
    );
  }
  if (isFile(file)) return isSource || (flags.brute && flags.generator) ? file : undefined;
  if (isSource && flags.brute && flags.generator) {
    throw new UserError(`${first}: there is no such file. Check the path.`);
  }
}

async function problemOf(file: string, { args: [typed], flags, context }: Typed): Promise<string> {
  const folder = dirname(file);
  if (partIn(folder, { part: flags.generator ? "brute" : "generator", context })) {
    return folderQuery(folder, context);
  }
  const lacking = [!flags.brute && "--brute FILE", !flags.generator && "--generator FILE"];
  const advice = `With no kata, add ${lacking.filter(Boolean).join(" and ")}.`;
  if (flags.brute ?? flags.generator) {
    const named = `${context.invocation} stress KATA ${shellWord(typed)}`;
    throw new UserError(`${advice} Or name the kata first: ${named}`);
  }
  const { kataOfFile }: typeof OfFile = await import(import.meta.resolve("./kata_of_file.ts"));
  try {
    return kataOfFile(typed, context);
  } catch (error) {
    if (!(error instanceof UserError)) throw error;
    const stressing = `${context.invocation} stress `;
    const message = error.message.replaceAll(`${context.invocation} `, stressing);
    throw new UserError(`${message}\n${advice}`);
  }
}

/** Whether a folder has a generator to go on, and is no problem in any format. */
function isLoose(folder: string, { flags, context }: Typed): boolean {
  if (holdsProblem(folder)) return false;
  const entries = entriesOf(folder);
  const isKata = entryNamed(entries, "readme.md") &&
    entries.some(({ name }) => /^solution\./i.test(name));
  return !isKata && Boolean(flags.generator ?? partIn(folder, { part: "generator", context }));
}
