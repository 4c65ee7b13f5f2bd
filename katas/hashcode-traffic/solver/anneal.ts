/** Simulated annealing over the order and the lengths of the greens. */
import type { Random } from "@judge";
import type { Lights } from "./lights.ts";
import type { Traffic } from "./traffic.ts";

/** An edit whose effects take more departures than this to follow is refused. */
const BUDGET = 3000;
/** An edit is followed if its estimate is at most this far below what would be accepted. */
const BENEFIT_OF_DOUBT = 10;
/** In temperatures. Without it, greens that nobody waits behind would grow without end. */
const CHARGE_PER_SECOND = 0.15;
/** A street needs about this many trials for each degree that it is to cool. */
const TRIALS_PER_DEGREE = 3;
/** At the start, the bonus fades over this share of the city's time. */
const SOFTNESS = 0.04;
/** Beyond this many trials for each crossing, another run finds more than a slower one. */
const ENOUGH_TRIALS = 2000;
const STAGES = 100;

interface Options {
  random: Random;
  deadline: number;
  /** The temperature at the start, for each street of an intersection: long cycles, large stakes. */
  heatPerStreet: number;
  /** Called after each stage, and ends the search by returning true. */
  isDone(): boolean;
}

export function anneal(
  traffic: Traffic,
  { random, deadline, heatPerStreet, isDone }: Options,
): void {
  const { city, crossings, lights } = traffic;
  const began = performance.now();
  let trials = 0;
  const progress = (): number =>
    Math.max(
      (performance.now() - began) / (deadline - began),
      trials / (ENOUGH_TRIALS * crossings.count),
    );
  for (let stage = 1; stage <= STAGES && performance.now() < deadline && !isDone(); stage++) {
    const left = 1 - stage / STAGES;
    const mostHeat = trials * STAGES / stage / crossings.streetsUsed / TRIALS_PER_DEGREE;
    traffic.soften(SOFTNESS * city.duration * left ** 2);
    while (trials % 64 > 0 || progress() < stage / STAGES) {
      trials++;
      const street = pickStreet(traffic, random);
      if (street === undefined) continue;
      const heat = Math.min(mostHeat, heatPerStreet * lights.turnsAt[street].length);
      const cycle = lights.cycle[street];
      const undo = edit(lights, { street, random, longest: city.duration });
      if (!undo) continue;
      const charge = CHARGE_PER_SECOND * (lights.cycle[street] - cycle);
      const leastGain = heat * left ** 2 * (charge + Math.log(1 - random.float()));
      const isPromising = traffic.retime() >= leastGain - BENEFIT_OF_DOUBT;
      if (!traffic.keepIf(isPromising && traffic.follow(BUDGET) >= leastGain)) undo();
    }
  }
}

/** A street that shares its intersection; most often one where a car is held up. */
function pickStreet(traffic: Traffic, random: Random): number | undefined {
  const { crossings, lights, arrival, departure } = traffic;
  const crossing = Math.floor(random.float() * crossings.count);
  const street = crossings.street[crossing];
  if (lights.turnsAt[street].length < 2) return undefined;
  return departure[crossing] > arrival[crossing] || random.chance(0.2) ? street : undefined;
}

/** Makes a random edit, mostly in the street's favour, and returns how to take it back. */
function edit(
  lights: Lights,
  { street, random, longest }: { street: number; random: Random; longest: number },
): (() => void) | undefined {
  const turns = lights.turnsAt[street];
  const from = lights.place[street];
  const reach = random.chance(0.5) ? random.float() : random.float() ** 3;
  const stepsBack = 1 + Math.floor((turns.length - 1) * reach);
  const to = (from + turns.length - stepsBack) % turns.length;
  const other = turns[to];
  const kind = random.float();
  if (kind < 0.5) {
    lights.swap(street, other);
    return () => lights.swap(street, other);
  }
  if (kind < 0.7) {
    lights.move(street, to);
    return () => lights.move(street, from);
  }
  const gainer = kind < 0.93 ? street : undefined;
  const loser = kind > 0.78 ? other : undefined;
  if (lights.green[street] === longest || (loser !== undefined && lights.green[loser] === 0)) {
    return undefined;
  }
  lights.passSecond(loser, gainer);
  return () => lights.passSecond(gainer, loser);
}
