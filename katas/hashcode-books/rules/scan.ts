import type { Plan } from "./answer.ts";
import { capacity, type Scenario } from "./scenario.ts";

/** What comes of one sign-up. */
export interface Shipment {
  readonly library: number;
  /** The first day on which it may ship, which may be past the last. */
  readonly day: number;
  /** The books that it ships in time. */
  readonly books: readonly number[];
}

export function shipments(plan: Plan, { libraries, days }: Scenario): Shipment[] {
  let day = 0;
  return plan.map(({ library, books }) => {
    day += libraries[library].signUpDays;
    return { library, day, books: books.slice(0, capacity(libraries[library], { day, days })) };
  });
}

export function pointsOf(plan: Plan, scenario: Scenario): number {
  const unearned = scenario.scores.slice();
  let points = 0;
  for (const { books } of shipments(plan, scenario)) {
    for (const book of books) {
      points += unearned[book];
      unearned[book] = 0;
    }
  }
  return points;
}
