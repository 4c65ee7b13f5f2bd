// Between two trips: the legs home to the base, and the legs out again. The sleigh never stops
// there, so the way it comes in decides where it can go next.
import { Beam } from "./beam.ts";
import { brakingSeconds, dashSeconds, secondsToBase, secondsToMatch } from "./motion.ts";
import { chooseBand, type Search } from "./moves.ts";
import { type Course, type Leg, steer } from "./steer.ts";
import { type Stop, takeoffAfter } from "./stop.ts";
import type { Band } from "../rules/scenario.ts";

/** What a turnaround starts from. */
export interface Turn {
  /** The stops to choose among, best first. */
  readonly stops: readonly Stop[];
  readonly waiting: readonly number[];
  /** What a second is worth. */
  readonly rate: number;
  /** How many legs to try. */
  readonly count: number;
  isOver(): boolean;
}

export interface Departure {
  readonly from: Stop;
  readonly child: number;
  readonly band: Band;
  readonly course: Course;
}

/** Departures are cheap to estimate and dear to steer, so only the best of this many is kept. */
const ESTIMATES_PER_DEPARTURE = 5;

/** Varied takeoffs that follow the last stops of a trip. */
export function takeoffs(search: Search, turn: Turn): Stop[] {
  const { stops, rate, count } = turn;
  if (!stops[0].previous) return [...stops];
  const { world: { random, range }, strategy: { band } } = search;
  const found = new Beam(count, { position: 1 + 4 * range, velocity: band.maxAcceleration });
  for (let tried = 0; tried < count && !turn.isOver(); tried++) {
    const from = stops[Math.floor(random.float() ** 2 * Math.min(stops.length, tried / 2))];
    const delay = tried === 0 ? 0 : random.float() ** 2;
    const leg = legHome(search, { from, delay, next: random.pick(turn.waiting) });
    if (!leg) continue;
    const rank = from.value - rate * (from.time + leg.seconds);
    if (found.admits(leg, rank)) found.add(takeoffAfter(from, { leg, rank }));
  }
  return found.ranked();
}

/** A leg that passes the base heading for the child `next`. A `delay` of 0 to 1 buys a better aim. */
function legHome(
  { world, strategy }: Search,
  { from, delay, next }: { from: Stop; delay: number; next: number },
): Leg | undefined {
  const { bands, children, duration, range, random } = world;
  // Every gift is gone by now, so the sleigh is as nimble as it gets.
  const cap = bands[0].maxAcceleration;
  const carrots = Math.min(from.room, bands[0].maxWeight);
  const toward = children.gifts[next];
  const speed = 2 * random.float() / dashSeconds(toward, strategy.band.maxAcceleration);
  const [vc, vr] = [toward.c * speed, toward.r * speed];
  const soonest = Math.ceil(secondsToBase(from.leg, { cap, range }));
  const latest = Math.min(duration - from.time - 1, (carrots < soonest ? 30 : 4) * soonest + 30);
  let seconds = soonest + Math.floor(delay * (2 + 0.4 * soonest));
  for (; seconds <= latest; seconds += 1 + (seconds >> 4)) {
    const frugal = carrots < seconds;
    const leg = steer(from.leg, { c: 0, r: 0, vc, vr, range, seconds, cap, lean: 0, frugal });
    if (leg && leg.carrots <= carrots) return leg;
  }
}

/** Courses from takeoffs to first children, in the pairs that suit each other best. */
export function departures(search: Search, turn: Turn): Departure[] {
  const { world: { children, duration, range, random }, strategy: { style, oneWay } } = search;
  const estimates = Array.from(
    { length: turn.count * (oneWay ? 1 : ESTIMATES_PER_DEPARTURE) },
    () => {
      const from = random.pick(turn.stops);
      const child = random.pick(turn.waiting);
      const band = chooseBand(search, from.room);
      const cap = band.maxAcceleration;
      const { c, r } = children.gifts[child];
      const dash = dashSeconds({ c, r }, cap);
      const speed = 2 * random.float() * style.arrivalSpeed / dash;
      const vc = c * speed + (2 * random.float() - 1) * cap;
      const vr = r * speed + (2 * random.float() - 1) * cap;
      const to = { c, r, vc, vr };
      const seconds = secondsToMatch(from.leg, { to, cap });
      // Only the time beyond a plain dash counts against it, or the nearest child would always win.
      const lost = seconds - 1.2 * dash + style.braking.midTrip * brakingSeconds(to, cap);
      return { from, child, band, to, seconds, promise: from.rank - turn.rate * lost };
    },
  );
  estimates.sort((a, b) => b.promise - a.promise);
  return estimates.slice(0, turn.count).map(({ from, child, band, to, seconds: estimate }) => {
    const carrots = Math.max(1, band.maxWeight - children.weight[child]);
    const frugal = carrots < 2 * estimate;
    const coasting = dashSeconds(to, band.maxAcceleration) ** 2 / 2 / Math.min(carrots, estimate);
    const wanted = frugal
      ? Math.max(estimate, coasting) * (0.7 + 4 * random.float() ** 2)
      : estimate;
    const seconds = Math.min(
      duration - from.time,
      Math.max(1, Math.round(wanted + random.float() - 0.3)),
    );
    const { c, r, vc, vr } = to;
    const cap = band.maxAcceleration;
    const course = { c, r, vc, vr, range, seconds, cap, lean: style.lean, frugal };
    return { from, child, band, course };
  });
}
