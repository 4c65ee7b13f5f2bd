/** Changes to a user's own cases. What is removed or replaced is moved to `removed/`, never deleted. */
import { dirname, extname, join, relative } from "node:path";
import { casesIn, inRunningOrder } from "../kata/case_files.ts";
import type { Kata } from "../kata/kata.ts";
import type { Context } from "../support/context.ts";
import { UserError } from "../support/errors.ts";
import { entriesOf, filesBelow, isFile, readText, statOf, writeNew } from "../support/files.ts";
import { fileStamp } from "../support/units.ts";
import { ownCasesFolder } from "./select_cases.ts";

const EXTENSIONS = [".in", ".out", ".ans"];

export interface OwnCase {
  name: string;
  /** Its input. */
  file: string;
}

export class OwnCases {
  readonly #folder: string;
  readonly #removed: string;

  constructor({ kata, context }: { kata: Kata; context: Context }) {
    this.#folder = ownCasesFolder(kata, context);
    this.#removed = join(dirname(this.#folder), "removed");
  }

  list(): OwnCase[] {
    return inRunningOrder(casesIn(this.#folder, "own"))
      .flatMap(({ name, source }) => source.kind === "files" ? [{ name, file: source.input }] : []);
  }

  named(name: string): OwnCase {
    const found = this.list().find((each) => each.name === name);
    if (found) return found;
    throw new UserError(`You no longer have a case called "${name}".`);
  }

  /** Saves an input as the first free `typed-N.in`. With no `.out` beside it, the reference answers. */
  add(input: string): string {
    const same = this.list().find(({ file }) =>
      statOf(file)!.size <= 3 * input.length && readText(file) === input
    );
    if (same) return same.file;
    for (let number = 1;; number++) {
      const stem = join(this.#folder, `typed-${number}`);
      const isTaken = EXTENSIONS.some((extension) => statOf(stem + extension));
      if (!isTaken && writeNew(`${stem}.in`, input)) return `${stem}.in`;
    }
  }

  /** The case's answer goes with its old input. Returns the folder that now holds both. */
  replace(name: string, input: string): string {
    const { file } = this.named(name);
    const kept = this.#setAside(file);
    writeNew(file, input);
    return kept;
  }

  /** Returns the folder that now holds it. */
  remove(name: string): string {
    return this.#setAside(this.named(name).file);
  }

  /** Undoes the change that made this folder of `removed/`. What has taken the name since goes there. */
  restore(batch: string): void {
    const folder = entriesOf(this.#removed).find(({ name }) => name === batch)?.path;
    const files = folder ? filesBelow(folder) : [];
    if (files.length === 0) throw new UserError(`There is nothing in removed/${batch} to restore.`);
    const homeOf = (file: string): string => join(this.#folder, relative(folder!, file));
    for (const home of files.map(homeOf)) if (filesOfCase(home).length > 0) this.#setAside(home);
    for (const file of files) move(file, homeOf(file));
  }

  #setAside(file: string): string {
    const time = fileStamp(new Date());
    let batch = join(this.#removed, time);
    for (let number = 2; statOf(batch); number++) batch = join(this.#removed, `${time}-${number}`);
    for (const each of filesOfCase(file)) move(each, join(batch, relative(this.#folder, each)));
    return batch;
  }
}

/** The input and the answers that share a file's stem. */
function filesOfCase(file: string): string[] {
  const stemOf = (path: string): string => path.slice(0, -extname(path).length);
  return entriesOf(dirname(file)).map(({ path }) => path).filter((path) =>
    EXTENSIONS.includes(extname(path).toLowerCase()) && stemOf(path) === stemOf(file) &&
    isFile(path)
  );
}

function move(from: string, to: string): void {
  Deno.mkdirSync(dirname(to), { recursive: true });
  Deno.renameSync(from, to);
}
