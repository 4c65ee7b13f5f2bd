import { basename, dirname } from "node:path";
import { inRunningOrder, pairFiles } from "../../kata/case_files.ts";
import type { Case } from "../../kata/kata.ts";
import { entriesUnder, type Entry } from "../../support/files.ts";

/** Where `oj download` and its like put cases. */
export const CASE_FOLDERS: readonly string[] = ["test", "tests"];

/** A problem may be given as its folder of cases, such as `abc100/a/test`. */
export function problemFolder(folder: string): string {
  return CASE_FOLDERS.includes(basename(folder)) ? dirname(folder) : folder;
}

/** The cases among a folder's `entries` and in its `test/` or `tests/`, each place a group. */
export function plainCases(entries: Entry[]): Case[] {
  const among = (files: Entry[], group: string): Case[] => [
    ...pairFiles(files, { group }),
    ...numberedCases(files, group),
  ];
  return inRunningOrder([
    ...among(entries, "cases"),
    ...CASE_FOLDERS.flatMap((group) => among(entriesUnder(entries, group), group)),
  ]);
}

/** cf-tool's `in1.txt` and `ans1.txt`. */
function numberedCases(entries: Entry[], group: string): Case[] {
  const paths = new Map(entries.map(({ name, path }) => [name.toLowerCase(), path]));
  return entries.flatMap(({ name, path: input, isFolder }) => {
    const number = name.match(/^in(\d+)\.txt$/i)?.[1];
    if (number === undefined || isFolder) return [];
    const source = { kind: "files" as const, input, expected: paths.get(`ans${number}.txt`) };
    return [{ name: `${group}/in${number}`, group, source }];
  });
}
