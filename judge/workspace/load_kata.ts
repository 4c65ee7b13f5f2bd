import { resolve } from "node:path";
import { formatOf, loadFolder } from "../formats/formats.ts";
import type { Grader } from "../graders/grader.ts";
import type * as Testlib from "../graders/testlib.ts";
import type * as Tolerant from "../graders/tolerant.ts";
import type { Kata } from "../kata/kata.ts";
import { LANGUAGES } from "../languages/built_in.ts";
import { languageOf } from "../languages/language_table.ts";
import type { Context } from "../support/context.ts";
import { UserError } from "../support/errors.ts";
import { entriesOf, isFile, readText } from "../support/files.ts";
import { findKata, type FindOptions } from "./find_kata.ts";
import { withOwnName } from "./own_name.ts";

/** What the user puts in place of a kata's own way of judging an output. */
export interface Grading {
  /** From `--checker`: a testlib-style checker, as the user typed its path. */
  checker?: string;
  tolerance?: number;
}

export type LoadOptions = FindOptions & Grading;

/** Loads the kata that the user means by `query`: a name, a part of one, an alias or a path. */
export async function loadKata(
  query: string,
  context: Context,
  { onNote, ...grading }: LoadOptions = {},
): Promise<Kata> {
  const folder = findKata(query, context, { onNote });
  const entries = entriesOf(folder);
  const mayShare = formatOf(entries).sharesNames ?? false;
  const kata = withOwnName(await loadFolder(folder, { entries, context }), { mayShare, context });
  return await withGrading(kata, { ...grading, context });
}

export async function withGrading(
  kata: Kata,
  { checker, tolerance, context }: Grading & { context: Context },
): Promise<Kata> {
  const flag = checker === undefined ? tolerance !== undefined && "--tolerance" : "--checker";
  if (!flag) return kata;
  const { answers, kind } = kata.grader;
  if (answers !== "needed") {
    throw new UserError(`${kata.name} is ${kind}, so ${flag} cannot judge it. Leave it out.`);
  }
  const grader = checker ? await checkerGrader(resolve(context.cwd, checker)) : kata.grader;
  if (tolerance === undefined) return { ...kata, grader };
  const { tolerantGrader }: typeof Tolerant = await import(
    import.meta.resolve("../graders/tolerant.ts")
  );
  return { ...kata, grader: tolerantGrader(grader, tolerance) };
}

async function checkerGrader(checker: string): Promise<Grader> {
  if (!isFile(checker)) throw new UserError(`${checker}: there is no such file. Check --checker.`);
  // Run as a program, a hook would do nothing and end with 0, and so accept everything.
  const mayBeHook = languageOf(checker, LANGUAGES)?.abilities?.hooks;
  if (mayBeHook && /^\s*export\b.*\bcheck\b/m.test(readText(checker))) {
    throw new UserError(
      `${checker} is a kata's hook, and --checker takes a program that is run as ` +
        "CHECKER INPUT OUTPUT ANSWER. Save the hook as check.ts in a kata instead.",
    );
  }
  const { testlibGrader }: typeof Testlib = await import(
    import.meta.resolve("../graders/testlib.ts")
  );
  return testlibGrader(checker);
}
