import { join, parse } from "node:path";
import type { Comparison } from "../../check/comparison.ts";
import { compareGrader } from "../../graders/compare.ts";
import type { Grader } from "../../graders/grader.ts";
import type * as Hook from "../../graders/hook.ts";
import type * as Interactive from "../../graders/interactive/interactive.ts";
import type * as Scored from "../../graders/scored.ts";
import type * as Values from "../../graders/values.ts";
import { casesIn, groupNamed, inRunningOrder, pairFiles } from "../../kata/case_files.ts";
import { readCaseList } from "../../kata/case_list.ts";
import { isHandout, UNCHECKED, UNCHECKED_NOTE } from "../../kata/handout.ts";
import { isImported } from "../../kata/imported.ts";
import type { Case, Kata, KataFiles } from "../../kata/kata.ts";
import { DEFAULT_SIZES, recipesSchema, type Settings } from "../../kata/settings.ts";
import type { Contract } from "../../signature/contract.ts";
import { parseSignature, SignatureError } from "../../signature/parse.ts";
import { KataError } from "../../support/errors.ts";
import { entriesOf, entriesUnder, type Entry, entryNamed } from "../../support/files.ts";
import { readJson } from "../../support/json.ts";
import { naturalOrder } from "../../support/text.ts";
import type { Loader } from "../format.ts";
import type * as Contracts from "./read_contract.ts";

export const load: Loader = async ({ entries, summary, settings }, context) => {
  const { folder } = summary;
  const foreign = isImported(folder, context);
  const fixtures = entryNamed(entries, "fixtures") ?? join(folder, "fixtures");
  const fixtureEntries = entriesOf(fixtures);
  const files = findFiles(folder, entries);
  // In earlier versions, files with these names mean nothing.
  const isShortForm = settings.version === 3;
  if (isShortForm) {
    files.caseList = entryNamed(fixtureEntries, "cases.txt");
    files.slips = entryNamed(entriesUnder(entries, "wrong"), "slips.txt");
  }
  const settingsFile = entryNamed(entries, "kata.json") ?? folder;
  if (!foreign && !files.solution && !isHandout(summary)) {
    throw new KataError(folder, "it has no reference. Add solution.ts or the like.");
  }
  if (files.interact && settings.signature) {
    throw new KataError(
      settingsFile,
      'an interactive kata is solved by programs. Remove "signature".',
    );
  }
  const { signature, contract, sizes } = await readSignatures(settings, settingsFile);
  const comparison = readComparison(settings, settingsFile);
  return {
    ...summary,
    timeLimitMs: settings.timeLimitMs ?? 2000,
    memoryLimitMb: settings.memoryLimitMb ?? (files.score ? 4096 : 256),
    grader: await graderFor(files, { comparison, contract: signature ? undefined : contract }),
    signature,
    contract,
    sizes: { ...DEFAULT_SIZES, ...sizes, ...settings.sizes },
    objective: settings.objective ?? "max",
    files,
    models: isShortForm ? sourcesIn(entryNamed(entries, "models") ?? join(folder, "models")) : [],
    cases: readFixtures(fixtures, { entries: fixtureEntries, caseList: files.caseList }),
    foreign,
    notes: isHandout(summary) && summary.tags.includes(UNCHECKED) ? [UNCHECKED_NOTE] : undefined,
  };
};

/** The names are computed, so that a kata loads no grader but its own. */
async function graderFor(
  { interact, score, check }: KataFiles,
  { comparison, contract }: { comparison: Comparison; contract?: Contract },
): Promise<Grader> {
  const from = <T>(name: string): Promise<T> =>
    import(import.meta.resolve(`../../graders/${name}.ts`));
  if (score) return (await from<typeof Scored>("scored")).scoredGrader(score);
  if (contract) {
    return (await from<typeof Values>("values")).valuesGrader(contract, { comparison, check });
  }
  if (check) return (await from<typeof Hook>("hook")).hookGrader(check);
  if (!interact) return compareGrader(comparison);
  return (await from<typeof Interactive>("interactive/interactive")).interactiveGrader(interact);
}

// What editors, compilers and authors leave beside a source file.
const NOT_SOURCE =
  /\.(md|txt|json|svg|png|h|hpp|o|in|out|ans|log|xml|exe|class|pyc|bak|orig|swp)$|~$/i;

export function looksLikeSource({ name, isFolder }: Entry): boolean {
  return !isFolder && name.includes(".") && !NOT_SOURCE.test(name);
}

function sourcesAmong(entries: Entry[]): Entry[] {
  return entries.filter(looksLikeSource).sort((a, b) => naturalOrder(a.name, b.name));
}

function sourcesIn(folder: string): string[] {
  return sourcesAmong(entriesOf(folder)).map(({ path }) => path);
}

function findFiles(folder: string, entries: Entry[]): KataFiles {
  const sources = sourcesAmong(entries);
  const part = (stem: string): string | undefined => {
    const found = sources.filter(({ name }) => parse(name).name.toLowerCase() === stem);
    return (found.find(({ name }) => name.endsWith(".ts")) ?? found[0])?.path;
  };
  const files = {
    statement: entryNamed(entries, "readme.md"),
    editorial: entryNamed(entries, "editorial.md"),
    solution: part("solution"),
    brute: part("brute"),
    generate: part("generate"),
    validate: part("validate"),
    check: part("check"),
    score: part("score"),
    view: part("view"),
    play: part("play"),
    interact: part("interact"),
    convert: part("convert"),
    wrong: sourcesIn(join(folder, "wrong")),
  };
  if (files.interact && (files.check || files.score)) {
    throw new KataError(files.interact, "it judges by itself. Remove the checker or scorer.");
  }
  if (files.check && files.score) {
    throw new KataError(files.check, "a kata has a checker or a scorer, not both. Remove one.");
  }
  return files;
}

export function readComparison({ compare = {} }: Settings, file: string): Comparison {
  if (compare.mode === "exact" && compare.tolerance) {
    throw new KataError(file, `"compare.tolerance" cannot go with the mode "exact". Use "lines".`);
  }
  return { mode: "tokens", ignoreCase: false, ...compare };
}

async function readSignatures(
  { version = 1, signature, customary }: Settings,
  file: string,
): Promise<Pick<Kata, "signature" | "contract"> & { sizes?: Partial<Kata["sizes"]> }> {
  const [fields, written] = signature && "input" in signature
    ? [signature, customary]
    : [undefined, signature];
  if (customary && !fields) {
    throw new KataError(file, '"customary" goes beside a "signature" that has "input". Remove it.');
  }
  if (written && version < 2) {
    throw new KataError(file, 'this signature is of a later format. Add "version": 2.');
  }
  let key = "signature";
  try {
    const parsed = fields && parseSignature(fields);
    if (!written) return { signature: parsed };
    const { readContract }: typeof Contracts = await import(
      import.meta.resolve("./read_contract.ts")
    );
    key = fields ? "customary" : key;
    return { signature: parsed, ...readContract(written, { isCustomary: fields !== undefined }) };
  } catch (error) {
    if (error instanceof SignatureError) throw new KataError(file, `"${key}": ${error.message}`);
    throw error;
  }
}

function readFixtures(
  folder: string,
  { entries, caseList }: { entries: Entry[]; caseList?: string },
): Case[] {
  const cases = inRunningOrder([
    ...pairFiles(entries, { group: "sample" }),
    ...entries.filter(({ isFolder }) => isFolder)
      .flatMap(({ name, path }) => casesIn(path, groupNamed(name))),
    ...caseList ? readCaseList(caseList) : [],
    ...readRecipes(entryNamed(entries, "generated.json")),
  ]);
  const twin = cases.find(({ name }, index) => name === cases[index - 1]?.name);
  if (twin) throw new KataError(folder, `two cases are called ${twin.name}. Rename one.`);
  return cases;
}

function readRecipes(manifest: string | undefined): Case[] {
  if (manifest === undefined) return [];
  return Object.entries(readJson(manifest, recipesSchema)).map(([name, recipe]) => ({
    name,
    group: name.split("/")[0],
    source: { kind: "generated", recipe, manifest },
  }));
}
