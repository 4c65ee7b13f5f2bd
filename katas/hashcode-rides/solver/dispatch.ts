import type { Plan } from "../rules/answer.ts";
import { DEPOT, distance, type Scenario } from "../rules/scenario.ts";

/**
 * A first plan, in O(N × F). Each ride, in the order of the earliest starts, goes to a vehicle that
 * earns the bonus if there is one, and to the one that spends the least time empty.
 */
export function dispatch({ rides, vehicles }: Scenario): Plan {
  const fleet = Array.from({ length: vehicles }, () => ({ place: DEPOT, free: 0 }));
  const plan: Plan = fleet.map(() => []);
  const order = [...rides.keys()].sort((a, b) => rides[a].earliestStart - rides[b].earliestStart);
  for (const number of order) {
    const { from, to, length, earliestStart, latestFinish } = rides[number];
    let best = { vehicle: -1, start: 0, waste: Infinity };
    for (let vehicle = 0; vehicle < vehicles; vehicle++) {
      const { place, free } = fleet[vehicle];
      const start = Math.max(free + distance(place, from), earliestStart);
      const waste = start - free + (start > earliestStart ? latestFinish : 0);
      if (start + length <= latestFinish && waste < best.waste) best = { vehicle, start, waste };
    }
    if (best.vehicle < 0) continue;
    plan[best.vehicle].push(number);
    fleet[best.vehicle] = { place: to, free: best.start + length };
  }
  return plan;
}
