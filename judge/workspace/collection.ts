/** The katas that have a name here: the collection's, and those that the user has imported. */
import { basename, dirname, join } from "node:path";
import type { Summarised } from "../formats/format.ts";
import { readSummary } from "../formats/formats.ts";
import { importedFolder } from "../kata/imported.ts";
import type { KataSummary } from "../kata/kata.ts";
import { RESERVED_NAMES } from "../kata/reserved_names.ts";
import type { Context } from "../support/context.ts";
import { ignoringErrors, messageOf, UserError } from "../support/errors.ts";
import { entriesOf, type Entry, isFile, isFolder, readText } from "../support/files.ts";
import { claimedNames, claimOn } from "./claims.ts";
import { SummaryCache } from "./summary_cache.ts";

/** Goes before the name of a shipped kata whose own name is taken by one of the user's. */
export const SHIPPED = "shipped-";

/** Every kata folder under the name that it has here: the collection's, then the imports. */
export function kataFolders(context: Context): Entry[] {
  const imported = foldersIn(importedFolder(context));
  const nameOf = namer(imported, context);
  const own = collectionFolders(context).map((entry) => ({ ...entry, name: nameOf(entry.path) }));
  const names = new Set(own.map(({ name }) => name));
  return [...own, ...imported.filter(({ name }) => !names.has(name))];
}

export function collectionFolders({ collection }: Context): Entry[] {
  if (!isFolder(collection)) {
    throw new UserError(`${collection} is not a folder. Point JUDGE_KATAS at a folder of katas.`);
  }
  return foldersIn(collection);
}

/** The folder of the kata that is listed under this name, or under it in lower case. */
export function listedFolder(name: string, context: Context): string | undefined {
  const folders = isFolder(context.collection)
    ? kataFolders(context)
    : foldersIn(importedFolder(context));
  return folders.find((each) => each.name === name || each.name === name.toLowerCase())?.path;
}

/** The name that a kata of the collection has instead of its own, if that is the user's. */
export function standInName(folder: string, context: Context): string | undefined {
  if (dirname(folder) !== context.collection) return undefined;
  const name = namer(entriesOf(importedFolder(context)), context)(folder);
  return name === basename(folder) ? undefined : name;
}

/**
 * Whether a kata was shipped after the first release, and so must take no name from anything older.
 * One that declares neither a topic nor an alias is taken to be the user's own.
 */
export function isNewcomer(folder: string, { collection }: Context): boolean {
  if (dirname(folder) !== collection) return false;
  const list = join(collection, "first-release.txt");
  if (isFile(list) && readText(list).split("\n").includes(basename(folder))) return false;
  const summary = ignoringErrors(() => readSummary(folder, entriesOf(folder)).summary);
  return Boolean(summary?.topic ?? summary?.aliases?.length);
}

/** The collection. A broken kata becomes a line in `broken`, and hides no other. */
export function listKatas(context: Context): { katas: KataSummary[]; broken: string[] } {
  const katas: KataSummary[] = [];
  const broken: string[] = [];
  const cache = new SummaryCache(context);
  for (const entry of kataFolders(context)) {
    try {
      katas.push(cache.summaryOf(entry, () => summarised(entry)));
    } catch (error) {
      broken.push(messageOf(error));
    }
  }
  cache.save();
  return { katas, broken };
}

/** Reads one of `kataFolders`. */
export function summarised({ name, path }: Entry): Summarised {
  if (RESERVED_NAMES.includes(name)) {
    throw new UserError(`${path}: "${name}" is a command word. Rename the folder.`);
  }
  const read = readSummary(path, entriesOf(path));
  if (name.startsWith(SHIPPED)) read.summary.name = name;
  return read;
}

function namer(imported: Entry[], context: Context): (folder: string) => string {
  const imports = new Set(imported.map(({ name }) => name.toLowerCase()));
  const claimed = new Set(claimedNames(context));
  return (folder) => {
    const name = folder.slice(folder.lastIndexOf("/") + 1);
    // Once something is stored under the stand-in, it stays, even if the user's kata goes.
    const isTaken = imports.has(name) || claimed.has(SHIPPED + name) ||
      (claimed.has(name) && claimOn(name, context)?.folder !== Deno.realPathSync(folder));
    return isTaken && isNewcomer(folder, context) ? SHIPPED + name : name;
  };
}

function foldersIn(folder: string): Entry[] {
  return entriesOf(folder)
    .filter((entry) => entry.isFolder)
    .sort((a, b) => a.name < b.name ? -1 : 1);
}
