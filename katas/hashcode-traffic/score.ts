import type { ScoreArgs } from "@judge";
import { type City, parseCity, pointsAt } from "./rules/city.ts";
import { readSchedule } from "./rules/schedule.ts";
import { simulate } from "./rules/simulate.ts";

/** A new answer and the best so far are scored in turn, and parsing is most of the work. */
let last: { input: string; city: City } | undefined;

export function score({ input, answer }: ScoreArgs): number {
  if (last?.input !== input) last = { input, city: parseCity(input) };
  const { city } = last;
  return simulate(city, { schedule: readSchedule(answer, city) })
    .reduce((sum, finish) => sum + pointsAt(finish, city), 0);
}
