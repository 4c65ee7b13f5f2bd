// Flying to an exact cell, with whole thrusts along one axis at a time.
//
// Along the diagonals c + r and c - r, a sleigh that could blend its thrusts would fly two separate
// one-dimensional flights, and the thrust that each needs has a closed form. That rules out most
// flying times. For the shortest time left, a narrow beam takes the thrusts that need least
// afterwards, and the last few seconds are solved as equations. If it misses, it tries more time.
import type { Point } from "../rules/scenario.ts";
import { after, COAST, type Motion, type Thrust } from "./motion.ts";

export interface Course {
  readonly to: Point;
  /** The strongest thrust to use. */
  readonly cap: number;
  /** Whether to arrive at rest, or at any speed. */
  readonly stops: boolean;
  readonly maxSeconds: number;
}

/** A way to have flown so far. Its position is measured from the goal. */
interface Approach extends Motion {
  readonly strain: number;
  readonly last?: { thrust: Thrust; from: Approach };
}

const LANDING_SECONDS = 4;
const BEAM_SECONDS = 12;
const BEAM_WIDTH = 12;

/** The thrusts that end exactly on `course.to`, or `undefined` if none are found in the time. */
export function plotRoute({ position, velocity }: Motion, course: Course): Thrust[] | undefined {
  const offset = { c: position.c - course.to.c, r: position.r - course.to.r };
  const start = { position: offset, velocity, strain: 0 };
  for (let seconds = 0, misses = 0; seconds <= course.maxSeconds; seconds += 1 + (misses >> 2)) {
    if (seconds > 0 && strainOf(start, { seconds, course }) === Infinity) continue;
    // A long flight that brakes hard to the last second has no freedom left to land with.
    const spare = course.stops ? Math.min(LANDING_SECONDS, Math.max(0, misses - 1)) : 0;
    const route = approach(start, { seconds, course, spare });
    if (route) return route;
    misses++;
  }
  return undefined;
}

interface Leg {
  readonly seconds: number;
  readonly course: Course;
}

/** Until it is close, it aims to be there `spare` seconds early. */
function approach(
  start: Approach,
  { seconds, course, spare }: Leg & { spare: number },
): Thrust[] | undefined {
  const choices = [COAST];
  for (let amount = course.cap; amount > 0; amount--) {
    for (const by of [amount, -amount]) choices.push({ c: by, r: 0 }, { c: 0, r: by });
  }
  let beam = [start];
  for (let left = seconds; beam.length > 0; left--) {
    for (const candidate of left <= LANDING_SECONDS ? beam : []) {
      const landing = land(candidate, { seconds: left, course });
      if (landing) return [...thrustsOf(candidate), ...landing];
    }
    if (left <= 1) break;
    const isClose = left <= BEAM_SECONDS;
    const leg = { seconds: left - 1 - (isClose ? 0 : spare), course };
    const width = isClose ? BEAM_WIDTH : 1;
    const next: Approach[] = [];
    for (const from of beam) {
      for (const thrust of choices) {
        const motion = after(from, thrust);
        const strain = strainOf(motion, leg);
        if (strain >= (next[width - 1]?.strain ?? Infinity)) continue;
        const place = next.findLastIndex((other) => other.strain <= strain) + 1;
        next.splice(place, 0, { ...motion, strain, last: { thrust, from } });
        next.length = Math.min(next.length, width);
      }
    }
    beam = next;
  }
  return undefined;
}

/** Ranks by the thrust that the harder diagonal needs. Infinite if that is over the cap. */
function strainOf({ position, velocity }: Motion, leg: Leg): number {
  const rising = thrustNeeded([position.c + position.r, velocity.c + velocity.r], leg);
  const falling = thrustNeeded([position.c - position.r, velocity.c - velocity.r], leg);
  const harder = Math.max(rising, falling);
  return harder > leg.course.cap + 1e-9 ? Infinity : harder + Math.min(rising, falling) / 16;
}

function thrustNeeded([offset, speed]: [number, number], { seconds, course }: Leg): number {
  if (!course.stops) return Math.abs(offset + speed * seconds) / (seconds * (seconds + 1) / 2);
  // Braking evenly would leave this miss, which full thrust one way and then the other must make up.
  const miss = 2 * Math.abs(offset + speed * (seconds - 1) / 2);
  return (miss + Math.sqrt(miss ** 2 + (speed * seconds) ** 2)) / seconds ** 2;
}

/** Tries every way to share the seconds between the two axes. */
function land(from: Motion, leg: Leg): Thrust[] | undefined {
  // A thrust moves the sleigh by its amount times the seconds left: its lever.
  const levers = Array.from({ length: leg.seconds }, (_, second) => leg.seconds - second);
  for (let shares = 0; shares < 2 ** leg.seconds; shares++) {
    const axisOf = (lever: number): keyof Point => shares >> (lever - 1) & 1 ? "c" : "r";
    const [across, up] = (["c", "r"] as const).map((axis) =>
      landAxis(levers.filter((lever) => axisOf(lever) === axis), {
        shift: 0 - from.position[axis] - from.velocity[axis] * leg.seconds,
        slowing: 0 - from.velocity[axis],
        course: leg.course,
      })
    );
    if (!across || !up) continue;
    return levers.map((lever) => ({ c: across.get(lever) ?? 0, r: up.get(lever) ?? 0 }));
  }
  return undefined;
}

/** An amount for each lever that adds `shift` to the position and `slowing` to the velocity. */
function landAxis(
  levers: number[],
  { shift, slowing, course: { cap, stops } }: { shift: number; slowing: number; course: Course },
): Map<number, number> | undefined {
  const amounts = new Map<number, number>();
  for (const [index, lever] of levers.entries()) {
    const following = stops ? levers[index + 1] ?? 0 : 0;
    const ideal = Math.round((shift - following * slowing) / (lever - following));
    const amount = Math.max(-cap, Math.min(cap, ideal));
    amounts.set(lever, amount);
    shift -= amount * lever;
    slowing -= amount;
  }
  return shift === 0 && (slowing === 0 || !stops) ? amounts : undefined;
}

function thrustsOf(approach: Approach): Thrust[] {
  const thrusts: Thrust[] = [];
  for (let { last } = approach; last; last = last.from.last) thrusts.push(last.thrust);
  return thrusts.reverse();
}
