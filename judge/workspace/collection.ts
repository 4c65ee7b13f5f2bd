import { resolve } from "node:path";
import { formatOf, readSummary } from "../formats/formats.ts";
import { importedFolder } from "../kata/imported.ts";
import type { KataSummary } from "../kata/kata.ts";
import { RESERVED_NAMES } from "../kata/reserved_names.ts";
import type { Context } from "../support/context.ts";
import { messageOf, UserError } from "../support/errors.ts";
import { entriesOf, type Entry, isFile, isFolder } from "../support/files.ts";
import { didYouMean } from "../support/suggest.ts";

/** No kata answers to the name that the user gave. */
export class UnknownKata extends UserError {}

/** Every kata folder: the collection's by name, then those that the user has imported. */
export function kataFolders(context: Context): Entry[] {
  const own = collectionFolders(context);
  const names = new Set(own.map(({ name }) => name));
  return [...own, ...foldersIn(importedFolder(context)).filter(({ name }) => !names.has(name))];
}

export function collectionFolders({ collection }: Context): Entry[] {
  if (!isFolder(collection)) {
    throw new UserError(`${collection} is not a folder. Point JUDGE_KATAS at a folder of katas.`);
  }
  return foldersIn(collection);
}

function foldersIn(folder: string): Entry[] {
  return entriesOf(folder)
    .filter((entry) => entry.isFolder)
    .sort((a, b) => a.name < b.name ? -1 : 1);
}

/** The collection. A broken kata becomes a line in `broken`, and hides no other. */
export function listKatas(context: Context): { katas: KataSummary[]; broken: string[] } {
  const katas: KataSummary[] = [];
  const broken: string[] = [];
  for (const { name, path } of kataFolders(context)) {
    try {
      if (RESERVED_NAMES.includes(name)) {
        throw new UserError(`${path}: "${name}" is a command word. Rename the folder.`);
      }
      katas.push(readSummary(path, entriesOf(path)).summary);
    } catch (error) {
      broken.push(messageOf(error));
    }
  }
  return { katas, broken };
}

/** The folder that `query` means: an exact name, else a path, else a unique part of a name. */
export function findKata(query: string, context: Context): string {
  const path = resolve(context.cwd, query);
  if (query.includes("/") || query === "." || query === "..") {
    if (isFolder(path)) return path;
    throw notAFolder(query, context);
  }
  const folders = kataFolders(context);
  const wanted = query.toLowerCase();
  const exact = folders.find(({ name }) => name === query) ??
    folders.find(({ name }) => name.toLowerCase() === wanted);
  if (exact) return exact.path;
  const partial = folders.filter(({ name }) => wanted && name.toLowerCase().includes(wanted));
  if (query && isFolder(path) && (partial.length === 0 || outranks(path, partial))) return path;
  if (partial.length === 1) return partial[0].path;
  if (partial.length > 1) {
    const names = partial.slice(0, 8).map(({ name }) => name).join(", ");
    const fits = `"${query}" fits ${partial.length} katas: ${names}`;
    throw new UserError(`${fits}. Type more of the name.`);
  }
  if (isFile(path)) throw notAFolder(query, context);
  const names = folders.map(({ name }) => name);
  const uniqueParts = (): string[] =>
    names.flatMap((name) => name.split("-"))
      .filter((part) => names.filter((name) => name.includes(part)).length === 1);
  const advice = didYouMean(query, names) || didYouMean(query, uniqueParts()) ||
    ` See them all: ${context.invocation} list`;
  throw new UnknownKata(`There is no kata called "${query}".${advice}`);
}

/** Whether a folder is meant, and not the katas whose names contain its name. */
function outranks(folder: string, katas: Entry[]): boolean {
  const entries = entriesOf(folder);
  const claim = formatOf(entries).detect(entries);
  if (claim !== "likely") return claim === "certain";
  // A folder of inputs and answers called `santa` must not hide the scored kata of that name.
  return katas.length > 1 || !isFile(`${katas[0].path}/score.ts`);
}

function notAFolder(query: string, { cwd, invocation }: Context): UserError {
  if (!isFile(resolve(cwd, query))) {
    return new UserError(`${query}: there is no such folder. Check the path.`);
  }
  return /\.(zip|kpp)$/i.test(query)
    ? new UserError(`${query} is an archive. Import it first: ${invocation} import ${query}`)
    : new UserError(`${query} is a file. Name the kata first: ${invocation} KATA ${query}`);
}
