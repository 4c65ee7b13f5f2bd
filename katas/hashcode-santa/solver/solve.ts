import type { Action } from "../rules/action.ts";
import type { Gift, Scenario } from "../rules/scenario.ts";
import { actionsUpTo } from "./actions.ts";
import { Planner } from "./planner.ts";
import type { Stop } from "./stop.ts";
import { worldOf } from "./world.ts";

export interface SolveOptions {
  /** When to stop searching, on the clock of `performance.now()`. */
  readonly deadline: number;
  log(message: string): void;
}

/** The best plan that can be found by the deadline. */
export function solve(scenario: Scenario, { deadline, log }: SolveOptions): Action[] {
  const isAtBase = ({ c, r }: Gift): boolean => c * c + r * r <= scenario.range ** 2;
  const atBase = scenario.gifts.filter(isAtBase);
  const handOvers = atBase.flatMap(({ name }): Action[] => [
    { kind: "LoadGift", name },
    { kind: "DeliverGift", name },
  ]);
  const world = worldOf({ ...scenario, gifts: scenario.gifts.filter((gift) => !isAtBase(gift)) });
  if (world.total === 0) return handOvers;
  const head = atBase.reduce((sum, gift) => sum + gift.score, 0);
  const report = (step: string, { score }: Stop): void => log(`${head + score} points: ${step}`);
  const best = new Planner(world, { deadline, report }).plan();
  return [...handOvers, ...actionsUpTo(best, world.children.gifts)];
}
