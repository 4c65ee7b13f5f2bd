import type { Plan } from "../rules/answer.ts";
import { pointsAlone, pointsOf } from "../rules/drive.ts";
import type { Scenario } from "../rules/scenario.ts";
import { anneal } from "./anneal.ts";
import { chainRides, isUnhurried } from "./chain.ts";
import { dispatch } from "./dispatch.ts";
import { type Effort, findFeeders, findTwins, spacingOf } from "./neighbours.ts";
import { fromChains, fromScratch } from "./stages.ts";

/** The best plan found by `deadline`, a time on the clock of `performance.now()`. */
export function solve(scenario: Scenario, deadline: number): Plan {
  const bound = pointsAlone(scenario).reduce((sum, points) => sum + points);
  let best: Plan = [];
  let bestPoints = -1;
  for (const plan of plans(scenario, deadline)) {
    const points = pointsOf(plan, scenario);
    if (points > bestPoints) [best, bestPoints] = [plan, points];
    if (points === bound) break;
  }
  return best;
}

function* plans(scenario: Scenario, deadline: number): Generator<Plan> {
  const { rides } = scenario;
  const after = (share: number): number => share * deadline + (1 - share) * performance.now();
  const effort = (count: number): Effort => (
    { count: Math.min(count, rides.length), deadline: after(0.4) }
  );
  const greedy = dispatch(scenario);
  yield greedy;

  const feeders = findFeeders(rides, effort(64));
  const spacing = spacingOf(rides, feeders);
  const chains = isUnhurried(scenario)
    ? chainRides(scenario, { feeders, spacing, deadline: after(0.6) })
    : undefined;
  const twins = findTwins(rides, effort(24));
  const stages = chains
    ? fromChains({ spacing, gapPrice: chains.gapPrice })
    : fromScratch(scenario);
  yield* anneal(scenario, { start: chains?.plan ?? greedy, stages, feeders, twins, deadline });
}
