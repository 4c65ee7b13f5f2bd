import { isBetter } from "../kata/is_better.ts";
import type { Kata } from "../kata/kata.ts";
import type { Ranking } from "../workspace/official.ts";

/** Where a total would have ranked in a contest. It shares the rank of an equal total. */
export interface Placing {
  total: number;
  teams: number;
  /** The rank lies from `from` to `to`. They are equal where it is known exactly. */
  from: number;
  to: number;
  /** The nearest known total that is better, and the points between the two. */
  next: { rank: number; total: number; gap: number } | null;
}

export function placingOf(
  total: number,
  { ranking: { teams, totals }, kata }: { ranking: Ranking; kata: Kata },
): Placing {
  const steps = Object.entries(totals).map(([rank, total]) => ({ rank: Number(rank), total }));
  const ahead = steps.findLast((step) => isBetter(step.total, { than: total, kata }));
  const reached = steps.find((step) => !isBetter(step.total, { than: total, kata }));
  const to = reached?.rank ?? teams + 1;
  const isExact = reached?.total === total || to === (ahead?.rank ?? 0) + 1;
  // Of several ranks with one total, reaching that total earns the first.
  const next = steps.find((step) => step.total === ahead?.total);
  return {
    total,
    teams,
    from: isExact ? to : ahead?.rank ?? 1,
    to,
    next: next ? { ...next, gap: Math.abs(next.total - total) } : null,
  };
}
