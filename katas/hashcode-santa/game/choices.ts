/** The settings that a scenario offers. */
import type { Scenario } from "../rules/scenario.ts";
import { worth } from "./pilot.ts";

/** Offered besides the bands' caps, for steering finely. */
const GENTLE_THRUSTS = [30, 10, 3, 1];
const SHARES_SERVED = [75, 50, 25, 10];

/** Strongest first. */
export function thrustChoices({ bands }: Scenario): number[] {
  const caps = bands.map((band) => band.maxAcceleration);
  return [...caps, ...GENTLE_THRUSTS.filter((thrust) => thrust < caps.at(-1)!)];
}

/** For each percentage of the children, the least worth among the best so many. */
export function worthChoices({ gifts }: Scenario): { share: number; minWorth: number }[] {
  const worths = gifts.map(worth).sort((first, second) => second - first);
  return SHARES_SERVED.map((share) => ({
    share,
    minWorth: worths[Math.ceil(worths.length * share / 100) - 1],
  }));
}
