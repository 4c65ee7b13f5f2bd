import type { Leg } from "./steer.ts";

/** A moment of a plan. With the stops before it, it is a whole valid plan. */
export interface Stop {
  readonly previous: Stop | undefined;
  /** The flight from the previous stop, and so the position and velocity here. */
  readonly leg: Leg;
  readonly time: number;
  /** The children served here. */
  readonly served: readonly number[];
  /**
   * The load is chosen in hindsight. This is the most that the rest of the trip's gifts and carrots
   * may weigh without making one of its thrusts so far illegal.
   */
  readonly room: number;
  /** The points so far. */
  readonly score: number;
  /** The prices of the gifts so far, which is what the search goes by. */
  readonly value: number;
  /** How promising the stop is, beside the others in its beam. */
  readonly rank: number;
  /** The stop at the base where this trip is loaded. */
  readonly takeoff: Stop;
}

export const NOBODY: readonly number[] = [];
/** More than all gifts and carrots together can weigh. */
const UNLIMITED = 1e8;

/** The stop at the base that begins a trip. Without a `previous`, it begins the night. */
export function takeoffAfter(
  previous: Stop | undefined,
  { leg, rank }: Pick<Stop, "leg" | "rank">,
): Stop {
  const stop = {
    previous,
    leg,
    time: (previous?.time ?? 0) + leg.seconds,
    served: NOBODY,
    room: UNLIMITED,
    score: previous?.score ?? 0,
    value: previous?.value ?? 0,
    rank,
  } as Stop;
  // A takeoff is its own takeoff.
  return Object.assign(stop, { takeoff: stop });
}

export function startOfNight(): Stop {
  const leg = { c: 0, r: 0, vc: 0, vr: 0, seconds: 0, carrots: 0, course: undefined };
  return takeoffAfter(undefined, { leg, rank: 0 });
}

/** The plan that ends at `last`, in order. */
export function stopsUpTo(last: Stop): Stop[] {
  const stops: Stop[] = [];
  for (let stop: Stop | undefined = last; stop; stop = stop.previous) stops.push(stop);
  return stops.reverse();
}
