import { type CaseResult, hasFailed, timeOf } from "../../engine/result.ts";

/** Few enough that the case which decides the verdict still has its evidence. */
const MOST_FAILING = 20;
const SLOW_MS = 50;

/**
 * The cases to start the next run with. Those that failed are the news. One that took a quarter of
 * the time follows, since a late start would leave it running alone at the end.
 */
export function casesToRunFirst(
  last: CaseResult[],
  { failFast }: { failFast?: boolean },
): string[] {
  const slowMs = Math.max(SLOW_MS, last.reduce((sum, result) => sum + timeOf(result), 0) / 4);
  const slow = failFast ? [] : last.filter((result) => timeOf(result) > slowMs);
  return [...last.filter(hasFailed).slice(0, MOST_FAILING), ...slow].map(({ name }) => name);
}
