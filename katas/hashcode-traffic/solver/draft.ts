/** The seconds of green, from how many cars use each street. Their order is left to the sweep. */
import type { Random } from "@judge";
import { drivingTime } from "../rules/city.ts";
import type { Traffic } from "./traffic.ts";

const MOST_DRAFTS = 400;

/** A street gets scale × (its cars)^power / (its intersection's cars)^damping seconds, or 1. */
export interface Recipe {
  scale: number;
  power: number;
  damping: number;
  /** The share of the cars, those with the longest drives, that are not counted. */
  abandoned: number;
}

export const ONE_SECOND_EACH: Recipe = { scale: 0, power: 0, damping: 0, abandoned: 0 };

/** Sets the lights by a recipe. A street that no counted car uses stays red. */
export function draft(
  { city, lights }: Traffic,
  { scale, power, damping, abandoned }: Recipe,
): void {
  const possible = city.routes.map((route) => ({ route, time: drivingTime(route, city) }))
    .filter(({ time }) => time <= city.duration)
    .sort((a, b) => a.time - b.time);
  const cars = new Int32Array(city.streets.length);
  const load = new Int32Array(city.intersections);
  for (const { route } of possible.slice(0, Math.ceil((1 - abandoned) * possible.length))) {
    for (const street of route.slice(0, -1)) {
      cars[street]++;
      load[city.streets[street].to]++;
    }
  }
  const green = cars.map((count, street) => {
    if (count === 0) return 0;
    const seconds = scale * count ** power / load[city.streets[street].to] ** damping;
    return Math.min(city.duration, Math.max(1, Math.round(seconds)));
  });
  lights.load({ start: lights.start, green });
}

/** Climbs from one recipe to a better one nearby, with a whole simulation for each. */
export function tuneRecipe(
  traffic: Traffic,
  { random, deadline }: { random: Random; deadline: number },
): Recipe {
  const nudge = (reach: number): number =>
    random.chance(0.5) ? reach * (2 * random.float() - 1) : 0;
  let best = { recipe: { scale: 0.5, power: 0.8, damping: 0.25, abandoned: 0.05 }, score: -1 };
  for (let drafts = 0; drafts < MOST_DRAFTS && performance.now() < deadline; drafts++) {
    const { scale, power, damping, abandoned } = best.recipe;
    const steeper = nudge(0.2);
    const recipe = {
      scale: scale * Math.exp(nudge(0.5)),
      power: power + steeper,
      damping: damping + 0.8 * steeper + nudge(0.1),
      abandoned: Math.min(0.9, Math.max(0, abandoned + nudge(0.06))),
    };
    draft(traffic, recipe);
    traffic.replay();
    const score = traffic.score();
    if (score > best.score) best = { recipe, score };
  }
  return best.recipe;
}
