// Estimates of flying time. Accelerating along one axis at a time by at most `cap` fills a diamond.
// Seen along the diagonals c + r and c - r, that diamond is a square, so the two diagonals can be
// treated as separate one-dimensional flights.
import type { Point } from "../rules/scenario.ts";

/** A position and a velocity. */
export interface Motion extends Point {
  readonly vc: number;
  readonly vr: number;
}

/** The seconds it takes to stop. */
export function brakingSeconds({ vc, vr }: Motion, cap: number): number {
  return (Math.abs(vc) + Math.abs(vr)) / cap;
}

/** How far full thrust for `seconds` takes the sleigh from where it would have drifted. */
export function swerve(cap: number, seconds: number): number {
  return cap * seconds * (seconds + 1) / 2;
}

/** The seconds between the base and `place`, at rest at one end and full speed at the other. */
export function dashSeconds(place: Point, cap: number): number {
  return Math.sqrt(2 * (Math.abs(place.c) + Math.abs(place.r)) / cap);
}

/** The earliest that `from` can pass the base, at any speed. */
export function secondsToBase(
  from: Motion,
  { cap, range }: { cap: number; range: number },
): number {
  let seconds = 0;
  let whole = 0; // The base only counts at a whole second.
  // Wait for each side of the growing diamond in turn, until all four hold the base at once.
  for (let side = 0, satisfied = 0; satisfied < 4; side++, satisfied++) {
    const across = side & 1 ? 1 : -1;
    const up = side & 2 ? 1 : -1;
    const gap = across * from.c + up * from.r - range;
    const speed = across * from.vc + up * from.vr - cap / 2;
    if (gap + speed * whole > cap * whole * whole / 2) {
      seconds = (speed + Math.sqrt(speed * speed + 2 * cap * gap)) / cap;
      whole = Math.max(whole + 1, Math.ceil(seconds));
      satisfied = 0;
    }
  }
  return seconds;
}

/** About the fewest seconds in which `from` can match both the place and the velocity of `to`. */
export function secondsToMatch(from: Motion, { to, cap }: { to: Motion; cap: number }): number {
  let longest = 0;
  for (let up = -1; up <= 1; up += 2) {
    const distance = to.c - from.c + up * (to.r - from.r);
    const start = from.vc + up * from.vr;
    const end = to.vc + up * to.vr;
    const way = 2 * cap * distance >= Math.abs(end - start) * (start + end) ? 1 : -1;
    const peak = Math.sqrt(Math.max(0, way * cap * distance + (start * start + end * end) / 2));
    longest = Math.max(longest, (2 * peak - way * (start + end)) / cap);
  }
  return longest;
}
