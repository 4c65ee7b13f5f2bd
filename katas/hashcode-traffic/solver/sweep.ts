/**
 * Orders the lights while the cars drive. When a car meets a red light, its street tries to trade
 * turns with the one that is green. Earlier cars on the two streets may then be held up, but that
 * often costs nothing, since they would only have waited at a later light.
 */
import type { Traffic } from "./traffic.ts";

/** A trade that holds cars up by this much more than it helps is not followed any further. */
const HOPELESS = -20;
/** How far round the cycle a displaced street looks for a turn that nobody has needed yet. */
const SPARE_REACH = 30;
/** The city's time is cut into this many laps, and the effort is set again after each. */
const LAPS = 200;
/** A sweep that is behind time even at this effort trades only with streets that have seen no car. */
const LEAST_EFFORT = 0.05;

/** The effort, from 0 to `mostEffort`, is as much as ends the sweep at about `deadline`. */
export function sweep(
  traffic: Traffic,
  { deadline, mostEffort }: { deadline: number; mostEffort: number },
): void {
  const { city: { duration, routes }, crossings } = traffic;
  const due = new Int32Array(routes.length);
  const lapSeconds = Math.ceil(duration / LAPS);
  let effort = Math.min(1, mostEffort);
  let isRushed = false;
  let left = crossings.count;
  traffic.clear();
  for (let time = 0; time < duration && performance.now() < deadline;) {
    // The more cars share a street, the further the effects of a trade spread.
    const spread = (crossings.count / crossings.streetsUsed) ** 1.5;
    const budget = isRushed ? 0 : 15 + 15 * Math.sqrt(effort) * spread;
    const lap = { began: performance.now(), crossings: 0 };
    for (const end = Math.min(duration, time + lapSeconds); time < end; time++) {
      for (let car = 0; car < due.length; car++) {
        // A trade may have moved the car's arrival since it was noted.
        while (due[car] <= time && (due[car] = traffic.nextArrival(car)) <= time) {
          help(traffic, { crossing: traffic.advance(car), effort, budget });
          lap.crossings++;
        }
      }
    }
    left -= lap.crossings;
    const now = performance.now();
    const isBehind = (now - lap.began) * left > 0.8 * (deadline - now) * lap.crossings;
    isRushed = isBehind && effort < LEAST_EFFORT;
    effort = Math.min(mostEffort, isBehind ? 0.7 * effort : 1.2 * effort + 0.02);
  }
  traffic.replay();
}

/** If a car still has to wait, it may yet catch the green before by being quicker earlier on. */
function help(
  traffic: Traffic,
  { crossing, effort, budget }: { crossing: number; effort: number; budget: number },
): void {
  const { firstOf, car } = traffic.crossings;
  hurry(traffic, { crossing, budget, leastGain: 1 });
  const steps = Math.floor(effort * Math.sqrt(traffic.waitAt(crossing)));
  const first = Math.max(firstOf[car[crossing]], crossing - steps);
  for (let earlier = crossing - 1; earlier >= first; earlier--) {
    hurry(traffic, { crossing: earlier, budget, leastGain: 0 });
  }
}

/** Gives a crossing's street the earliest turn, from the car's arrival on, that gains enough. */
function hurry(
  traffic: Traffic,
  { crossing, budget, leastGain }: { crossing: number; budget: number; leastGain: number },
): void {
  if (traffic.waitAt(crossing) === 0) return;
  const { lights } = traffic;
  const street = traffic.crossings.street[crossing];
  const turns = lights.turnsAt[street];
  const isKept = (estimate: number): boolean =>
    traffic.keepIf(estimate >= HOPELESS && traffic.follow(budget) >= leastGain);
  const first = lights.placeGreenAt(street, traffic.arrival[crossing]);
  for (let at = first; turns[at] !== street; at = (at + 1) % turns.length) {
    const other = turns[at];
    if (lights.green[other] === 0 || (budget === 0 && !traffic.isUnused(other))) continue;
    lights.swap(street, other);
    if (isKept(traffic.retime())) return;
    lights.swap(street, other);

    const spare = spareAfter(traffic, other);
    if (spare === undefined) continue;
    lights.swap(other, spare);
    const displacement = traffic.retime();
    lights.swap(street, spare);
    if (isKept(displacement + traffic.retime())) return;
    lights.swap(street, spare);
    lights.swap(other, spare);
  }
}

/** The next street in the cycle that has as long a green, and has seen no car so far. */
function spareAfter(traffic: Traffic, street: number): number | undefined {
  const { turnsAt, place, green } = traffic.lights;
  const turns = turnsAt[street];
  for (let step = 1; step < Math.min(turns.length, SPARE_REACH); step++) {
    const spare = turns[(place[street] + step) % turns.length];
    if (traffic.isUnused(spare) && green[spare] === green[street]) return spare;
  }
}
