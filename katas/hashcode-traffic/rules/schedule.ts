import { Reader } from "@judge";
import type { City } from "./city.ts";

/** A time that does not come. Sums with other times still fit in 31 bits. */
export const NEVER = 2 ** 29;

/** By street: its light is green for `green` seconds from `start`, and again every `cycle`. */
export interface Schedule {
  readonly start: Int32Array;
  readonly green: Int32Array;
  readonly cycle: Int32Array;
}

export function allRed({ streets: { length } }: City): Schedule {
  const zeros = (): Int32Array => new Int32Array(length);
  return { start: zeros(), green: zeros(), cycle: zeros() };
}

/** Reads an answer, and throws a `Rejection` with the line and the rule at its first offence. */
export function readSchedule(answer: string, city: City): Schedule {
  const read = new Reader(answer);
  const schedule = allRed(city);
  const listed = new Set<number>();
  const count = read.int("the number of schedules", 0, city.intersections);
  read.endLine();
  while (listed.size < count) {
    if (read.atEnd()) {
      read.reject(`the first line promises ${count} schedules, but the answer has ${listed.size}`);
    }
    const intersection = read.int("an intersection's number", 0, city.intersections - 1);
    if (listed.has(intersection)) read.reject(`intersection ${intersection} has two schedules`);
    listed.add(intersection);
    read.endLine();
    readCycle(read, { intersection, schedule, city });
  }
  if (read.atEnd()) return schedule;
  while (read.atLineEnd()) read.endLine();
  return read.reject(`the answer goes on, though its first line counts ${count} schedules`);
}

function readCycle(
  read: Reader,
  { intersection, schedule, city }: { intersection: number; schedule: Schedule; city: City },
): void {
  const subject = `the number of streets for intersection ${intersection}`;
  const turns: number[] = [];
  let cycle = 0;
  const count = read.int(subject, 1, city.streets.length);
  read.endLine();
  while (turns.length < count) {
    const name = read.word("a street's name");
    const street = city.streetNamed.get(name) ?? read.reject(
      `no street is called ${name.slice(0, 40)}; street ${turns.length + 1} of ${count} for ` +
        `intersection ${intersection} belongs here`,
    );
    const { to } = city.streets[street];
    if (to !== intersection) read.reject(`${name} ends at intersection ${to}, not ${intersection}`);
    if (schedule.green[street] > 0) read.reject(`${name} is listed twice`);
    schedule.start[street] = cycle;
    cycle += schedule.green[street] = read.int("the seconds of green", 1, city.duration);
    read.endLine();
    turns.push(street);
  }
  for (const street of turns) schedule.cycle[street] = cycle;
}

export function formatSchedule({ start, green }: Schedule, { streets }: City): string {
  const lit = [...streets.keys()].filter((street) => green[street] > 0);
  const cycles = Map.groupBy(lit.sort((a, b) => start[a] - start[b]), (at) => streets[at].to);
  const blocks = [...cycles].map(([intersection, turns]) =>
    [intersection, turns.length, ...turns.map((at) => `${streets[at].name} ${green[at]}`)]
      .join("\n")
  );
  return [cycles.size, ...blocks].join("\n");
}

/** A function for the first second from `time` on at which a street's light is green. */
export function greenFinder(
  { start, green, cycle }: Schedule,
): (street: number, time: number) => number {
  return (street, time) => {
    if (green[street] === 0) return NEVER;
    const period = cycle[street];
    const phase = (time + period - start[street]) % period;
    return phase < green[street] ? time : time + period - phase;
  };
}
