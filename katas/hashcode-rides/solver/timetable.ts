import type { Plan } from "../rules/answer.ts";
import type { Scenario } from "../rules/scenario.ts";

export const NOBODY = -1;

/**
 * The vehicles' routes as linked lists of stops, which tell in O(1) how late a route would run if
 * any head were joined to any tail. The stops are the rides, then each vehicle's depot, then each
 * vehicle's end of the day, which is no distance from anywhere.
 *
 * A vehicle that comes too late for a ride is put back to the ride's latest start, and the steps
 * that this takes are its lateness. So one delay is counted once, not at every later ride.
 */
export interface Timetable {
  readonly firstDepot: number;
  readonly firstEnd: number;
  readonly next: Int16Array;
  readonly previous: Int16Array;
  readonly vehicleOf: Int16Array;
  /** The empty drive to the next stop. */
  readonly gapAfter: Int16Array;
  /** Each vehicle's lateness. */
  readonly lateBy: Int32Array;
  /** What each ride earns: its length, and the bonus if that is promised. */
  readonly points: Int16Array;
  /** The empty drive from one stop to another. */
  gap(head: number, tail: number): number;
  /** The lateness of the route that runs up to `head`, and on from `tail`. */
  lateness(head: number, tail: number): number;
  /** The same with `ride` between the two. */
  latenessVia(head: number, ride: number, tail: number): number;
  join(head: number, tail: number): void;
  joinVia(head: number, ride: number, tail: number): void;
  /** Promises a ride its bonus, so that it is late after its earliest start, or takes that back. */
  togglePromise(ride: number): void;
  plan(): Plan;
}

/** A closure, since V8 compiles its arrays in as constants, which it does not for a class. */
export function createTimetable(
  { rides, vehicles, steps, bonus }: Scenario,
  plan: Plan,
): Timetable {
  const firstDepot = rides.length;
  const firstEnd = firstDepot + vehicles;
  const stops = { length: firstEnd + vehicles };
  const next = new Int16Array(stops.length);
  const previous = new Int16Array(stops.length);
  const vehicleOf = new Int16Array(stops.length).fill(NOBODY);
  const gapAfter = new Int16Array(stops.length);
  const lateBy = new Int32Array(vehicles);
  const fromRow = Int16Array.from(stops, (_, stop) => rides[stop]?.from.row);
  const fromColumn = Int16Array.from(stops, (_, stop) => rides[stop]?.from.column);
  const toRow = Int16Array.from(stops, (_, stop) => rides[stop]?.to.row);
  const toColumn = Int16Array.from(stops, (_, stop) => rides[stop]?.to.column);
  const length = Int16Array.from(rides, (ride) => ride.length);
  const points = length.slice();
  const earliestStart = Int32Array.from(rides, (ride) => ride.earliestStart);
  const latestStart = Int32Array.from(rides, (ride) => ride.latestFinish - ride.length);
  // When the vehicle is done with a stop, and its lateness up to then.
  const free = new Int32Array(stops.length);
  const lateBefore = new Int32Array(stops.length);
  // When it must arrive at a stop to add no lateness, and the lateness from there on even so.
  const due = new Int32Array(stops.length).fill(steps);
  const lateAfter = new Int32Array(stops.length);

  const gap = (head: number, tail: number): number =>
    tail >= firstEnd
      ? 0
      : Math.abs(toRow[head] - fromRow[tail]) + Math.abs(toColumn[head] - fromColumn[tail]);

  const lateness = (head: number, tail: number): number =>
    lateBefore[head] + positive(free[head] + gap(head, tail) - due[tail]) + lateAfter[tail];

  const latenessVia = (head: number, ride: number, tail: number): number => {
    const arrival = free[head] + gap(head, ride);
    const ready = arrival + positive(earliestStart[ride] - arrival);
    const late = positive(ready - latestStart[ride]);
    const delay = ready - late + length[ride] + gap(ride, tail) - due[tail];
    return lateBefore[head] + late + positive(delay) + lateAfter[tail];
  };

  const link = (head: number, tail: number): void => {
    next[head] = tail;
    previous[tail] = head;
    gapAfter[head] = gap(head, tail);
  };

  /** Brings a route up to date after changes between its stops `head` and `tail`. */
  const retime = (head: number, tail: number): void => {
    const vehicle = vehicleOf[head];
    let last = head;
    for (let ride = next[head]; ride < firstDepot; last = ride, ride = next[ride]) {
      const arrival = free[last] + gapAfter[last];
      const ready = arrival + positive(earliestStart[ride] - arrival);
      const late = positive(ready - latestStart[ride]);
      free[ride] = ready - late + length[ride];
      lateBefore[ride] = lateBefore[last] + late;
      vehicleOf[ride] = vehicle;
    }
    lateBy[vehicle] = lateBefore[last];
    for (let ride = previous[tail]; ride < firstDepot; ride = previous[ride]) {
      const needed = due[next[ride]] - gapAfter[ride] - length[ride];
      const late = positive(earliestStart[ride] - needed);
      due[ride] = Math.min(needed + late, latestStart[ride]);
      lateAfter[ride] = lateAfter[next[ride]] + late;
    }
  };

  plan.forEach((route, vehicle) => {
    const chain = [firstDepot + vehicle, ...route, firstEnd + vehicle];
    for (let at = 1; at < chain.length; at++) link(chain[at - 1], chain[at]);
    vehicleOf[firstDepot + vehicle] = vehicle;
    retime(firstDepot + vehicle, firstEnd + vehicle);
  });

  return {
    firstDepot,
    firstEnd,
    next,
    previous,
    vehicleOf,
    gapAfter,
    lateBy,
    points,
    gap,
    lateness,
    latenessVia,
    join(head, tail) {
      link(head, tail);
      retime(head, tail);
    },
    joinVia(head, ride, tail) {
      link(head, ride);
      link(ride, tail);
      retime(head, tail);
    },
    togglePromise(ride) {
      const isPromised = points[ride] === length[ride];
      points[ride] = length[ride] + (isPromised ? bonus : 0);
      latestStart[ride] = isPromised
        ? earliestStart[ride]
        : rides[ride].latestFinish - length[ride];
    },
    plan: () =>
      plan.map((_, vehicle) => {
        const route: number[] = [];
        for (let ride = next[firstDepot + vehicle]; ride < firstDepot; ride = next[ride]) {
          route.push(ride);
        }
        return route;
      }),
  };
}

/** `Math.max(0, steps)` with no branch to mispredict. */
function positive(steps: number): number {
  return steps & ~(steps >> 31);
}
