import { dirname, parse } from "node:path";
import { IMPORTED } from "../kata/imported.ts";
import { languageOf, loadLanguages } from "../languages/language_table.ts";
import type { Context } from "../support/context.ts";
import { entriesOf, type Entry } from "../support/files.ts";
import { closest } from "../support/suggest.ts";
import { naturalOrder } from "../support/text.ts";
import { attemptsIn } from "../workspace/attempts.ts";
import { FileMatcher } from "./file_matcher.ts";

export type Attempt = { file: string; kataFolder: string };

export interface Matches {
  attempts: Attempt[];
  /** Source files that match no kata. `meant` looks for the one that was likely meant. */
  strays: { file: string; meant(): string | undefined }[];
  /** Files that match several katas, with their names. */
  ambiguous: { file: string; katas: string[] }[];
  /** Files below the folder that match a kata, in a language that the judge does not know. */
  foreign: string[];
}

/** What package managers, compilers and archivers fill. */
export const NOT_OWN = /^(node_modules|__pycache__|__MACOSX|venv|target|obj)$/;

/** Pairs the source files in `folder`, and with `recursive` those below it, with katas. */
export function matchAttempts(
  folder: string,
  { recursive, context }: { recursive?: boolean; context: Context },
): Matches {
  const matcher = new FileMatcher(context);
  const names = matcher.katas.map(({ name }) => name);
  // References, and the copies that the judge keeps of attempts, are nobody's solutions.
  const isJudges = ({ name, path }: Entry): boolean =>
    path === context.collection ||
    (dirname(path) === context.workspace && (name === IMPORTED || names.includes(name)));
  const foldersFrom = (top: string): string[] => [
    top,
    ...entriesOf(top)
      .filter((entry) => entry.isFolder && !NOT_OWN.test(entry.name) && !isJudges(entry))
      .flatMap(({ path }) => Deno.lstatSync(path).isSymlink ? [] : foldersFrom(path)),
  ];
  const files = (recursive ? foldersFrom(folder) : [folder])
    .flatMap((each) => attemptsIn(each, context)).sort(naturalOrder);

  const languages = loadLanguages(context);
  const matches: Matches = { attempts: [], strays: [], ambiguous: [], foreign: [] };
  for (const file of files) {
    const { katas, by } = matcher.match(file);
    const isSource = languageOf(file, languages) !== undefined;
    if (katas.length === 0 || by === "guess" || (!isSource && by !== "name")) {
      if (isSource) matches.strays.push({ file, meant: () => closest(parse(file).name, names) });
    } else if (!isSource && recursive) matches.foreign.push(file);
    else if (katas.length === 1) matches.attempts.push({ file, kataFolder: katas[0].folder });
    else matches.ambiguous.push({ file, katas: katas.map(({ name }) => name) });
  }
  return matches;
}
