import { type City, drivingTime, pointsAt } from "../rules/city.ts";
import type { Schedule } from "../rules/schedule.ts";
import { simulate, type Stop } from "../rules/simulate.ts";

export interface Journey {
  drive: number;
  finish: number;
  /** Its points if it never had to wait, and those that it got. */
  possible: number;
  earned: number;
  fate: "in time" | "late" | "stuck at red";
}

/** A stop that ends by the deadline at the latest, and the points that it cost. */
export interface Delay extends Stop {
  lost: number;
}

/** Every car's journey, and its lost points, shared among its stops by how long each was. */
export function lossesOf(city: City, schedule: Schedule): { journeys: Journey[]; delays: Delay[] } {
  const delays: Delay[] = [];
  const waited = city.routes.map(() => 0);
  const stuck = new Set<number>();
  const finishes = simulate(city, {
    schedule,
    onStop({ car, street, arrival, departure }) {
      const end = Math.min(departure, city.duration);
      waited[car] += end - arrival;
      if (schedule.green[street] === 0) stuck.add(car);
      delays.push({ car, street, arrival, departure: end, lost: 0 });
    },
  });
  const journeys = finishes.map((finish, car): Journey => {
    const drive = drivingTime(city.routes[car], city);
    const earned = pointsAt(finish, city);
    const fate = earned > 0 ? "in time" : stuck.has(car) ? "stuck at red" : "late";
    return { drive, finish, possible: pointsAt(drive, city), earned, fate };
  });
  for (const delay of delays) {
    const { possible, earned } = journeys[delay.car];
    delay.lost = (possible - earned) * (delay.departure - delay.arrival) / (waited[delay.car] || 1);
  }
  return { journeys, delays };
}
