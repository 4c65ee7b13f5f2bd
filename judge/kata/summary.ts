import { basename } from "node:path";
import { KataError } from "../support/errors.ts";
import { type Entry, MIB, readText } from "../support/files.ts";
import type { KataSummary } from "./kata.ts";
import { readSettings, type Settings } from "./settings.ts";

/** The entry with this lower-case name, in whatever letter case it was saved. */
export function entryNamed(entries: Entry[], name: string): string | undefined {
  return entries.find((entry) => entry.name.toLowerCase() === name)?.path;
}

/** Reads only as much of a kata folder as `list` needs. */
export function readSummary(
  folder: string,
  entries: Entry[],
): { summary: KataSummary; settings: Settings } {
  const statement = entryNamed(entries, "readme.md");
  if (!statement) {
    throw new KataError(folder, "it has no README.md. Write the kata's statement there.");
  }
  const settings = readSettings(entryNamed(entries, "kata.json"));
  const name = basename(folder);
  const summary = {
    name,
    folder,
    title: titleOf(readText(statement, 4 * MIB)) ?? name,
    difficulty: settings.difficulty ?? null,
    tags: settings.tags ?? [],
  };
  return { summary, settings };
}

function titleOf(markdown: string): string | undefined {
  const heading = markdown.match(/^#{1,6}[ \t]+(\S.*)$|^(\S.*)\n=+[ \t]*$/m);
  return (heading?.[1] ?? heading?.[2])?.replace(/\s#+\s*$/, "").trim();
}
