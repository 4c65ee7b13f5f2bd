import type { Entry } from "../../support/files.ts";
import { entryNamed } from "../../support/entry_named.ts";
import type { Kata } from "../../kata/kata.ts";
import { readComparison } from "../native/load.ts";
import { plainCases } from "./plain_cases.ts";
import { DEFAULT_SIZES } from "../../kata/settings.ts";
import { readSummary } from "../summary.ts";

/** Loads a bare folder of cases. Its source files are the user's attempts, and never a reference. */
export function loadPlainFolder(folder: string, entries: Entry[]): Kata {
  const { summary, settings } = readSummary(folder, entries);
  return {
    ...summary,
    timeLimitMs: settings.timeLimitMs ?? 2000,
    memoryLimitMb: settings.memoryLimitMb ?? 1024,
    compare: readComparison(settings, entryNamed(entries, "kata.json") ?? folder),
    sizes: DEFAULT_SIZES,
    objective: "max",
    files: { statement: entryNamed(entries, "readme.md"), wrong: [] },
    cases: plainCases(entries),
  };
}
