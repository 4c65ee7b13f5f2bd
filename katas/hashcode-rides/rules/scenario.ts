import { Reader, Rejection } from "@judge";

export interface Crossing {
  readonly row: number;
  readonly column: number;
}

export interface Ride {
  readonly from: Crossing;
  readonly to: Crossing;
  /** The steps that it takes, which are also its points. */
  readonly length: number;
  readonly earliestStart: number;
  readonly latestFinish: number;
}

export interface Scenario {
  readonly rows: number;
  readonly columns: number;
  readonly vehicles: number;
  /** What a ride earns on top of its length if it begins at its earliest start. */
  readonly bonus: number;
  readonly steps: number;
  readonly rides: readonly Ride[];
}

export const DEPOT: Crossing = { row: 0, column: 0 };

export function distance(from: Crossing, to: Crossing): number {
  return Math.abs(from.row - to.row) + Math.abs(from.column - to.column);
}

/** Parses a scenario that is trusted to be one: a fault is an `Error`, not a `Rejection`. */
export function parseScenario(text: string): Scenario {
  try {
    return readScenario(text);
  } catch (error) {
    if (!(error instanceof Rejection)) throw error;
    throw new Error(`the scenario is malformed at line ${error.line}: ${error.message}`);
  }
}

/** Reads a scenario and checks every limit. Throws a `Rejection` at the first fault. */
export function readScenario(text: string): Scenario {
  const read = new Reader(text.replace(/^\ufeff/, ""));
  const rows = read.int("the number of rows R", 1, 10_000);
  const columns = read.int("the number of columns C", 1, 10_000);
  const vehicles = read.int("the number of vehicles F", 1, 1000);
  const rideCount = read.int("the number of rides N", 1, 10_000);
  const bonus = read.int("the bonus B", 1, 10_000);
  const steps = read.int("the number of steps T", 1, 1e9);
  read.endLine();
  const readCrossing = (): Crossing => ({
    row: read.int("a ride's row", 0, rows - 1),
    column: read.int("a ride's column", 0, columns - 1),
  });
  const rides = Array.from({ length: rideCount }, (): Ride => {
    const [from, to] = [readCrossing(), readCrossing()];
    const length = distance(from, to);
    const earliestStart = read.int("a ride's earliest start", 0, steps - 1);
    const latestFinish = read.int("a ride's latest finish", 0, steps);
    if (length === 0) read.reject("a ride must not end where it starts");
    if (earliestStart + length > latestFinish) {
      read.reject(
        `a ride of ${length} steps does not fit from ${earliestStart} to ${latestFinish}`,
      );
    }
    read.endLine();
    return { from, to, length, earliestStart, latestFinish };
  });
  read.end();
  return { rows, columns, vehicles, bonus, steps, rides };
}
