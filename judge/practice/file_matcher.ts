/** Which kata a source file solves. docs/judging.md gives the rules, under "Your own solutions". */
import { basename, dirname, parse } from "node:path";
import { aliasIndex, bareName, numberOf } from "../kata/aliases.ts";
import type { KataSummary } from "../kata/kata.ts";
import type { Context } from "../support/context.ts";
import { ignoringErrors } from "../support/errors.ts";
import { type Entry, MIB, readText } from "../support/files.ts";
import { claimOn } from "../workspace/claims.ts";
import { kataFolders, summarised } from "../workspace/collection.ts";
import { definedNames } from "./defined_names.ts";

export interface Known extends Pick<KataSummary, "name" | "folder" | "title" | "aliases"> {
  /** The function or class that a solution defines. */
  call?: string;
}

export interface FileMatch {
  /** Several where it is ambiguous. */
  katas: Known[];
  /** A guess will do for a file that the user has named, but not for one among many. */
  by: "name" | "folder" | "function" | "guess";
}

/** A file's or folder's name, such as `0049-group-anagrams`, taken apart. */
interface Label {
  whole: string;
  number?: string;
  words: string;
}

const NUMBER_FIRST = /^[\W_]*(?:leetcode|lc|problem|question|solution|no|[pqs])?[\W_]*(\d+)(.*)$/i;
const NUMBER_LAST = /^(.*?\D)(\d+)$/;
/** A file's name that says nothing of its problem. */
const ANY_PROBLEM = /^(sol(ution)?|main|index|lib|answer|attempt|submission|code|program|)\d*$/;
/** As in `49. Group Anagrams/first-try/src/`. */
const FOLDERS_UP = 3;
/** A name with this many words is a problem's title, and not `scratch` or `my-try`. */
const TITLE_WORDS = 3;

export class FileMatcher {
  readonly katas: Known[];
  /** The katas that have this name, title or alias. */
  readonly called: (name: string) => Known[];
  readonly #context: Context;

  constructor(context: Context, folders: Entry[] = kataFolders(context)) {
    this.#context = context;
    this.katas = folders.map(knownAs);
    this.called = aliasIndex(this.katas);
  }

  match(file: string): FileMatch {
    if (this.#isSpokenFor(file)) return { katas: [], by: "name" };
    let defined: Set<string> | undefined;
    const defines = ({ call }: Known): boolean => {
      defined ??= definedNames(ignoringErrors(() => readText(file, MIB)) ?? "");
      return call !== undefined && defined.has(bareName(call));
    };
    const own = labelOf(parse(file).name);
    const byName = this.#named(own, defines);
    if (byName.length > 0) return { katas: byName, by: "name" };

    const isAnonymous = ANY_PROBLEM.test(bareName(own.whole));
    const folders = foldersAbove(file).map(labelOf);
    // `0081-search-ii` in a folder `binary-search` has a `search`, and is another problem.
    const namesAnother = (label: Label): boolean =>
      label.number ? wordsOf(label.words).length > 0 : wordsOf(label.whole).length >= TITLE_WORDS;
    const isAnother = namesAnother(own) && !isAnonymous;
    for (const folder of isAnother ? [] : folders) {
      const katas = this.#named(folder, defines).filter((kata) => isAnonymous || defines(kata));
      if (katas.length > 0) return { katas, by: "folder" };
      if (isAnonymous && namesAnother(folder)) break;
    }

    const called = tellingCalls(this.katas.filter(defines));
    const isCall = called.some(({ call }) => bareName(call!) === bareName(own.whole));
    const label = isAnonymous ? folders[0] : own;
    const isSure = isCall || !label || !(label.number || namesAnother(label));
    if (called.length > 0) return { katas: called, by: isSure ? "function" : "guess" };
    const byWord = this.katas.filter(({ name }) => name.split("-").includes(bareName(own.whole)));
    const byNumber = own.number && !isAnonymous && !isAnother ? this.called(own.number) : [];
    return { katas: byNumber.length > 0 ? byNumber : byWord, by: "guess" };
  }

  /** Whether it is the workspace's attempt at a problem that the user judges by its path. */
  #isSpokenFor(file: string): boolean {
    const { dir, name } = parse(file);
    return dir === this.#context.workspace && claimOn(name, this.#context) !== undefined &&
      !this.katas.some((kata) => kata.name.toLowerCase() === name.toLowerCase());
  }

  #named(label: Label, defines: (kata: Known) => boolean): Known[] {
    const narrowed = (katas: Known[]): Known[] => {
      const defining = katas.length > 1 ? katas.filter(defines) : katas;
      return defining.length > 0 ? defining : katas;
    };
    const { whole, number, words } = label;
    const exact = this.katas.filter(({ name }) => name === whole);
    const isNumber = /^\d+$/.test(bareName(whole));
    const isNamed = ({ name }: Known): boolean => bareName(name) === bareName(whole);
    const fitting = isNumber ? exact : this.called(whole);
    // No function in the file can speak against a kata that asks for none.
    const called = fitting.some((kata) => isNamed(kata) && !kata.call)
      ? fitting
      : narrowed(fitting);
    if (called.length > 0) {
      const named = called.filter(isNamed);
      return [named.filter((kata) => exact.includes(kata)), named, called].find((k) => k.length)!;
    }
    if (number === undefined) return this.#numberedLast(whole, { narrowed, defines });

    // A number outranks a slug, unless the file shows that it is a numbering of the user's own.
    const numbered = this.called(number);
    const slugged = this.called(words);
    const isOwnNumbering = slugged.some(defines) && !numbered.some(defines);
    const isMeant = (kata: Known): boolean =>
      slugged.length > 0 ? !isOwnNumbering : sharesAWord(kata, words) || defines(kata);
    if (numbered.some(isMeant)) return narrowed(numbered);
    // Our short names also fit a numbered problem's relatives; the customary slugs do not.
    return narrowed(
      slugged.filter((kata) =>
        !numberOf(kata) || kata.aliases!.some((alias) => bareName(alias) === bareName(words))
      ),
    );
  }

  /** `two-sum-2` is a second try, or Two Sum II, and `meeting-rooms-252` is number 252. */
  #numberedLast(
    whole: string,
    { narrowed, defines }: { narrowed(katas: Known[]): Known[]; defines(kata: Known): boolean },
  ): Known[] {
    const [, words, number] = whole.match(NUMBER_LAST) ?? [];
    const slugged = words ? this.called(words) : [];
    if (slugged.length === 0) return [];
    const numbered = this.called(number).filter((kata) => slugged.includes(kata) || defines(kata));
    const sequels = number === "2" ? this.called(`${words}ii`) : [];
    return numbered.length > 0 ? numbered : narrowed([...new Set([...slugged, ...sequels])]);
  }
}

/** A broken kata still has its name, so that its attempts get its error. */
function knownAs(entry: Entry): Known {
  const { name, path: folder } = entry;
  const read = ignoringErrors(() => summarised(entry));
  const { customary, signature } = read?.settings ?? {};
  const contract = customary ?? (signature && !("input" in signature) ? signature : undefined);
  const call = (contract?.class ?? contract?.function)?.match(/\w+/)?.[0];
  const { title = name, aliases } = read?.summary ?? {};
  return { name, folder, title, aliases, call: /^solution$/i.test(call ?? "") ? undefined : call };
}

function labelOf(whole: string): Label {
  const [, number, words = whole] = whole.match(NUMBER_FIRST) ?? [];
  return { whole, number, words };
}

function foldersAbove(file: string): string[] {
  const names: string[] = [];
  for (let path = dirname(file); names.length < FOLDERS_UP; path = dirname(path)) {
    names.push(basename(path));
  }
  return names.filter(Boolean);
}

function wordsOf(text: string): string[] {
  return text.match(/[A-Z]?[a-z]+|[A-Z]+(?![a-z])/g)?.map((word) => word.toLowerCase()) ?? [];
}

function sharesAWord({ name, aliases = [] }: Known, text: string): boolean {
  const known = wordsOf([name, ...aliases].join(" "));
  return wordsOf(text).some((word) => word.length > 3 && known.includes(word));
}

/** Beside `mergeKLists`, a function called `merge` is a helper. */
function tellingCalls(katas: Known[]): Known[] {
  const telling = katas.filter(({ call }) => wordsOf(call!).length > 1);
  return telling.length > 0 ? telling : katas;
}
