import type { Scenario } from "../rules/scenario.ts";

/** A value that moves geometrically from the first number to the second during a stage. */
export type Slide = readonly [from: number, to: number];

/** A part of the annealing. Temperatures and prices are in points: see `Prices`. */
export interface Stage {
  /** Its share of the time. */
  share: number;
  temperature: Slide;
  gap: Slide;
  late: Slide;
  lateSquared: Slide;
  /** Whether to keep to the rides that are served, and only deal them out anew. */
  onlyTails?: boolean;
}

/** For a greedy plan, of which little is worth keeping. */
export function fromScratch({ rides, bonus }: Scenario): Stage[] {
  const length = rides.reduce((sum, ride) => sum + ride.length, 0) / rides.length;
  const points = length + bonus;
  // What a step earns at best. A little lateness can buy a whole bonus, so it costs more still.
  const rate = points / length;
  const strictness = rate ** 2.5;
  // A small scenario has time to cool from further up.
  const hot = 16 * points / Math.sqrt(rides.length);
  const lateSquared: Slide = [0.05 * rate / length, 0.05 * rate / length];
  return finished([
    {
      share: 0.6,
      temperature: [hot, 0.03 * points],
      gap: [0.5, 0.3],
      late: [0.6 * strictness, 1.2 * strictness],
      lateSquared,
    },
    {
      share: 0.36,
      temperature: [0.03 * points, 0.012 * points],
      gap: [0.3, 0.18],
      late: [1.2 * strictness, 60 * strictness],
      lateSquared,
    },
  ]);
}

/** For chains, whose links are worth keeping but whose lengths must be evened out. */
export function fromChains({ spacing, gapPrice }: { spacing: number; gapPrice: number }): Stage[] {
  return finished([
    {
      share: 0.5,
      temperature: [0.07 * spacing * gapPrice, 0.04 * spacing * gapPrice],
      gap: [gapPrice, gapPrice],
      late: [0.1, 0.3],
      lateSquared: [1e-6 / spacing, 0.1 / spacing],
      onlyTails: true,
    },
    {
      share: 0.46,
      temperature: [2 * spacing, spacing],
      gap: [5, 2],
      late: [3, 30],
      lateSquared: [1e-6 / spacing, 1e-6 / spacing],
    },
  ]);
}

/** Ends on the true objective: driving empty is free, and lateness is out of the question. */
function finished(stages: Stage[]): Stage[] {
  const { temperature: [, cool], gap, late, lateSquared } = stages.at(-1)!;
  return stages.concat({
    share: stages.reduce((left, { share }) => left - share, 1),
    temperature: [cool, cool / 30],
    gap: [gap[1], 0.01],
    late: [late[1], 100_000],
    lateSquared,
  });
}
