import { isFile, MIB, readText } from "../../support/files.ts";
import { KataError } from "../../support/errors.ts";
import { duration } from "../../support/units.ts";
import { MAX_MEMORY_LIMIT_MB, MAX_TIME_LIMIT_MS } from "../settings.ts";
import type { Problem } from "./problem.ts";

const DEFAULT_TIME_LIMIT_MS = 10_000;
const DEFAULT_MEMORY_MB = 2048;
const DEFAULT_VALIDATION_SECONDS = 20;

export interface PackageLimits {
  timeLimitMs: number;
  memoryLimitMb: number;
  validationMs: number;
  /** Where the time limit comes from, if the package does not state one. */
  notes: string[];
}

export function readLimits(
  { yaml }: Problem,
  { folder, statement }: { folder: string; statement: string },
): PackageLimits {
  const limits = yaml.mapping("limits");
  const positive = (key: string): number | undefined => limits.number(key, { above: 0 });
  const stated = positive("time_limit") ?? domjudgeSeconds(folder);
  const inStatement = Array.from(
    statement.matchAll(/Time limit[^:\n]{0,30}:\s*(\d{1,4}) seconds?/gi),
    ([, seconds]) => Number(seconds),
  ).reduce((most, seconds) => Math.max(most, seconds), 0);
  const timeLimitMs = Math.ceil((stated ?? inStatement) * 1000) || DEFAULT_TIME_LIMIT_MS;
  const source = inStatement ? "the statement's" : "the default of";
  const note = `The package sets no time limit, so ${source} ${duration(timeLimitMs)} applies, ` +
    'and a multiple of that in a slow language. To change it, set "timeLimitMs" in a kata.json ' +
    "beside problem.yaml.";
  return {
    timeLimitMs: Math.min(timeLimitMs, MAX_TIME_LIMIT_MS),
    memoryLimitMb: Math.min(
      Math.ceil(positive("memory") ?? DEFAULT_MEMORY_MB),
      MAX_MEMORY_LIMIT_MB,
    ),
    validationMs: 1000 * (positive("validation_time") ?? DEFAULT_VALIDATION_SECONDS),
    notes: stated === undefined ? [note] : [],
  };
}

/** DOMjudge keeps a legacy package's time limit in a file of its own. */
function domjudgeSeconds(folder: string): number | undefined {
  const [plain, ini] = [`${folder}/.timelimit`, `${folder}/domjudge-problem.ini`];
  const text = isFile(plain)
    ? readText(plain, MIB)
    : isFile(ini)
    ? readText(ini, MIB).match(/^\s*timelimit\s*=\s*["']?([^"'\n]*)/m)?.[1]
    : undefined;
  if (text === undefined) return undefined;
  if (Number(text) > 0) return Number(text);
  throw new KataError(isFile(plain) ? plain : ini, "the time limit must be seconds, such as 2.5.");
}
