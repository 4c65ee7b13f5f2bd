import { Reader, Rejection } from "@judge";

/** A one-way street, with a light at its end. */
export interface Street {
  readonly name: string;
  readonly from: number;
  readonly to: number;
  /** The seconds that it takes to drive. */
  readonly length: number;
}

export interface City {
  /** D: the seconds there are. */
  readonly duration: number;
  /** F: what a car earns for arriving in time. */
  readonly bonus: number;
  readonly intersections: number;
  readonly streets: readonly Street[];
  /** Each street's index, by its name. */
  readonly streetNamed: ReadonlyMap<string, number>;
  /** Each car's streets. It starts at the end of the first. */
  readonly routes: readonly (readonly number[])[];
}

/** Parses a city that is trusted to be one: a fault is an `Error`, not a `Rejection`. */
export function parseCity(text: string): City {
  try {
    return readCity(text);
  } catch (error) {
    if (!(error instanceof Rejection)) throw error;
    throw new Error(`the scenario is malformed at line ${error.line}: ${error.message}`);
  }
}

/** Checks what a simulation relies on, and throws a `Rejection` at the first fault. */
export function readCity(text: string): City {
  const read = new Reader(text);
  const duration = read.int("the time D", 1, 10_000);
  const intersections = read.int("the number of intersections I", 2, 100_000);
  const streetCount = read.int("the number of streets S", 2, 100_000);
  const carCount = read.int("the number of cars V", 1, 1000);
  const bonus = read.int("the bonus F", 1, 1000);
  read.endLine();

  const streetNamed = new Map<string, number>();
  const streets = Array.from({ length: streetCount }, (_, index): Street => {
    const from = read.int("a street's start", 0, intersections - 1);
    const to = read.int("a street's end", 0, intersections - 1);
    const name = read.word("a street's name");
    const length = read.int("a street's length", 1, duration);
    if (streetNamed.set(name, index).size === index) read.reject(`two streets are called ${name}`);
    read.endLine();
    return { name, from, to, length };
  });
  const routes = Array.from({ length: carCount }, () => readRoute(read, { streets, streetNamed }));
  read.end();
  return { duration, bonus, intersections, streets, streetNamed, routes };
}

function readRoute(
  read: Reader,
  { streets, streetNamed }: Pick<City, "streets" | "streetNamed">,
): number[] {
  const route: number[] = [];
  for (let left = read.int("a route's number of streets", 2, 1000); left > 0; left--) {
    const name = read.word("a street of the route");
    const street = streetNamed.get(name) ?? read.reject(`no street is called ${name}`);
    if (route.length > 0 && streets[route[route.length - 1]].to !== streets[street].from) {
      read.reject(`${name} does not start where the street before it ends`);
    }
    route.push(street);
  }
  read.endLine();
  return route;
}

/** How long a route takes when every light is green. */
export function drivingTime(route: readonly number[], { streets }: City): number {
  return route.slice(1).reduce((sum, street) => sum + streets[street].length, 0);
}

/** What a car earns for reaching the end of its route at `time`. */
export function pointsAt(time: number, { duration, bonus }: City): number {
  return time <= duration ? bonus + duration - time : 0;
}
