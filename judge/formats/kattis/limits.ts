import type { Timing } from "../../kata/kata.ts";
import { MAX_MEMORY_LIMIT_MB, MAX_TIME_LIMIT_MS } from "../../kata/settings.ts";
import { KataError } from "../../support/errors.ts";
import { isFile, MIB, readText } from "../../support/files.ts";
import { duration } from "../../support/units.ts";
import type { Problem } from "./problem.ts";

const DEFAULT_MEMORY_MB = 2048;
const DEFAULT_VALIDATION_SECONDS = 60;

export interface PackageLimits {
  /** Absent if the package leaves it to its submissions' times. */
  time?: TimeLimit;
  memoryLimitMb: number;
  validation: { timeMs: number; memoryMb: number };
}

export interface TimeLimit {
  timeLimitMs: number;
  /** Where it comes from, if the package does not state it. */
  notes: string[];
  timing?: Timing;
}

export function readLimits(
  { yaml }: Problem,
  { folder, statement }: { folder: string; statement: string },
): PackageLimits {
  const limits = yaml.mapping("limits");
  const positive = (key: string): number | undefined => limits.number(key, { above: 0 });
  const memoryMb = (key: string): number =>
    Math.min(Math.ceil(positive(key) ?? DEFAULT_MEMORY_MB), MAX_MEMORY_LIMIT_MB);
  const stated = positive("time_limit") ?? domjudgeSeconds(folder);
  const inStatement = statement.matchAll(/Time limit[^:\n]{0,30}:\s*(\d{1,4}) seconds?/gi)
    .reduce((most, [, seconds]) => Math.max(most, Number(seconds)), 0);
  const timeLimitMs = Math.min(Math.ceil((stated ?? inStatement) * 1000), MAX_TIME_LIMIT_MS);
  const notes = stated ? [] : [noteOn(`the statement's ${duration(timeLimitMs)} applies`)];
  return {
    time: timeLimitMs > 0 ? { timeLimitMs, notes } : undefined,
    memoryLimitMb: memoryMb("memory"),
    validation: {
      timeMs: 1000 * (positive("validation_time") ?? DEFAULT_VALIDATION_SECONDS),
      memoryMb: memoryMb("validation_memory"),
    },
  };
}

/** Tells the user that the package sets no time limit, and `what` happens instead. */
export function noteOn(what: string): string {
  return `The package sets no time limit, so ${what}. A slow language gets a multiple. To change ` +
    'it, set "timeLimitMs" in a kata.json beside problem.yaml.';
}

/** DOMjudge keeps a legacy package's time limit in a file of its own. */
function domjudgeSeconds(folder: string): number | undefined {
  const [plain, ini] = [`${folder}/.timelimit`, `${folder}/domjudge-problem.ini`];
  const file = [plain, ini].find(isFile);
  if (!file) return undefined;
  const whole = readText(file, MIB);
  const text = file === plain ? whole : whole.match(/^\s*timelimit\s*=\s*["']?([^"'\n]*)/m)?.[1];
  if (text === undefined) return undefined;
  if (Number(text) > 0) return Number(text);
  throw new KataError(file, "the time limit must be seconds, such as 2.5.");
}
