// The legs worth trying from a stop in mid-trip.
import type { Band, Point } from "../rules/scenario.ts";
import { swerve } from "./motion.ts";
import { type Leg, steer } from "./steer.ts";
import type { Stop } from "./stop.ts";
import type { Strategy, World } from "./world.ts";

/** What choosing a leg depends on, and where each leg is handed in. */
export interface Search {
  readonly world: World;
  readonly strategy: Strategy;
  readonly prices: Float64Array;
  /** Takes a leg, flown within `band`, that may reach the first `candidates` of `children.found`. */
  arrive(from: Stop, arrival: { leg: Leg; band: Band; candidates: number }): void;
}

const STEPS: readonly Point[] = [[0, 0], [1, 0], [-1, 0], [0, 1], [0, -1]].map(([c, r]) => ({
  c,
  r,
}));
const LIGHTER_BAND_CHANCE = 0.08;
const TRIES_PER_CHILD = 5;
/** Hops longer than this cost so much to steer that each is tried once. */
const LONG_HOP_SECONDS = 60;

/** The band that fits the room left, or now and then a lighter one: less load, for more thrust. */
export function chooseBand({ world, strategy }: Search, room: number): Band {
  const { bands, random } = world;
  let index = 0;
  while (bands[index] !== strategy.band && bands[index].maxWeight < room) index++;
  return bands[index > 0 && random.chance(LIGHTER_BAND_CHANCE) ? random.int(0, index - 1) : index];
}

export function expand(search: Search, from: Stop): void {
  const band = chooseBand(search, from.room);
  if (!search.strategy.style.sweeps) return hop(search, { from, band });
  const nearby = nudge(search, { from, band });
  if (nearby === 0 && from.served.length > 0) hop(search, { from, band });
}

/** Hands in a leg that was aimed at `child`. */
export function land(
  search: Search,
  { from, leg, band, child }: { from: Stop; leg: Leg; band: Band; child: number },
): void {
  const { children, range } = search.world;
  children.found[0] = child;
  const candidates = search.strategy.style.sweeps ? children.findNear(leg, range) : 1;
  search.arrive(from, { leg, band, candidates });
}

/** Tries one second of coasting, and of full thrust each way. Returns how many children are near. */
function nudge(search: Search, { from, band }: { from: Stop; band: Band }): number {
  const { children, range } = search.world;
  const cap = band.maxAcceleration;
  const { c, r, vc: driftC, vr: driftR } = from.leg;
  const candidates = children.findNear({ c: c + driftC, r: r + driftR }, range + cap);
  for (const step of STEPS) {
    const vc = driftC + step.c * cap;
    const vr = driftR + step.r * cap;
    const carrots = Math.abs(step.c + step.r);
    const leg = { c: c + vc, r: r + vr, vc, vr, seconds: 1, carrots, course: undefined };
    search.arrive(from, { leg, band, candidates });
  }
  return candidates;
}

/** Aims at the children who can be reached soonest, and at those who take a little longer. */
function hop(search: Search, { from, band }: { from: Stop; band: Band }): void {
  const { world: { children, duration, range, random }, strategy: { style } } = search;
  const cap = band.maxAcceleration;
  const room = Math.min(from.room, band.maxWeight);
  const timeLeft = duration - from.time;
  let lengthsLeft = random.chance(0.2) ? 3 : 2;
  for (let seconds = 1; seconds <= timeLeft && lengthsLeft > 0; seconds += 1 + (seconds >> 3)) {
    const targets = reachable(search.world, { from: from.leg, seconds, cap, room });
    if (targets.length === 0) continue;
    lengthsLeft = targets.length > 4 * style.hops ? 0 : lengthsLeft - 1;
    const isForced = (seconds === 1 && range === 0) || seconds > LONG_HOP_SECONDS;
    const tries = Math.min(style.hops, targets.length * (isForced ? 1 : TRIES_PER_CHILD));
    const spread = 2 * style.wander * cap * seconds;
    for (let tried = 0; tried < tries; tried++) {
      const child = targets.length > tries
        ? betterOfTwo(search, targets)
        : targets[tried % targets.length];
      const leg = steer(from.leg, {
        c: children.c[child],
        r: children.r[child],
        vc: from.leg.vc * style.momentum + (random.float() - 0.5) * spread,
        vr: from.leg.vr * style.momentum + (random.float() - 0.5) * spread,
        range,
        seconds,
        cap,
        lean: style.lean,
        frugal: room - children.weight[child] < seconds,
      });
      if (leg) land(search, { from, leg, band, child });
    }
  }
}

/** The children whose gifts fit, and whom thrust can probably bring in range in just `seconds`. */
function reachable(
  { children, range }: World,
  { from, seconds, cap, room }: { from: Leg; seconds: number; cap: number; room: number },
): number[] {
  const drift = { c: from.c + from.vc * seconds, r: from.r + from.vr * seconds };
  const reach = swerve(cap, seconds);
  const count = children.findNear(drift, reach + range);
  const diamond = reach + range * Math.SQRT2;
  // The axes cannot share a single second.
  const widestLesser = seconds === 1 ? range : Infinity;
  const { c, r, weight, found } = children;
  const targets: number[] = [];
  for (let index = 0; index < count; index++) {
    const child = found[index];
    const across = Math.abs(c[child] - drift.c);
    const up = Math.abs(r[child] - drift.r);
    const fits = +(across + up <= diamond) & +(weight[child] <= room);
    if (fits & (+(across <= widestLesser) | +(up <= widestLesser))) targets.push(child);
  }
  return targets;
}

function betterOfTwo({ world: { random, children }, prices }: Search, targets: number[]): number {
  const first = random.pick(targets);
  const second = random.pick(targets);
  const { weight } = children;
  return prices[first] * weight[second] >= prices[second] * weight[first] ? first : second;
}
