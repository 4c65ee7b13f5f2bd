/** The time limit of a package that states none: the rule for it, and what the cache knows. */
import { dirname, join } from "node:path";
import type { Kata, Timing } from "../../kata/kata.ts";
import { isCached, shelfOf } from "../../support/cache.ts";
import type { Context } from "../../support/context.ts";
import { entriesOf, readText, statOf } from "../../support/files.ts";
import { sha256 } from "../../support/hash.ts";
import { duration } from "../../support/units.ts";
import { noteOn, type TimeLimit } from "./limits.ts";
import type { Problem } from "./problem.ts";

const DEFAULT_MS = 10_000;

export async function derivedLimit(
  problem: Problem,
  { cases, submissions = [], context }: Pick<Kata, "cases" | "submissions"> & { context: Context },
): Promise<TimeLimit> {
  const fallback = (rest: string): TimeLimit => ({
    timeLimitMs: DEFAULT_MS,
    notes: [noteOn(`the default of ${duration(DEFAULT_MS)} applies${rest}`)],
  });
  const timed = submissions.filter(({ boundsTimeLimit }) => boundsTimeLimit);
  if (timed.length === 0) return fallback("");
  const rule = ruleOf(problem);
  const folders = new Set(timed.map(({ file }) => dirname(file)));
  const stamps = [
    problem.yaml.file,
    ...[...folders].flatMap(entriesOf).filter(({ isFolder }) => !isFolder).map(({ path }) => path),
    ...cases.flatMap(({ source }) => source.kind === "files" ? [source.input] : []),
  ].sort().map((path) => [path, statOf(path)?.size, statOf(path)?.mtime]);
  const key = await sha256(JSON.stringify([timed, stamps, context.timeFactor]));
  const cacheFile = join(shelfOf("time-limits", context), key.slice(0, 32));
  const timeLimitMs = isCached(cacheFile) ? Number(readText(cacheFile)) : NaN;
  if (timeLimitMs === 0) return fallback(", as its accepted submissions are too slow to be timed");
  if (timeLimitMs > 0) {
    const source = "is derived from its submissions' times on this machine";
    return { timeLimitMs, notes: [noteOn(`${duration(timeLimitMs)} ${source}`)] };
  }
  const until = " until one of its accepted submissions has been timed";
  return { ...fallback(until), timing: { ...rule, cacheFile } };
}

function ruleOf({ yaml, isLegacy }: Problem): Omit<Timing, "cacheFile"> {
  const limits = yaml.mapping("limits");
  const positive = { above: 0 };
  return {
    multiplier: isLegacy
      ? limits.number("time_multiplier", positive) ?? 5
      : limits.mapping("time_multipliers").number("ac_to_time_limit", positive) ?? 2,
    resolutionMs: 1000 * (limits.number("time_resolution", positive) ?? 1),
  };
}
