import { resolve } from "node:path";
import type { Context } from "../support/context.ts";
import { UserError } from "../support/errors.ts";
import { entriesOf, isFile, readText } from "../support/files.ts";
import { findKata } from "./collection.ts";
import { formatOf } from "../formats/format.ts";
import { isImported } from "../kata/imported.ts";
import { isInteractive, isScored, type Kata } from "../kata/kata.ts";
import { loadKataFolder } from "../formats/native/load.ts";
import { withOwnName } from "./own_name.ts";
import type * as Package from "../formats/kattis/load.ts";
import type * as Plain from "../formats/plain/load.ts";

export interface LoadOptions {
  /** From `--checker`: a testlib-style checker, as the user typed its path. */
  checker?: string;
}

/** Loads the kata that the user means by `query`: a name, a unique part of one, or a path. */
export async function loadKata(
  query: string,
  context: Context,
  { checker }: LoadOptions = {},
): Promise<Kata> {
  const kata = await loadFolder(findKata(query, context), context);
  return checker === undefined ? kata : withChecker(kata, resolve(context.cwd, checker));
}

/** The other formats' names are computed, so that an ordinary kata never pays for their loaders. */
async function loadFolder(folder: string, context: Context): Promise<Kata> {
  const entries = entriesOf(folder);
  const format = formatOf(entries);
  if (format === "package") {
    const { loadPackage }: typeof Package = await import(
      import.meta.resolve("../formats/kattis/load.ts")
    );
    return withOwnName(await loadPackage(folder, context), { mayShare: false, context });
  }
  if (format === "plain") {
    const plain: typeof Plain = await import(import.meta.resolve("../formats/plain/load.ts"));
    return withOwnName(plain.loadPlainFolder(folder, entries), { mayShare: false, context });
  }
  if (!isImported(folder, context)) {
    return withOwnName(loadKataFolder(folder), { mayShare: true, context });
  }
  return { ...loadKataFolder(folder, { needsReference: false }), foreign: true };
}

function withChecker(kata: Kata, checker: string): Kata {
  if (!isFile(checker)) throw new UserError(`${checker}: there is no such file. Check --checker.`);
  if (isScored(kata) || isInteractive(kata)) {
    const kind = isScored(kata) ? "scored" : "interactive";
    throw new UserError(`${kata.name} is ${kind}, so --checker cannot judge it. Leave it out.`);
  }
  // Run as a program, a hook would do nothing and end with 0, and so accept everything.
  if (/\.[cm]?[jt]s$/i.test(checker) && /^\s*export\b.*\bcheck\b/m.test(readText(checker))) {
    throw new UserError(
      `${checker} is a kata's hook, and --checker takes a program that is run as ` +
        "CHECKER INPUT OUTPUT ANSWER. Save the hook as check.ts in a kata instead.",
    );
  }
  return { ...kata, checker };
}
