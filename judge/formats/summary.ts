import { basename } from "node:path";
import { KataError } from "../support/errors.ts";
import { type Entry, MIB, readText } from "../support/files.ts";
import { entryNamed } from "../support/entry_named.ts";
import { formatOf } from "./format.ts";
import type { KataSummary } from "../kata/kata.ts";
import { problemFolder } from "./plain/plain_cases.ts";
import { readSettings, type Settings } from "../kata/settings.ts";

/** Reads only as much of a folder, in any format, as `list` needs. */
export function readSummary(
  folder: string,
  entries: Entry[],
): { summary: KataSummary; settings: Settings } {
  const format = formatOf(entries);
  const statement = entryNamed(entries, "readme.md");
  if (!statement && format === "kata") throw noStatement(folder, entries);
  const settings = readSettings(entryNamed(entries, "kata.json"));
  const name = basename(format === "plain" ? problemFolder(folder) : folder) || "cases";
  const title = format === "package"
    ? problemName(readText(entryNamed(entries, "problem.yaml")!, MIB))
    : statement && titleOf(readText(statement, 4 * MIB));
  const summary = {
    name,
    folder,
    title: title || name,
    difficulty: settings.difficulty ?? null,
    tags: settings.tags ?? (format === "package" ? ["package"] : []),
  };
  return { summary, settings };
}

function noStatement(folder: string, entries: Entry[]): KataError {
  if (entries.some(({ name }) => /^(fixtures|kata\.json|solution\..*)$/i.test(name))) {
    return new KataError(folder, "it has no README.md. Write the kata's statement there.");
  }
  return new KataError(
    folder,
    "it has no README.md, no problem.yaml and no cases. Name a kata, a problem package, or a " +
      "folder of NAME.in and NAME.out files.",
  );
}

function titleOf(markdown: string): string | undefined {
  const heading = markdown.match(/^#{1,6}[ \t]+(\S.*)$|^(\S.*)\n=+[ \t]*$/m);
  return (heading?.[1] ?? heading?.[2])?.replace(/\s#+\s*$/, "").trim().replace(
    /\\([!-/:-@[-`{-~])/g,
    "$1",
  );
}

/** The `name` in a `problem.yaml`, in English if it has several. `list` cannot wait for a parser. */
function problemName(yaml: string): string | undefined {
  const block = yaml.match(/^name[ \t]*:(.*(?:\n[ \t].*)*)/im)?.[1].replace(
    /^[ \t]*[>|][-+]?$/m,
    "",
  );
  if (block === undefined) return undefined;
  const isMap = /^\s*\{|^[ \t]*(#.*)?\n\s+[a-z]{2,3}(-\w+)?:/.test(block);
  const inLanguage = (code: string): string | undefined =>
    block.match(
      new RegExp(`[\\s{,]${code}:[ \\t]*(".*?"|'.*?'|${block.includes("{") ? "[^,}]*" : ".*"})`),
    )?.[1];
  const text = (isMap ? inLanguage("en") ?? inLanguage("[\\w-]+") ?? "" : block).trim();
  const [, double, single] = text.match(/^"(.*)"|^'(.*)'/) ?? [];
  return double?.replace(/\\(["\\])/g, "$1") ?? single?.replaceAll("''", "'") ??
    text.replace(/[ \t]#.*/g, "").replace(/\s+/g, " ").trim();
}
