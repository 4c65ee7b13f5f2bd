import { type GenerateArgs, lines, type Random } from "@judge";
import { type Crossing, DEPOT, distance } from "./rules/scenario.ts";

/** A kind of scenario: a square city, its fleet, and how to draw one booking. */
interface City {
  side: number;
  vehicles: number;
  bonus: number;
  steps: number;
  booking(): Booking;
}

interface Booking {
  from: Crossing;
  to: Crossing;
  /** The earliest start, and how much later the ride may start. Both are cut to fit the day. */
  start: number;
  slack: number;
}

/** `size` is the number of rides. */
export function generate({ random, size, shape }: GenerateArgs): string {
  const shapes = new Map(Object.entries({ commute, parcels, airport, punctual, villages }));
  const { side, vehicles, bonus, steps, booking } = (shapes.get(shape) ?? town)(random, size);
  const isInCity = ({ row, column }: Crossing): boolean =>
    Math.min(row, column) >= 0 && Math.max(row, column) < side;
  const rides: number[][] = [];
  while (rides.length < size) {
    const { from, to, start, slack } = booking();
    const length = distance(from, to);
    if (length === 0 || length > steps || !isInCity(from) || !isInCity(to)) continue;
    const earliestStart = Math.max(0, Math.min(start, steps - length));
    const latestFinish = Math.min(steps, earliestStart + length + slack);
    rides.push([from.row, from.column, to.row, to.column, earliestStart, latestFinish]);
  }
  return lines([side, side, vehicles, size, bonus, steps], rides);
}

/** Rides anywhere at any time, and somewhat too few vehicles. */
function town(random: Random, size: number): City {
  const side = 3 + Math.ceil(size / 3);
  const vehicles = Math.ceil(size / random.int(15, 25));
  const steps = 2 * side + Math.ceil(0.6 * side * size / vehicles);
  return {
    side,
    vehicles,
    bonus: random.int(1, Math.ceil(side / 4)),
    steps,
    booking: () => ({
      from: anywhere(random, side),
      to: anywhere(random, side),
      start: random.int(0, steps),
      slack: random.int(0, 2 * side),
    }),
  };
}

/** Into the centre in the morning, out in the evening, and a few errands between. */
function commute(random: Random, size: number): City {
  const suburbs = Array.from({ length: 7 }, () => anywhere(random, 1200));
  return {
    side: 1200,
    vehicles: Math.ceil(size / 16),
    bonus: 60,
    steps: 24_000,
    booking() {
      const home = near(random, { centre: random.pick(suburbs), radius: 160 });
      const work = near(random, { centre: { row: 600, column: 600 }, radius: 140 });
      const slack = random.int(100, 1200);
      if (random.chance(0.2)) {
        return { from: home, to: anywhere(random, 1200), start: random.int(0, 24_000), slack };
      }
      return random.chance(0.5)
        ? { from: home, to: work, start: 6000 + spread(random, 3500), slack }
        : { from: work, to: home, start: 17_000 + spread(random, 4500), slack };
    },
  };
}

/** No time windows, and a little more work than the fleet can do. */
function parcels(random: Random, size: number): City {
  const vehicles = Math.ceil(size / 80);
  const steps = Math.ceil(620 * size / vehicles);
  return {
    side: 1000,
    vehicles,
    bonus: 1,
    steps,
    booking: () => ({
      from: anywhere(random, 1000),
      to: anywhere(random, 1000),
      start: 0,
      slack: steps,
    }),
  };
}

/** Short rides in town, and long ones to an airport from which few come back. */
function airport(random: Random, size: number): City {
  const inTown = (): Crossing => near(random, { centre: { row: 700, column: 600 }, radius: 550 });
  const atGate = (): Crossing => near(random, { centre: { row: 2700, column: 2600 }, radius: 90 });
  return {
    side: 3000,
    vehicles: Math.ceil(size / 40),
    bonus: 5,
    steps: 22_000,
    booking() {
      const kind = random.float();
      return {
        from: kind < 0.015 ? atGate() : inTown(),
        to: kind > 0.93 ? atGate() : inTown(),
        start: random.int(0, 21_000),
        slack: random.int(200, 3000),
      };
    },
  };
}

/** A bonus that is worth more than most rides, and too few vehicles to earn every one. */
function punctual(random: Random, size: number): City {
  return { ...town(random, size), bonus: Math.ceil(size / 2) };
}

/** A few vehicles for far-flung villages, where most rides are local. */
function villages(random: Random, size: number): City {
  const centres = [DEPOT, ...Array.from({ length: 5 }, () => anywhere(random, 2000))];
  return {
    side: 2000,
    vehicles: Math.ceil(size / 100),
    bonus: 20,
    steps: 16_000,
    booking() {
      const centre = random.pick(centres);
      const goal = random.chance(0.9) ? centre : random.pick(centres);
      return {
        from: near(random, { centre, radius: 200 }),
        to: near(random, { centre: goal, radius: 200 }),
        start: random.int(0, 15_000),
        slack: random.int(0, 4000),
      };
    },
  };
}

function anywhere(random: Random, side: number): Crossing {
  return { row: random.int(0, side - 1), column: random.int(0, side - 1) };
}

function near(random: Random, { centre, radius }: { centre: Crossing; radius: number }): Crossing {
  return {
    row: centre.row + spread(random, radius),
    column: centre.column + spread(random, radius),
  };
}

/** From `-most` to `most`, more often near 0. */
function spread(random: Random, most: number): number {
  return random.int(0, most) - random.int(0, most);
}
