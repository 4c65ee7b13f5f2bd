/**
 * Attempts, own cases and history go by a kata's name. A problem that is judged in place takes its
 * folder's name, unless that is another problem's, as with `abc100/a` and `abc101/a`.
 */
import { basename, dirname, join } from "node:path";
import type { Context } from "../support/context.ts";
import { isFile, isFolder, readText, writeAtomically } from "../support/files.ts";
import { importedFolder } from "./imported.ts";
import type { Kata } from "./kata.ts";
import { CASE_FOLDERS } from "./plain_cases.ts";

function claimFile(name: string, { workspace }: Context): string {
  return join(workspace, name, ".folder");
}

/** The folder that has used this name in place. One that has moved away gives the name up. */
export function claimantOf(name: string, context: Context): string | undefined {
  const file = claimFile(name, context);
  const folder = isFile(file) ? readText(file) : undefined;
  return folder && isFolder(folder) ? folder : undefined;
}

/** A problem may be given as its folder of cases, such as `abc100/a/test`. */
export function problemFolder(folder: string): string {
  return CASE_FOLDERS.includes(basename(folder)) ? dirname(folder) : folder;
}

function listedAs(name: string, context: Context): string | undefined {
  const found = [context.collection, importedFolder(context)]
    .map((home) => join(home, name)).find(isFolder);
  return found && Deno.realPathSync(found);
}

function isInPlace({ folder }: Pick<Kata, "folder">, context: Context): boolean {
  return ![context.collection, importedFolder(context)].includes(dirname(folder));
}

/** `kata`, under a name of its own. A copy of a listed kata, if it `mayShare`, keeps that one's. */
export function withOwnName(
  kata: Kata,
  { mayShare, context }: { mayShare: boolean; context: Context },
): Kata {
  if (!isInPlace(kata, context)) return kata;
  const folder = Deno.realPathSync(problemFolder(kata.folder));
  const longer = `${basename(dirname(folder))}-${kata.name}`;
  const names = [kata.name, longer, ...Array.from({ length: 98 }, (_, n) => `${longer}-${n + 2}`)];
  const isFree = (name: string): boolean => {
    const listed = mayShare && name === kata.name ? undefined : listedAs(name, context);
    return (listed ?? claimantOf(name, context) ?? folder) === folder;
  };
  const name = names.find((each) => claimantOf(each, context) === folder) ?? names.find(isFree);
  return { ...kata, name: name ?? longer };
}

/** Call before storing anything under a kata's name. */
export function claimName(kata: Pick<Kata, "name" | "folder">, context: Context): void {
  const { name, folder } = kata;
  if (!isInPlace(kata, context) || listedAs(name, context) || claimantOf(name, context)) return;
  try {
    writeAtomically(claimFile(name, context), Deno.realPathSync(problemFolder(folder)));
  } catch {
    // What is stored next fails too, and says why.
  }
}
