import type { City } from "../rules/city.ts";
import { allRed, type Schedule } from "../rules/schedule.ts";

/** A schedule that can be edited. An edit is taken back by its inverse. */
export class Lights implements Schedule {
  readonly start: Int32Array;
  readonly green: Int32Array;
  readonly cycle: Int32Array;
  /** By street: its intersection's streets in their order, also those with no green. */
  readonly turnsAt: number[][];
  /** By street: its index in that list. */
  readonly place: Int32Array;
  /** The first `changes` of these are the streets whose light the last edit changed. */
  readonly changed: Int32Array;
  changes = 0;

  constructor(city: City, used: Iterable<number>) {
    ({ start: this.start, green: this.green, cycle: this.cycle } = allRed(city));
    this.place = new Int32Array(city.streets.length);
    this.changed = new Int32Array(city.streets.length);
    const turns = Array.from({ length: city.intersections }, (): number[] => []);
    this.turnsAt = city.streets.map(({ to }) => turns[to]);
    for (const street of new Set(used)) this.place[street] = this.turnsAt[street].push(street) - 1;
  }

  /** Takes the seconds of green from `schedule`, and the order from its starts. */
  load({ start, green }: Pick<Schedule, "start" | "green">): void {
    this.green.set(green);
    this.turnsAt.forEach((turns, street) => {
      if (turns[0] === street) this.#lay(turns.sort((a, b) => start[a] - start[b]));
    });
  }

  copy(): Schedule {
    return { start: this.start.slice(), green: this.green.slice(), cycle: this.cycle.slice() };
  }

  swap(one: number, other: number): void {
    const { start, green, place, changed } = this;
    const turns = this.turnsAt[one];
    const onePlace = place[one];
    const oneStart = start[one];
    turns[onePlace] = other;
    turns[place[other]] = one;
    if (green[one] !== green[other]) return this.#lay(turns);
    place[one] = place[other];
    start[one] = start[other];
    place[other] = onePlace;
    start[other] = oneStart;
    changed[0] = one;
    changed[1] = other;
    this.changes = 2;
  }

  /** Gives a street another place in the order, and shifts those between. */
  move(street: number, place: number): void {
    const turns = this.turnsAt[street];
    const step = Math.sign(place - this.place[street]);
    for (let at = this.place[street]; at !== place; at += step) turns[at] = turns[at + step];
    turns[place] = street;
    this.#lay(turns);
  }

  /** Takes a second of green from one street and gives it to another. One may be left out. */
  passSecond(loser: number | undefined, gainer: number | undefined): void {
    if (loser !== undefined) this.#lengthen(loser, -1);
    if (gainer !== undefined) this.#lengthen(gainer, 1);
    this.#lay(this.turnsAt[loser ?? gainer!]);
  }

  /** The place of the street that is green at `time`, at the end of `street`. */
  placeGreenAt(street: number, time: number): number {
    const turns = this.turnsAt[street];
    const phase = time % this.cycle[street];
    let place = Math.min(phase, turns.length - 1);
    while (this.start[turns[place]] > phase) place--;
    while (place + 1 < turns.length && this.start[turns[place + 1]] <= phase) place++;
    return place;
  }

  #lengthen(street: number, seconds: number): void {
    this.green[street] += seconds;
    // So that it counts as changed, even if its start and its cycle stay.
    this.cycle[street] = -1;
  }

  #lay(turns: number[]): void {
    const { start, green, cycle, place, changed } = this;
    let period = 0;
    for (const street of turns) period += green[street];
    this.changes = 0;
    for (let at = 0, time = 0; at < turns.length; time += green[turns[at++]]) {
      const street = turns[at];
      const isSame = start[street] === time && cycle[street] === period;
      if (!isSame) changed[this.changes++] = street;
      start[street] = time;
      cycle[street] = period;
      place[street] = at;
    }
  }
}
