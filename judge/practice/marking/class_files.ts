/** Whose file is whose, and which kata it solves. docs/teaching.md gives the rules. */
import { basename, parse } from "node:path";
import { mentionedFiles } from "../../build/dependencies.ts";
import { looksLikeSource } from "../../formats/native/load.ts";
import { bareName } from "../../kata/aliases.ts";
import { HANDOUT, isHandout } from "../../kata/handout.ts";
import { languageOf, loadLanguages } from "../../languages/language_table.ts";
import { type Context, shownPath } from "../../support/context.ts";
import { ignoringErrors, messageOf } from "../../support/errors.ts";
import { entriesOf, type Entry, MIB, readText } from "../../support/files.ts";
import { someOf } from "../../support/some_of.ts";
import { naturalOrder } from "../../support/text.ts";
import { kataFolders, summarised } from "../../workspace/collection.ts";
import { FileMatcher, type Known } from "../file_matcher.ts";
import { NOT_OWN } from "../match_attempts.ts";

/** What a student's file is called after `import` and `start`, and after a second download. */
const ADDED = new RegExp(`([-_]${HANDOUT})?( ?\\(\\d+\\))?$`, "i");
/** A second try, as people and course sites mark it. */
const VERSION = /([-_ .]+(v?\d{1,2}|final|fixed|new|old|copy))+$/i;
const MAX_FILES = 2000;
const UNKNOWN_LANGUAGE = "is in no language that the judge knows, and is not judged";

export interface HandedIn {
  person: string;
  file: string;
  kata: Known;
  /** The files of the person's folder, which `file` may import. */
  beside: string[];
}

export interface ClassFiles {
  /** In order, those who handed in nothing included. */
  people: string[];
  attempts: HandedIn[];
  /** What is left out, and why. */
  leftOut: string[];
}

/** Reads a folder for each person, and files such as `NAME_KATA`. Only `katas` count, if given. */
export function classFiles(
  folder: string,
  { katas, context }: { katas?: Entry[]; context: Context },
): ClassFiles {
  const reader = new ClassReader({ katas, context });
  const notPeople = [
    context.workspace,
    context.collection,
    ...katas?.map(({ path }) => path) ?? [],
  ];
  const entries = entriesOf(folder)
    .filter(({ name, path }) => !NOT_OWN.test(name) && !notPeople.includes(path))
    .sort((a, b) => naturalOrder(a.name, b.name));
  for (const entry of entries) if (entry.isFolder) reader.addFolder(entry);
  reader.addFiles(entries.filter(looksLikeSource).map(({ path }) => path));
  const { people, attempts, leftOut, others } = reader;
  if (others.length > 0) {
    leftOut.push(`Left out, as named after a kata that --kata does not name: ${someOf(others, 3)}`);
  }
  return {
    people: people.sort(new Intl.Collator("en", { numeric: true }).compare),
    attempts,
    leftOut,
  };
}

class ClassReader implements ClassFiles {
  readonly people: string[] = [];
  readonly attempts: HandedIn[] = [];
  readonly leftOut: string[] = [];
  /** The files that are named after a kata that is not being marked. */
  readonly others: string[] = [];
  readonly #matcher: FileMatcher;
  readonly #called: (name: string) => Known[];
  /** With one kata, a file need not say which it solves. */
  readonly #only: Known[];
  readonly #isChosen: boolean;
  readonly #isSource: (file: string) => boolean;
  readonly #context: Context;

  constructor({ katas, context }: { katas?: Entry[]; context: Context }) {
    const languages = loadLanguages(context);
    // A handout that the marker has tried out must not stand in for its kata.
    const listed = kataFolders(context)
      .filter((entry) => !ignoringErrors(() => isHandout(summarised(entry).summary)));
    const all = new FileMatcher(context, listed);
    const chosen = this.#matcher = katas ? new FileMatcher(context, katas) : all;
    // A chosen kata may go by its handout's name, and still answers to its own.
    const byFolder = (name: string): Known[] =>
      katas
        ? chosen.katas.filter(({ folder }) => bareName(basename(folder)) === bareName(name))
        : [];
    this.#called = (name) =>
      [chosen.called(name), byFolder(name)].find(({ length }) => length > 0) ?? all.called(name);
    this.#only = katas?.length === 1 ? this.#matcher.katas : [];
    this.#isChosen = katas !== undefined;
    this.#isSource = (file) => languageOf(file, languages) !== undefined;
    this.#context = context;
  }

  addFolder({ name: person, path }: Entry): void {
    this.people.push(person);
    let beside: string[];
    try {
      beside = filesIn(path);
    } catch (error) {
      return this.#warn(path, `cannot be read: ${messageOf(error)}`);
    }
    const sources = beside.filter(this.#isSource);
    const found = sources.map((file) => {
      const split = this.#split(file);
      const isOwn = split && keyOf(split.person) === keyOf(person);
      const called = this.#named(file);
      return isOwn ? split.katas : called.length === 1 ? called : this.#matched(file);
    });
    const isUnmatched = !found.flat().some((kata) => this.#only.includes(kata));
    const modules = new Set(sources.flatMap(importsOf));
    for (const [at, file] of sources.entries()) {
      const isOnly = isUnmatched && found[at].length === 0 && !modules.has(file);
      const katas = isOnly ? this.#only : found[at];
      if (katas.length > 0 || !modules.has(file)) this.#add({ person, file, beside }, katas);
    }
    for (const file of beside.filter((each) => !this.#isSource(each))) {
      // A source file may have had `.txt` added to its name.
      const isMeant = /\.(zip|rar|7z|gz)$/i.test(file) || this.#named(file).length > 0 ||
        this.#isSource(stemOf(file));
      if (isMeant) this.#warn(file, UNKNOWN_LANGUAGE);
    }
  }

  addFiles(files: string[]): void {
    const unsplit: string[] = [];
    for (const file of files) {
      const split = this.#split(file);
      const person = split && this.#personCalled(split.person);
      if (!this.#isSource(file)) {
        if (!/\.csv$/i.test(file)) this.#warn(file, UNKNOWN_LANGUAGE);
      } else if (split) this.#add({ person: person!, file, beside: [] }, split.katas);
      else unsplit.push(file);
    }
    const longestFirst = this.people.toSorted((a, b) => b.length - a.length);
    for (const file of unsplit) {
      const stem = stemOf(file);
      if (this.#named(file).length > 0) {
        this.#warn(file, "names no person, and is not judged. Call it NAME_KATA");
        continue;
      }
      const katas = this.#only.length > 0 ? this.#only : this.#matched(file);
      const name = longestFirst.find((each) => keyOf(stem).startsWith(`${keyOf(each)} `)) ?? stem;
      const person = katas.length > 0 ? this.#personCalled(name) : "";
      this.#add({ person, file, beside: [] }, katas);
    }
  }

  #named(file: string): Known[] {
    return /\D/.test(stemOf(file)) ? this.#called(stemOf(file)) : [];
  }

  #add(attempt: Omit<HandedIn, "kata">, katas: Known[]): void {
    if (katas.length > 0 && !this.#matcher.katas.includes(katas[0])) {
      return void this.others.push(shownPath(attempt.file, this.#context));
    }
    if (katas.length === 1) return void this.attempts.push({ ...attempt, kata: katas[0] });
    const fits = katas.length > 0
      ? `fits ${someOf(katas.map(({ name }) => name), 5)}`
      : `matches no kata${this.#isChosen ? " that --kata names" : ""}`;
    this.#warn(attempt.file, `${fits}, and is not judged`);
  }

  #matched(file: string): Known[] {
    const { katas, by } = this.#matcher.match(file);
    return by !== "guess" || this.#isChosen ? katas : [];
  }

  /**
   * Both names may hold underscores, so the kata is the longest end, or else start, that is one. A
   * version may follow it, as in `ann_two_sum_v2`.
   */
  #split(file: string): { person: string; katas: Known[] } | undefined {
    const stem = stemOf(file);
    const cuts = (marks: RegExp, text = stem): string[][] =>
      Array.from(text.matchAll(marks), ({ 0: mark, index }) => [
        text.slice(0, index),
        text.slice(index + mark.length),
      ]);
    const unversioned = cuts(/[-_ .]+/g, stem.replace(VERSION, ""));
    const anywhere = cuts(/[-_ .]+/g);
    const turned = anywhere.map((parts) => parts.toReversed()).reverse();
    const readings = [...cuts(/_+/g), ...anywhere, ...turned, ...unversioned]
      .map(([person, name]) => ({ person, name, katas: this.#called(name) }))
      .filter(({ person, katas }) => person !== "" && katas.length > 0);
    // The 1 of `student_1` is seldom a kata's number.
    const isMeant = (kata: Known, number: string): boolean =>
      kata.name === number || this.#matcher.match(file).katas.includes(kata);
    const named = readings.find(({ name }) => /\D/.test(name)) ??
      readings.find(({ name, katas }) => katas.some((kata) => isMeant(kata, name)));
    if (!named) return undefined;
    // `house_robber_2` is a second try, or House Robber II.
    const sequels = stem.endsWith("2") ? this.#called(`${named.name} ii`) : [];
    if (sequels.length > 0) return { ...named, katas: [...named.katas, ...sequels] };
    const exact = named.katas.filter(({ name }) => bareName(name) === bareName(named.name));
    return { person: named.person, katas: exact.length === 1 ? exact : named.katas };
  }

  /** `ann_lee` is the `Ann Lee` who has a folder, or an earlier file. */
  #personCalled(name: string): string {
    const known = this.people.find((each) => each === name) ??
      this.people.find((each) => keyOf(each) === keyOf(name));
    if (known === undefined) this.people.push(name);
    return known ?? name;
  }

  #warn(path: string, problem: string): void {
    this.leftOut.push(`${shownPath(path, this.#context)} ${problem}.`);
  }
}

function importsOf(file: string): string[] {
  return ignoringErrors(() => mentionedFiles(file, { text: readText(file, MIB) })) ?? [];
}

function stemOf(file: string): string {
  return parse(file).name.replace(ADDED, "");
}

function keyOf(person: string): string {
  return person.normalize("NFC").toLowerCase().replace(/[_\s]+/g, " ").trim();
}

/** The files in and below a folder. A link to a folder is not followed. */
function filesIn(top: string): string[] {
  const files: string[] = [];
  for (const folders = [top]; folders.length > 0;) {
    const folder = folders.pop()!;
    if (Deno.lstatSync(folder).isSymlink) {
      if (folder === top) throw new Error("it is a symbolic link. Replace it with a copy");
      continue;
    }
    for (const { path, isFolder } of entriesOf(folder)) {
      if (!isFolder) files.push(path);
      else if (!NOT_OWN.test(basename(path))) folders.push(path);
    }
    if (files.length > MAX_FILES) throw new Error(`it has over ${MAX_FILES} files`);
  }
  return files.sort(naturalOrder);
}
