/** Finds what to run in a package's program, which is a file or a folder. */
import { basename, extname } from "node:path";
import type { Language } from "../../languages/language.ts";
import { languageOf } from "../../languages/language_table.ts";
import { KataError } from "../../support/errors.ts";
import { entriesOf, entriesUnder, type Entry, entryNamed, readText } from "../../support/files.ts";
import { disownsValidator, type Problem } from "./problem.ts";

const ENTRY_POINT = /^(__main__|main)\.\w+$/i;

/** A source file, or a folder that is built as a whole. */
type ValidatorProgram = Pick<Entry, "path" | "isFolder">;

export interface Finding {
  problem: Problem;
  languages: readonly Language[];
}

/** The one source file to build, or why there is none. */
type EntryPoint = { file: string } | { reason: string };

export function entryPointOf(program: Entry, finding: Finding): EntryPoint {
  const sources = sourcesOf(program, finding.languages);
  if (sources.length === 0) return { reason: "it is in no language that the judge knows" };
  const mains = sources.filter((file) => ENTRY_POINT.test(basename(file)));
  const [file, other] = mains.length > 0 ? mains : sources;
  const { linksFolders, lookalike } = languageOf(file, finding.languages)!;
  if (other || (sources.length > 1 && linksFolders)) {
    return { reason: "it has several source files, and no one entry point" };
  }
  if (usesConstants(program, finding)) {
    return { reason: "it uses constants, which are not supported" };
  }
  if (lookalike && new RegExp(lookalike.pattern, "m").test(readText(file))) {
    return { reason: `it is in ${lookalike.name}` };
  }
  return { file };
}

/** The programs that judge output, or none where the default validator does. */
export function findValidators(entries: Entry[], finding: Finding): ValidatorProgram[] {
  const { problem } = finding;
  const isAskedFor = problem.validation.custom || problem.isInteractive;
  const programs = problem.isLegacy && !isAskedFor ? [] : validatorPrograms(entries);
  const kind = problem.isInteractive ? "an interactive validator" : "a custom output validator";
  const refuse = (why: string): never => {
    throw new KataError(problem.yaml.file, `the problem needs ${kind}, ${why}`);
  };
  if (isAskedFor && programs.length === 0) {
    const folder = problem.isLegacy ? "output_validators/" : "output_validator/";
    refuse(`but its code is missing. Add it under ${folder}: the answers alone cannot judge.`);
  }
  if (isAskedFor && disownsValidator(problem)) {
    refuse(
      "and a comment here says that its judge does not follow the Kattis interface. Put a " +
        "validator that does under output_validators/, and remove the comment.",
    );
  }
  if (problem.isInteractive && programs.length > 1) refuse("but there are several. Keep one.");
  return programs.map((program) => validatorIn(program, finding));
}

function validatorPrograms(entries: Entry[]): Entry[] {
  const single = entryNamed(entries, "output_validator");
  if (!single) {
    return entriesUnder(entries, "output_validators").filter(({ name }) =>
      !/^readme|\.(h|hpp)$/i.test(name)
    );
  }
  const inside = entriesOf(single);
  // Drafts of the current version allowed one more level.
  if (inside.length === 1 && inside[0].isFolder) return inside;
  return inside.length > 0 ? [{ name: basename(single), path: single, isFolder: true }] : [];
}

function validatorIn(program: Entry, finding: Finding): ValidatorProgram {
  const names = program.isFolder ? entriesOf(program.path).map(({ name }) => name) : [];
  const languages = sourcesOf(program, finding.languages)
    .map((file) => languageOf(file, finding.languages)!);
  const isWholeFolder = names.includes("build") || names.includes("run") ||
    (languages.length > 1 && languages.every(({ linksFolders }) => linksFolders));
  if (isWholeFolder && !usesConstants(program, finding)) return program;
  const found = entryPointOf(program, finding);
  if ("file" in found) return { path: found.file, isFolder: false };
  throw new KataError(program.path, `this output validator cannot be run: ${found.reason}.`);
}

function filesOf({ path, isFolder }: Entry): string[] {
  if (!isFolder) return [path];
  return entriesOf(path).filter((entry) => !entry.isFolder).map((entry) => entry.path).sort();
}

function sourcesOf(program: Entry, languages: readonly Language[]): string[] {
  // To Kattis, .C and .c are different languages, and the judge ignores an extension's case.
  return filesOf(program).filter((file) => languageOf(file, languages) && extname(file) !== ".C");
}

function usesConstants(program: Entry, { problem: { constants } }: Finding): boolean {
  return constants !== undefined && filesOf(program).some((file) => constants.test(readText(file)));
}
