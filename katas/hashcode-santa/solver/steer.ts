import type { Point } from "../rules/scenario.ts";
import { type Motion, swerve } from "./motion.ts";

/** A flight to ask for. Its place must be met, while its final velocity is only a wish. */
export interface Course extends Motion {
  readonly range: number;
  readonly seconds: number;
  readonly cap: number;
  /** How many ranges to aim beyond the place, the way the velocity should change. */
  readonly lean: number;
  /** Thrust early and then coast, which saves carrots but ignores the wish. */
  readonly frugal: boolean;
}

/** How a flight ends, and what it took. */
export interface Leg extends Motion {
  readonly seconds: number;
  readonly carrots: number;
  /** What to steer by to fly it again. A single second needs no course. */
  readonly course: Course | undefined;
}

/** The acceleration in each second of a leg. The search flies too many legs to store these. */
export function thrustsOf(from: Motion, leg: Leg): Point[] {
  if (!leg.course) return [{ c: leg.vc - from.vc, r: leg.vr - from.vr }];
  const thrusts: Point[] = [];
  steer(from, leg.course, { thrusts });
  return thrusts;
}

/**
 * A leg that ends in range of the course's place after exactly its seconds, if one is found.
 *
 * A thrust with `left` seconds to go moves the end point by `left` times its amount. Each second
 * takes the thrust nearest to the wished one among those that leave the rest of the miss curable.
 */
export function steer(from: Motion, course: Course, log?: { thrusts: Point[] }): Leg | undefined {
  const { range, seconds, cap, frugal } = course;
  let missC = course.c - from.c - from.vc * seconds;
  let missR = course.r - from.r - from.vr * seconds;
  if (Math.abs(missC) > leeway(course, { seconds, otherMiss: missR })) return undefined;
  let { vc, vr } = from;
  const lean = course.lean * range /
    (Math.sqrt((course.vc - vc) ** 2 + (course.vr - vr) ** 2) + cap);
  const leanC = lean * (course.vc - vc);
  const leanR = lean * (course.vr - vr);
  let carrots = 0;
  for (let left = seconds; left > 0; left--) {
    const aimC = missC + leanC;
    const aimR = missR + leanR;
    const changeC = course.vc - vc;
    const changeR = course.vr - vr;
    const rising = firstThrust(left, { miss: aimC + aimR, change: changeC + changeR });
    const falling = firstThrust(left, { miss: aimC - aimR, change: changeC - changeR });
    const wishC = frugal ? Math.trunc(missC / left) : (rising + falling) / 2;
    const wishR = frugal ? Math.trunc(missR / left) : (rising - falling) / 2;
    // One axis has to do the work of both this second, and the other catches up later.
    const extra = frugal ? 0 : Math.min(Math.abs(wishC), Math.abs(wishR));
    let vertical = Math.abs(wishR) > Math.abs(wishC);
    let amount = NaN;
    for (let tries = 0; tries < 2 && Number.isNaN(amount); tries++) {
      if (tries > 0) vertical = !vertical;
      const wish = vertical ? wishR : wishC;
      amount = safeThrust(course, {
        wish: Math.round(wish + Math.sign(wish) * extra),
        miss: vertical ? missR : missC,
        otherMiss: vertical ? missC : missR,
        left,
      });
    }
    if (Number.isNaN(amount)) return undefined;
    const across = vertical ? 0 : amount;
    const up = vertical ? amount : 0;
    missC -= across * left;
    missR -= up * left;
    vc += across;
    vr += up;
    if (amount !== 0) carrots++;
    log?.thrusts.push({ c: across, r: up });
  }
  if (missC * missC + missR * missR > range * range) return undefined;
  return { c: course.c - missC, r: course.r - missR, vc, vr, seconds, carrots, course };
}

interface Axis {
  wish: number;
  miss: number;
  otherMiss: number;
  left: number;
}

/** The thrust on one axis that is nearest to the wish and keeps the place in reach, or NaN. */
function safeThrust(course: Course, { wish, miss, otherMiss, left }: Axis): number {
  const { cap, range } = course;
  const slack = leeway(course, { seconds: left - 1, otherMiss });
  const least = Math.max(-cap, Math.ceil((miss - slack) / left));
  const most = Math.min(cap, Math.floor((miss + slack) / left));
  if (least > most) return NaN;
  const amount = Math.max(least, Math.min(most, wish));
  if (left !== 3 || range > 0 || endsExactly(miss - 3 * amount, { otherMiss, cap })) return amount;
  return amount < most ? amount + 1 : Math.max(least, amount - 1);
}

/** The largest miss on one axis that `seconds` can cure along with `otherMiss`; negative if none. */
function leeway(
  { cap, range }: Course,
  { seconds, otherMiss }: { seconds: number; otherMiss: number },
): number {
  const miss = Math.abs(otherMiss);
  const total = swerve(cap, seconds);
  // The axes share out whole seconds, so the other's part is a multiple of the cap.
  if (range === 0) return total - Math.ceil(miss / cap) * cap;
  const ample = Math.min(total, Math.max(0, Math.ceil((miss - range * Math.SQRT1_2) / cap) * cap));
  let best = -1;
  for (let spent = ample; spent >= 0 && spent >= ample - cap; spent -= cap) {
    const rest = Math.max(0, miss - spent);
    if (rest > range) break;
    best = Math.max(best, total - spent + Math.sqrt(range * range - rest * rest));
  }
  return best;
}

/**
 * In one dimension, the gentlest way to cure a miss and also change the velocity is to push one way
 * and then equally hard the other. This is that push, averaged over its first second.
 */
function firstThrust(seconds: number, { miss, change }: { miss: number; change: number }): number {
  if (seconds === 1) return change;
  const excess = miss - change * (seconds + 1) / 2;
  const strength = 2 * Math.abs(excess) + Math.sqrt(4 * excess * excess + (seconds * change) ** 2);
  if (strength === 0) return 0;
  const push = (excess < 0 ? -strength : strength) / (seconds * seconds);
  return push * Math.min(1, seconds + change / push - 1);
}

/** Whether two seconds can cure both misses. The first counts double, so it needs an even one. */
function endsExactly(
  miss: number,
  { otherMiss, cap }: { otherMiss: number; cap: number },
): boolean {
  return (miss % 2 === 0 && Math.abs(otherMiss) <= cap) ||
    (otherMiss % 2 === 0 && Math.abs(miss) <= cap);
}
