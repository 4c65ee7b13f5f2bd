import { NOBODY, type Timetable } from "./timetable.ts";

/** What the search charges, in points. */
export interface Prices {
  /** For a step of driving empty. */
  gap: number;
  /** For a vehicle's lateness, and for its square. */
  late: number;
  lateSquared: number;
  /** The most that the next move may cost. */
  allowance: number;
}

/** Each is made only if it costs less than the allowance, and says whether it was. */
export interface Moves {
  /** `ride` and all that follows it come after `head`, whose tail goes to the other vehicle. */
  swapTails(head: number, ride: number): boolean;
  /** An unserved `ride` comes after `head`. */
  serve(head: number, ride: number): boolean;
  /** `ride` leaves its vehicle, and comes after `head` in another. */
  transfer(head: number, ride: number): boolean;
  /** `ride` and `served` change places, so that the second may end up unserved. */
  exchange(served: number, ride: number): boolean;
  /** `ride` comes after `head`, which is in the same vehicle. */
  shift(head: number, ride: number): boolean;
  drop(ride: number): boolean;
  togglePromise(ride: number): boolean;
}

export function createMoves(table: Timetable, prices: Prices): Moves {
  const { firstDepot, firstEnd, next, previous, vehicleOf, gapAfter, lateBy, points } = table;
  const { gap, lateness, latenessVia, join, joinVia } = table;

  const fine = (late: number): number => late * (prices.late + prices.lateSquared * late);
  const fineOf = (stop: number): number => fine(lateBy[vehicleOf[stop]]);
  const gapsAround = (ride: number): number => gapAfter[previous[ride]] + gapAfter[ride];

  // Each move spends its allowance cost by cost, the quickest to tell first, and most stop early.
  return {
    swapTails(head, ride) {
      const tail = next[head];
      const before = previous[ride];
      // A vehicle that is left with no rides seldom gets any back.
      if (before >= firstDepot && tail >= firstEnd) return false;
      const added = gap(head, ride) + gap(before, tail) - gapAfter[head] - gapAfter[before];
      const left = prices.allowance + fineOf(head) + fineOf(ride) - prices.gap * added;
      if (left <= 0 || left <= fine(lateness(head, ride)) + fine(lateness(before, tail))) {
        return false;
      }
      join(head, ride);
      join(before, tail);
      return true;
    },

    serve(head, ride) {
      const tail = next[head];
      const added = gap(head, ride) + gap(ride, tail) - gapAfter[head];
      const left = prices.allowance + fineOf(head) + points[ride] - prices.gap * added;
      if (left <= 0 || left <= fine(latenessVia(head, ride, tail))) return false;
      joinVia(head, ride, tail);
      return true;
    },

    transfer(head, ride) {
      const tail = next[head];
      const added = gap(head, ride) + gap(ride, tail) - gapAfter[head] - gapsAround(ride);
      let left = prices.allowance + fineOf(head) + fineOf(ride) - prices.gap * added;
      if (left <= 0 || (left -= fine(latenessVia(head, ride, tail))) <= 0) return false;
      const before = previous[ride];
      const after = next[ride];
      if (left <= prices.gap * gap(before, after) + fine(lateness(before, after))) return false;
      join(before, after);
      joinVia(head, ride, tail);
      return true;
    },

    exchange(served, ride) {
      const head = previous[served];
      const tail = next[served];
      const isServed = vehicleOf[ride] !== NOBODY;
      const added = gap(head, ride) + gap(ride, tail) - gapsAround(served);
      let left = prices.allowance + fineOf(served) - prices.gap * added;
      left += isServed
        ? fineOf(ride) + prices.gap * gapsAround(ride)
        : points[ride] - points[served];
      if (left <= 0 || (left -= fine(latenessVia(head, ride, tail))) <= 0) return false;
      if (isServed) {
        const before = previous[ride];
        const after = next[ride];
        left -= prices.gap * (gap(before, served) + gap(served, after));
        if (left <= 0 || left <= fine(latenessVia(before, served, after))) return false;
        joinVia(before, served, after);
      } else vehicleOf[served] = NOBODY;
      joinVia(head, ride, tail);
      return true;
    },

    shift(head, ride) {
      const tail = next[head];
      const before = previous[ride];
      const after = next[ride];
      if (head === ride || head === before) return false;
      const added = gap(head, ride) + gap(ride, tail) + gap(before, after) -
        gapAfter[head] - gapsAround(ride);
      const left = prices.allowance + fineOf(ride) - prices.gap * added;
      if (left <= 0) return false;
      // The stops between the two places move too, so the ride has to be taken out to tell.
      join(before, after);
      const isMade = left > fine(latenessVia(head, ride, tail));
      if (isMade) joinVia(head, ride, tail);
      else joinVia(before, ride, after);
      return isMade;
    },

    drop(ride) {
      const before = previous[ride];
      const after = next[ride];
      const added = gap(before, after) - gapsAround(ride);
      const left = prices.allowance + fineOf(ride) - points[ride] - prices.gap * added;
      if (left <= 0 || left <= fine(lateness(before, after))) return false;
      join(before, after);
      vehicleOf[ride] = NOBODY;
      return true;
    },

    togglePromise(ride) {
      const earned = points[ride];
      table.togglePromise(ride);
      if (vehicleOf[ride] === NOBODY) return true;
      const left = prices.allowance + fineOf(ride) + points[ride] - earned;
      const isMade = left > fine(latenessVia(previous[ride], ride, next[ride]));
      if (isMade) joinVia(previous[ride], ride, next[ride]);
      else table.togglePromise(ride);
      return isMade;
    },
  };
}
