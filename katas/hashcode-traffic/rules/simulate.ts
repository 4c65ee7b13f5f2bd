import type { City } from "./city.ts";
import { greenFinder, NEVER, type Schedule } from "./schedule.ts";

/** A car's stay at the end of a street. It leaves `NEVER` if the light stays red. */
export interface Stop {
  car: number;
  street: number;
  arrival: number;
  departure: number;
}

/**
 * When each car finishes: after the city's duration if it is late or stuck. A queue is first in,
 * first out, so a car's departure is known as soon as it arrives, and only arrivals are visited.
 */
export function simulate(
  city: City,
  { schedule, onStop }: { schedule: Schedule; onStop?: (stop: Stop) => void },
): number[] {
  const { duration, streets, routes } = city;
  const nextGreen = greenFinder(schedule);
  const freeFrom = new Int32Array(streets.length);
  const steps = routes.map(() => 0);
  const finishes = routes.map(() => NEVER);
  const arriving: number[][] = [[...routes.keys()]];
  for (let arrival = 0; arrival < duration; arrival++) {
    for (const car of arriving[arrival] ?? []) {
      const route = routes[car];
      const street = route[steps[car]++];
      const departure = nextGreen(street, Math.max(arrival, freeFrom[street]));
      freeFrom[street] = departure + 1;
      onStop?.({ car, street, arrival, departure });
      const next = departure + streets[route[steps[car]]].length;
      if (steps[car] === route.length - 1) finishes[car] = next;
      else if (next < duration) (arriving[next] ??= []).push(car);
    }
  }
  return finishes;
}
