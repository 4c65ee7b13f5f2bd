import type { Plan } from "./answer.ts";
import { DEPOT, distance, type Ride, type Scenario } from "./scenario.ts";

/** One ride as it is driven. The vehicle sets off empty, arrives, waits, starts and finishes. */
export interface Trip {
  readonly ride: Ride;
  readonly setOff: number;
  readonly arrival: number;
  readonly start: number;
  readonly finish: number;
  /** 0 if it finishes late. */
  readonly points: number;
}

/** The trips of one vehicle. Those that end after the last step are late, as no ride may. */
export function drive(route: readonly number[], { rides, bonus }: Scenario): Trip[] {
  let place = DEPOT;
  let time = 0;
  return route.map((number) => {
    const ride = rides[number];
    const setOff = time;
    const arrival = setOff + distance(place, ride.from);
    const start = Math.max(arrival, ride.earliestStart);
    const finish = start + ride.length;
    const earned = ride.length + (start === ride.earliestStart ? bonus : 0);
    place = ride.to;
    time = finish;
    return {
      ride,
      setOff,
      arrival,
      start,
      finish,
      points: finish <= ride.latestFinish ? earned : 0,
    };
  });
}

export function pointsOf(plan: Plan, scenario: Scenario): number {
  return plan.flatMap((route) => drive(route, scenario)).reduce(
    (sum, trip) => sum + trip.points,
    0,
  );
}

/** What each ride earns with a vehicle of its own. No plan earns more from it. */
export function pointsAlone(scenario: Scenario): number[] {
  return scenario.rides.map((_, ride) => drive([ride], scenario)[0].points);
}
