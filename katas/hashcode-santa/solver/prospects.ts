import { swerve } from "./motion.ts";
import type { Search } from "./moves.ts";
import type { Stop } from "./stop.ts";

const LOOK_AHEAD_SECONDS = 16;
/** Seconds gained or lost for each factor of e in the children ahead, and in the rivals. */
const CHILDREN_SECONDS = 3;
const RIVAL_SECONDS = 2.6;

/**
 * Reorders one second's ranked stops for a long run. Left alone, a beam fills with variations on
 * one lucky streak, and they all fly off into the void together. So a stop gains for the children
 * it is heading toward, and loses for the better stops that serve the same child.
 */
export function byProspects(
  { world: { children, duration, range }, strategy: { band } }: Search,
  { stops, rate, hidePath }: { stops: Stop[]; rate: number; hidePath(stop: Stop): void },
): Stop[] {
  const rivals = new Map<number, number>();
  const marked = stops.map((stop) => {
    const { leg: { c, r, vc, vr }, time, served: [child] } = stop;
    const seconds = Math.min(LOOK_AHEAD_SECONDS, duration - time);
    const drift = { c: c + vc * seconds, r: r + vr * seconds };
    hidePath(stop);
    const ahead = children.findNear(drift, swerve(band.maxAcceleration, seconds) + range);
    const place = (rivals.get(child) ?? 0) + 1;
    rivals.set(child, place);
    const gain = CHILDREN_SECONDS * Math.log(2 + ahead) - RIVAL_SECONDS * Math.log(place);
    return { stop, rank: stop.rank + rate * gain };
  });
  return marked.sort((a, b) => b.rank - a.rank).map(({ stop }) => stop);
}
