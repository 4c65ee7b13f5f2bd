import { basename } from "node:path";
import { MissingTool } from "../build/toolchain.ts";
import { KataError, UserError } from "../support/errors.ts";

export type CheckName =
  | "folder"
  | "fixtures"
  | "statement"
  | "inputs"
  | "reference"
  | "checker"
  | "generator"
  | "brute"
  | "wrong"
  | "models"
  | "starter"
  | "view"
  | "mutants";

/** Only a `problem` fails a kata. A `survivor` is a mutant that nothing told from the reference. */
export type FindingKind = "problem" | "fixed" | "skipped" | "advice" | "survivor";

export interface Finding {
  kind: FindingKind;
  check: CheckName;
  /** An absolute path. */
  file: string;
  line?: number;
  message: string;
}

export type Place = string | { file: string; line: number | undefined };

/** What verifying one kata has turned up. */
export class Findings {
  readonly kata: string;
  readonly folder: string;
  readonly all: Finding[] = [];
  /** The checks that were begun, in order, each with what it covered. */
  readonly checks = new Map<CheckName, string>();
  seconds = 0;
  #current: CheckName = "folder";
  /** One broken hook is met by several checks, and is listed once. */
  readonly #repeats: Finding[] = [];

  constructor(folder: string) {
    this.kata = basename(folder);
    this.folder = folder;
  }

  /** Runs one check, which may return what it covered. A fault in it stops no other check. */
  async check(name: CheckName, work: () => Promise<string | void> | string | void): Promise<void> {
    this.#current = name;
    this.checks.set(name, await this.attempt(this.folder, work) || "");
  }

  /** Turns a fault into a problem, of `place` unless it names another. */
  async attempt<T>(place: Place, work: () => T | Promise<T>): Promise<T | undefined> {
    try {
      return await work();
    } catch (error) {
      if (error instanceof KataError) this.#addProblem(error.file, error.problem);
      else if (error instanceof MissingTool && ["wrong", "models"].includes(this.#current)) {
        this.add("skipped", place, `it was not run. ${error.message}`);
      } else if (error instanceof UserError) this.fault(place, error.message);
      else throw error;
    }
  }

  /** Adds a problem from a message that may begin with one of the kata's files, as a `JE` does. */
  fault(place: Place, message: string): void {
    const end = message.startsWith(this.folder) ? message.indexOf(": ", this.folder.length) : -1;
    if (end < 0) this.add("problem", place, message);
    else this.#addProblem(message.slice(0, end), message.slice(end + 2));
  }

  /** The lists of cases and of slips name the line in their faults. */
  #addProblem(file: string, problem: string): void {
    const [, line, rest] = /\.txt$/i.test(file) && problem.match(/^line (\d+): (.*)/s) || [];
    this.add("problem", { file, line: line ? Number(line) : undefined }, rest ?? problem);
  }

  add(kind: FindingKind, place: Place, message: string): void {
    const { file, line } = typeof place === "string" ? { file: place, line: undefined } : place;
    const isRepeat = this.all
      .some((old) => old.file === file && old.line === line && old.message === message);
    (isRepeat ? this.#repeats : this.all).push({ kind, check: this.#current, file, line, message });
  }

  /** Takes over what was found apart, as if it had been found now. */
  absorb(other: Findings): void {
    for (const [name, covered] of other.checks) this.checks.set(name, covered);
    const current = this.#current;
    for (const { kind, check, file, line, message } of [...other.all, ...other.#repeats]) {
      this.#current = check;
      this.add(kind, { file, line }, message);
    }
    this.#current = current;
  }

  /** For work that runs beside other work, and whose findings are to keep their place. */
  apart(): Findings {
    const apart = new Findings(this.folder);
    apart.#current = this.#current;
    return apart;
  }

  /** What a check met, even if an earlier one has reported it. */
  metBy(name: CheckName): Finding[] {
    return [...this.all, ...this.#repeats].filter(({ check }) => check === name);
  }

  of(kind: FindingKind): Finding[] {
    return this.all.filter((finding) => finding.kind === kind);
  }
}
