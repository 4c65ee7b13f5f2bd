import { resolve } from "node:path";
import type { Context } from "../support/context.ts";
import { UserError } from "../support/errors.ts";
import { isFile } from "../support/files.ts";
import { findKata } from "./collection.ts";
import type { Kata } from "./kata.ts";
import { loadKataFolder } from "./kata_folder.ts";

export interface LoadOptions {
  /** From `--checker`: a testlib-style checker, as the user typed its path. */
  checker?: string;
}

/** Loads the kata that the user means by `query`: a name, a unique part of one, or a path. */
export function loadKata(
  query: string,
  context: Context,
  { checker }: LoadOptions = {},
): Promise<Kata> {
  const kata = loadKataFolder(findKata(query, context));
  if (checker === undefined) return Promise.resolve(kata);
  const file = resolve(context.cwd, checker);
  if (!isFile(file)) throw new UserError(`${checker}: there is no such file. Check --checker.`);
  return Promise.resolve({ ...kata, checker: file });
}
