import { basename, dirname, join, relative } from "node:path";
import { ROOT } from "../support/context.ts";
import { ignoringErrors, UserError } from "../support/errors.ts";
import { entriesOf, isFile, isWithin } from "../support/files.ts";

const KATA_PART =
  /^(solution|brute|generate|validate|check|score|view|interact)\.\w+$|^(wrong|submissions|\w+_validators?)\//i;
const DATA = /\.(in|ans)$|(?<!^a)\.out$/i;

/** The judge's own code, which launches functions and hooks, and which katas import. */
export const JUDGE_CODE: string = join(ROOT, "judge");

/**
 * Those of a source's imports that it may see in the sandbox. An attempt sees files in or below its
 * own folder that belong to no kata; a kata's own code sees its kata's and its siblings' code. Nothing
 * sees a fixture, and a link counts as what it leads to.
 */
export function visibleFiles(source: string, imports: string[]): string[] {
  const kata = kataAround(source);
  const isKataCode = kata !== undefined && KATA_PART.test(relative(kata, source));
  const reach = Deno.realPathSync(isKataCode ? dirname(kata) : dirname(source));
  if (!isWithin(Deno.realPathSync(source), reach)) {
    throw new UserError(
      `${source} is a link out of its folder, which the sandbox does not follow. Copy the file.`,
    );
  }
  return [source, ...permitted(imports, { reach, isKataCode })];
}

/** Those of `paths` that code standing in the folder `reach` may see. */
export function permitted(
  paths: string[],
  { reach, isKataCode = false }: { reach: string; isKataCode?: boolean },
): string[] {
  const mayBeSeen = (path: string): boolean => {
    if (!isWithin(path, reach) || DATA.test(basename(path))) return false;
    if (/(^|\/)\./.test(relative(reach, path))) return false;
    const owner = kataAround(path);
    return owner === undefined || (isKataCode && !/^fixtures\//i.test(relative(owner, path)));
  };
  return paths.filter((path) => isFile(path) && mayBeSeen(Deno.realPathSync(path)));
}

/** The kata or problem package that `file` is in, if any. */
function kataAround(file: string): string | undefined {
  let folder = dirname(file);
  for (let depth = 0; depth < 4 && folder !== dirname(folder); depth++, folder = dirname(folder)) {
    if (isKataFolder(folder)) return folder;
  }
}

function isKataFolder(folder: string): boolean {
  const entries = ignoringErrors(() => entriesOf(folder)) ?? [];
  const names = entries.map(({ name }) => name.toLowerCase());
  return names.includes("problem.yaml") ||
    (names.includes("fixtures") && names.some((name) => name.startsWith("solution.")));
}
