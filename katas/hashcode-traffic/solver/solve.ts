import { Random } from "@judge";
import { type City, drivingTime, pointsAt } from "../rules/city.ts";
import type { Schedule } from "../rules/schedule.ts";
import { anneal } from "./anneal.ts";
import { draft, ONE_SECOND_EACH, tuneRecipe } from "./draft.ts";
import { sweep } from "./sweep.ts";
import { Traffic } from "./traffic.ts";

const MOST_EFFORT = 8;
/** One run of annealing each, from the best so far. Only a small city has time for several. */
const HEATS = [0.8, 0.6, 0.45, 0.6, 0.3, 0.5, 0.2, 0.4, 0.6, 0.3];

interface Options {
  /** On the clock of `performance.now()`. */
  deadline: number;
  log(message: string): void;
}

/** Drafts the greens' lengths, orders them in a sweep through time, and anneals the result. */
export function solve(city: City, { deadline, log }: Options): Schedule {
  const traffic = new Traffic(city);
  const random = new Random(1);
  const ideal = city.routes.reduce(
    (sum, route) => sum + pointsAt(drivingTime(route, city), city),
    0,
  );
  let best = { schedule: traffic.lights.copy(), score: 0 };
  const keepBest = (step?: string): void => {
    const score = traffic.score();
    if (score > best.score) best = { schedule: traffic.lights.copy(), score };
    if (step) log(`${step}: ${score}`);
  };
  const afterShare = (share: number): number => share * deadline + (1 - share) * performance.now();

  // A recipe is tuned with its greens in any order, which misleads where the order is what counts.
  draft(traffic, ONE_SECOND_EACH);
  sweep(traffic, { deadline: afterShare(0.9), mostEffort: 0 });
  keepBest("one second each");
  draft(traffic, tuneRecipe(traffic, { random, deadline: afterShare(0.05) }));
  sweep(traffic, { deadline: afterShare(0.3), mostEffort: 0 });
  keepBest("greens by traffic");

  traffic.lights.load(best.schedule);
  sweep(traffic, { deadline: afterShare(0.8), mostEffort: MOST_EFFORT });
  keepBest("a thorough sweep");

  const isDone = (): boolean => {
    keepBest();
    return best.score === ideal;
  };
  for (const heatPerStreet of HEATS) {
    if (performance.now() > deadline || best.score === ideal) break;
    traffic.lights.load(best.schedule);
    traffic.replay();
    anneal(traffic, { random, deadline, heatPerStreet, isDone });
    keepBest("annealed");
  }
  return best.schedule;
}
