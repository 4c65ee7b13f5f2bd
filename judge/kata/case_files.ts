import { extname } from "node:path";
import { KataError } from "../support/errors.ts";
import { entriesOf, type Entry } from "../support/files.ts";
import { naturalKey, textOrder, withCommas } from "../support/text.ts";
import type { Case } from "./kata.ts";
import { faultAt } from "./sections.ts";

const RANKS = new Map([["sample", 0], ["own", 1], ["customary", 3], ["hard", 4]]);

export const MAX_CASES = 100_000;
const MAX_DEPTH = 8;

/** The `.in` files in `folder` and below, each with its `.out` or `.ans` if it has one. */
export function casesIn(folder: string, group: string): Case[] {
  const walk = (current: string, prefix: string, depth: number): Case[] => {
    if (depth > MAX_DEPTH) {
      const problem = `cases nest over ${MAX_DEPTH} folders deep. Is a link circular?`;
      throw new KataError(current, problem);
    }
    const entries = entriesOf(current);
    return [
      ...pairFiles(entries, { group, prefix }),
      ...entries.filter((entry) => entry.isFolder)
        .flatMap(({ name, path }) => walk(path, `${prefix}${name}/`, depth + 1)),
    ];
  };
  const cases = walk(folder, "", 0);
  if (cases.length > MAX_CASES) {
    throw new KataError(folder, `it has over ${withCommas(MAX_CASES)} cases. Split them up.`);
  }
  return cases;
}

/** The cases among one folder's files. */
export function pairFiles(
  entries: Entry[],
  { group, prefix = "" }: { group: string; prefix?: string },
): Case[] {
  const withExtension = (wanted: string): [string, string][] =>
    entries.filter(({ name, isFolder }) => !isFolder && extname(name).toLowerCase() === wanted)
      .map(({ name, path }) => [name.slice(0, -wanted.length), path]);
  const answers = new Map([...withExtension(".ans"), ...withExtension(".out")]);
  return withExtension(".in").map(([stem, input]) => ({
    name: `${group}/${prefix}${stem}`,
    group,
    source: { kind: "files", input, expected: answers.get(stem) },
  }));
}

/** Refuses a case that has no answer to compare with. */
export function requireAnswers(cases: Case[]): void {
  for (const { name, source } of cases) {
    if (source.kind === "listed" && source.expected === undefined) {
      const problem = `${name} has no answer. Add "=> ANSWER", or run verify --fix.`;
      throw faultAt(source.file, source.line)(problem);
    }
    if (source.kind !== "files" || source.expected !== undefined) continue;
    const number = source.input.match(/\/in(\d+)\.txt$/i)?.[1];
    const wanted = number ? `ans${number}.txt` : ".out or .ans file";
    throw new KataError(source.input, `it has no ${wanted} beside it. Add the answer.`);
  }
}

export function groupNamed(name: string): string {
  return /^(sample|secret|hard)$/i.test(name) ? name.toLowerCase() : name;
}

export function inRunningOrder(cases: Case[]): Case[] {
  const rank = ({ group }: Case): number => RANKS.get(group) ?? 2;
  const keyOf = (each: Case): string =>
    `${rank(each)}${naturalKey(each.group)}\0${naturalKey(each.name)}`;
  return cases.map((each) => ({ each, key: keyOf(each) }))
    .sort((a, b) => textOrder(a.key, b.key))
    .map(({ each }) => each);
}
