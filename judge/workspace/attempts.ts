import { join, parse } from "node:path";
import { looksLikeSource } from "../formats/native/load.ts";
import type { Language } from "../languages/language.ts";
import { languageOf, loadLanguages } from "../languages/language_table.ts";
import type { Context } from "../support/context.ts";
import { entriesOf, statOf } from "../support/files.ts";
import { HISTORY_FILE } from "./history_file.ts";

/**
 * The source files in `folder`, newest first. Those in no known language come last, so that a stray
 * file never hides a real attempt, and a lone one gets an explanation.
 */
export function attemptsIn(folder: string, context: Context): string[] {
  const languages = loadLanguages(context);
  return entriesOf(folder).filter(looksLikeSource)
    .filter(({ name }) => !name.startsWith(HISTORY_FILE))
    .map(({ path }) => ({
      path,
      known: languageOf(path, languages) ? 1 : 0,
      saved: statOf(path)?.mtime?.getTime() ?? 0,
    }))
    .sort((a, b) => b.known - a.known || b.saved - a.saved)
    .map(({ path }) => path);
}

/** Where a new attempt goes. */
export function attemptPath(kata: string, language: Language, { workspace }: Context): string {
  return join(workspace, `${kata}.${language.extensions[0]}`);
}

/** Every `KATA.<ext>` in the workspace, in the order of `attemptsIn`. */
export function attemptsAt(kata: string, context: Context): string[] {
  return attemptsIn(context.workspace, context)
    .filter((path) => parse(path).name.toLowerCase() === kata.toLowerCase());
}

/** The newest `KATA.<ext>` in the workspace. */
export function newestAttempt(kata: string, context: Context): string | undefined {
  return attemptsAt(kata, context)[0];
}
