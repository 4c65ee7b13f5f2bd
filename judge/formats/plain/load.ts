import { compareGrader } from "../../graders/compare.ts";
import { DEFAULT_SIZES } from "../../kata/settings.ts";
import { entryNamed } from "../../support/files.ts";
import type { Loader } from "../format.ts";
import { readComparison } from "../native/load.ts";
import { plainCases } from "./plain_cases.ts";

/** Loads a bare folder of cases. Its source files are the user's attempts, and never a reference. */
export const load: Loader = ({ entries, summary, settings }) => ({
  ...summary,
  timeLimitMs: settings.timeLimitMs ?? 2000,
  memoryLimitMb: settings.memoryLimitMb ?? 1024,
  grader: compareGrader(
    readComparison(settings, entryNamed(entries, "kata.json") ?? summary.folder),
  ),
  sizes: DEFAULT_SIZES,
  objective: "max",
  files: { statement: entryNamed(entries, "readme.md"), wrong: [] },
  cases: plainCases(entries),
});
