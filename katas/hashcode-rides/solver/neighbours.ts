import { type Crossing, DEPOT, distance, type Ride } from "../rules/scenario.ts";

/** What a step between two time windows counts beside a step on the map. */
const TIME_WEIGHT = 0.3;

/** Lists of `count` rides for each ride, the nearest first. A short list ends in -1s. */
export interface Neighbours {
  readonly count: number;
  readonly lists: Int16Array;
}

export interface Effort {
  count: number;
  /** The lists that are not made by then stay empty. */
  deadline: number;
}

interface Measure extends Effort {
  /** Two places of a ride, and the two of a neighbour that should be near them. */
  own(ride: Ride): [Crossing, Crossing];
  theirs(neighbour: Ride): [Crossing, Crossing];
  /** How far apart they are in time, given how far on the map. */
  timeApart(ride: Ride, neighbour: Ride, gap: number): number;
}

/** The rides that best go just before each one: they end near its start, at about its time. */
export function findFeeders(rides: readonly Ride[], effort: Effort): Neighbours {
  return nearest(rides, {
    ...effort,
    own: (ride) => [ride.from, DEPOT],
    theirs: (feeder) => [feeder.to, DEPOT],
    timeApart: (ride, feeder, gap) =>
      feeder.earliestStart + feeder.length + gap + ride.length > ride.latestFinish
        ? Infinity
        : Math.max(0, ride.earliestStart - feeder.latestFinish - gap),
  });
}

/** A typical empty drive where the time is no hindrance: the mean from each ride's best feeders. */
export function spacingOf(rides: readonly Ride[], { count, lists }: Neighbours): number {
  const gaps = rides.flatMap((ride, number) =>
    [...lists.subarray(number * count, number * count + 4)].filter((feeder) => feeder >= 0)
      .map((feeder) => distance(rides[feeder].to, ride.from))
  );
  return gaps.reduce((sum, gap) => sum + gap, 1) / (gaps.length + 1);
}

/** The rides that could best take each one's place: alike in their start, end and time. */
export function findTwins(rides: readonly Ride[], effort: Effort): Neighbours {
  const ends = (ride: Ride): [Crossing, Crossing] => [ride.from, ride.to];
  const after = (one: Ride, other: Ride): number =>
    one.earliestStart + one.length - other.latestFinish;
  return nearest(rides, {
    ...effort,
    own: ends,
    theirs: ends,
    timeApart: (ride, twin) => Math.max(0, after(ride, twin), after(twin, ride)),
  });
}

function nearest(rides: readonly Ride[], measure: Measure): Neighbours {
  const { count, deadline, own, theirs, timeApart } = measure;
  const sortedBy = (places: Measure["own"]): number[] => {
    const rows = rides.map((ride) => places(ride)[0].row);
    return [...rides.keys()].sort((a, b) => rows[a] - rows[b]);
  };
  const others = sortedBy(theirs);
  const places = others.map((other) => theirs(rides[other]));
  const [rows, columns, secondRows, secondColumns] = [0, 1].flatMap((which) => [
    Int32Array.from(places, (pair) => pair[which].row),
    Int32Array.from(places, (pair) => pair[which].column),
  ]);
  const lists = new Int16Array(rides.length * count).fill(-1);
  // The nearest so far, each as its remoteness and its number in one integer. They are sorted and
  // cut to `count` only when there are twice as many.
  const found = new Float64Array(2 * count);
  let middle = 0;

  const list = (ride: number): void => {
    const [{ row, column }, second] = own(rides[ride]);
    while (middle < rows.length && rows[middle] < row) middle++;
    let size = 0;
    let reach = 2 ** 30;
    // Works outwards from the ride's row, until the rows alone are too far apart.
    for (let step = 0, isOpen = true; isOpen; step += 64) {
      isOpen = false;
      for (let side = -1; side <= 1; side += 2) {
        let at = middle + (side < 0 ? -1 - step : step);
        if (at < 0 || at >= rows.length || Math.abs(rows[at] - row) >= reach) continue;
        isOpen = true;
        for (let left = 64; left > 0 && at >= 0 && at < rows.length; left--, at += side) {
          const gap = Math.abs(rows[at] - row) + Math.abs(columns[at] - column) +
            Math.abs(secondRows[at] - second.row) + Math.abs(secondColumns[at] - second.column);
          if (gap >= reach || others[at] === ride) continue;
          const remoteness = gap + TIME_WEIGHT * timeApart(rides[ride], rides[others[at]], gap);
          if (remoteness >= reach) continue;
          found[size++] = Math.floor(remoteness) * rides.length + others[at];
          if (size < found.length) continue;
          size = count;
          reach = Math.floor(found.sort()[count - 1] / rides.length);
        }
      }
    }
    found.subarray(0, size).sort();
    for (let at = 0; at < Math.min(count, size); at++) {
      lists[ride * count + at] = found[at] % rides.length;
    }
  };
  for (const ride of sortedBy(own)) if (performance.now() < deadline) list(ride);
  return { count, lists };
}
