/** From what the user typed to a kata's folder. docs/judging.md gives the order, under "Names". */
import { basename, resolve } from "node:path";
import { formatOf } from "../formats/formats.ts";
import { aliasIndex, bareName } from "../kata/aliases.ts";
import type { KataSummary } from "../kata/kata.ts";
import { type Context, shownPath } from "../support/context.ts";
import { UserError } from "../support/errors.ts";
import { entriesOf, type Entry, isFile, isFolder } from "../support/files.ts";
import { shellWord } from "../support/shell_word.ts";
import { someOf } from "../support/some_of.ts";
import { closest, didYouMean } from "../support/suggest.ts";
import { claimOn } from "./claims.ts";
import { isNewcomer, kataFolders, listKatas, SHIPPED } from "./collection.ts";

/** No kata answers to the name that the user gave. */
export class UnknownKata extends UserError {}

export interface FindOptions {
  /** Is told of the other katas that the query could have meant. */
  onNote?(note: string): void;
}

interface Search {
  query: string;
  folders: Entry[];
  context: Context;
}

export function findKata(query: string, context: Context, { onNote }: FindOptions = {}): string {
  const path = resolve(context.cwd, query);
  if (query.includes("/") || query === "." || query === "..") {
    if (isFolder(path)) return path;
    throw notAFolder(query, context);
  }
  const search = { query, folders: kataFolders(context), context };
  const found = byName(search);
  if (found === undefined) return byAlias(search, { onNote });
  const note = onNote && noteOnOthers(found, search);
  if (note) onNote(note);
  return found;
}

/** Whether `word` finds a kata without the help of aliases, as it did before it was a command. */
export function namesAKata(word: string, context: Context): boolean {
  return byName({ query: word, folders: kataFolders(context), context }) !== undefined;
}

/** Whether a folder has cases of its own, in any format. */
export function holdsProblem(folder: string): boolean {
  return claimOf(folder) !== "possible";
}

/** A whole name; a folder; or a part of a name that fits one kata, newcomers aside. */
function byName(search: Search): string | undefined {
  const { query, folders, context } = search;
  const path = resolve(context.cwd, query);
  const wanted = query.toLowerCase();
  const isProblem = query !== "" && isFolder(path) && holdsProblem(path);
  const exact = folders.find(({ name }) => name === query) ??
    folders.find(({ name }) => name.toLowerCase() === wanted);
  if (exact) return isProblem && isNewcomer(exact.path, context) ? path : exact.path;
  const older = partsOf(search).filter(({ path }) => !isNewcomer(path, context));
  if (isProblem && outranks(path, older)) return path;
  if (older.length === 1) return older[0].path;
  const isStoodInFor = folders.some(({ name }) => name === SHIPPED + wanted);
  const claimant = isStoodInFor ? claimOn(wanted, context)?.folder : undefined;
  return claimant && isFolder(claimant) ? claimant : undefined;
}

/** An alias; a part of just one name; or a folder that may turn out to be a kata. */
function byAlias(search: Search, { onNote }: FindOptions): string {
  const { query, context } = search;
  const { katas } = listKatas(context);
  const called = aliasIndex(katas)(query);
  const named = called.filter(({ name }) => bareName(name) === bareName(query));
  if (called.length === 1 || named.length === 1) {
    if (called.length > 1) onNote?.(alsoFits(query, called.slice(1)));
    return called[0].folder;
  }
  const parts = partsOf(search);
  if (called.length === 0 && parts.length === 1) return parts[0].path;
  const path = resolve(context.cwd, query);
  const fitting = (called.length > 0 ? called : parts).map(({ name }) => name);
  if (fitting.length > 1) {
    const fits = `"${query}" fits ${fitting.length} katas: ${someOf(fitting, 8)}`;
    throw new UserError(`${fits}. Type ${called.length > 0 ? "its" : "more of the"} name.`);
  }
  if (query && isFolder(path)) return path;
  if (isFile(path)) throw notAFolder(query, context);
  throw new UnknownKata(`There is no kata called "${query}".${adviceOn(search, katas)}`);
}

function partsOf({ query, folders }: Search): Entry[] {
  const wanted = query.toLowerCase();
  // The stand-in's prefix is no part of a name, or it would catch what is meant for `shipping-…`.
  return folders.filter(({ name, path }) =>
    wanted && (wanted.startsWith(SHIPPED) ? name : basename(path)).toLowerCase().includes(wanted)
  );
}

function noteOnOthers(found: string, search: Search): string | undefined {
  const { query, folders, context } = search;
  const wanted = query.toLowerCase();
  const others = folders.filter(({ path }) => path !== found);
  const shipped = others.find(({ name }) => name === wanted || name === SHIPPED + wanted);
  if (shipped) {
    const way = shipped.name === wanted ? shownPath(shipped.path, context) : shipped.name;
    return `"${query}" is your own kata. The collection's is ${shellWord(way)}.`;
  }
  const listed = folders.find(({ path }) => path === found);
  if (listed?.name.toLowerCase() === wanted) return undefined;
  // Aliases take every kata's files to read, and none is a part of a first-release name.
  const isShipped = found.startsWith(`${context.collection}/`);
  const called = isShipped ? [] : aliasIndex(listKatas(context).katas)(query);
  const fitting = [...called.filter(({ folder }) => folder !== found), ...partsOf(search)]
    .filter(({ name }) => name !== listed?.name);
  return listed && fitting.length > 0 ? alsoFits(query, fitting) : undefined;
}

function alsoFits(query: string, katas: { name: string }[]): string {
  return `"${query}" also fits ${someOf([...new Set(katas.map(({ name }) => name))], 5)}.`;
}

function adviceOn({ query, folders, context }: Search, katas: KataSummary[]): string {
  const names = folders.map(({ name }) => name);
  const uniqueParts = (): string[] =>
    names.flatMap((name) => name.split("-"))
      .filter((part) => names.filter((name) => name.includes(part)).length === 1);
  const all = ` See them all: ${context.invocation} list`;
  // One number is no slip for another.
  if (/^\d*$/.test(query)) return all;
  const aliases = katas.flatMap(({ aliases = [] }) => aliases).filter((alias) => /\D/.test(alias));
  const isInAlias = aliases.some((alias) => bareName(alias).includes(bareName(query) || "?"));
  const meant = closest(query, [...names, ...aliases]);
  if (meant) return ` Did you mean "${meant}"?`;
  if (isInAlias) return ` Search for it: ${context.invocation} list ${shellWord(query)}`;
  return didYouMean(query, uniqueParts()) || all;
}

function claimOf(folder: string): string | undefined {
  const entries = entriesOf(folder);
  return formatOf(entries).detect(entries);
}

/** Whether a problem's folder is meant, and not the katas whose names contain its name. */
function outranks(folder: string, katas: Entry[]): boolean {
  // A folder of inputs and answers called `santa` must not hide the scored kata of that name.
  return claimOf(folder) === "certain" || katas.length !== 1 ||
    !isFile(`${katas[0].path}/score.ts`);
}

function notAFolder(query: string, { cwd, invocation }: Context): UserError {
  if (!isFile(resolve(cwd, query))) {
    return new UserError(`${query}: there is no such folder. Check the path.`);
  }
  return /\.(zip|kpp)$/i.test(query)
    ? new UserError(`${query} is an archive. Import it first: ${invocation} import ${query}`)
    : new UserError(`${query} is a file. Name the kata first: ${invocation} KATA ${query}`);
}

/** A folder as the user would type it, so that it cannot be taken for a kata's name. */
export function folderQuery(folder: string, context: Context): string {
  const shown = shownPath(folder, context);
  return /^\.\.?$|\//.test(shown) ? shown : `./${shown}`;
}
