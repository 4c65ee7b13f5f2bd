import { createMoves, type Prices } from "./moves.ts";
import type { Neighbours } from "./neighbours.ts";
import { NOBODY, type Timetable } from "./timetable.ts";

export interface Sweep {
  /** The rides to sweep: from this number, up to that one. */
  first: number;
  end: number;
  temperature: number;
  onlyTails: boolean;
  /** Whether the bonus is worth planning for. */
  promises: boolean;
}

/** How often a sweep tries each move on a ride. One that is unserved gets more tries. */
const TAIL_SWAPS = 8;
const INSERTIONS = 3;
const EXCHANGES = 2;
const UNSERVED_FACTOR = 4;

/** Quantiles of the exponential distribution: Metropolis's rule with no logarithm to take. */
const LUCK = Float32Array.from({ length: 4096 }, (_, at) => -Math.log((at + 0.5) / 4096));

/** Makes the function that tries a few moves on each ride, at the `prices` of the moment. */
export function createSweep(
  table: Timetable,
  { prices, feeders, twins }: { prices: Prices; feeders: Neighbours; twins: Neighbours },
): (sweep: Sweep) => void {
  const { firstEnd, vehicleOf } = table;
  const { swapTails, serve, transfer, exchange, shift, drop, togglePromise } = createMoves(
    table,
    prices,
  );

  /** A neighbour by the top ten of 32 random bits, more often a near one. */
  const pick = ({ count, lists }: Neighbours, ride: number, bits: number): number =>
    lists[ride * count + ((bits >>> 22) * (bits >>> 22) * count >> 20)];
  /** Mostly a feeder, and now and then any ride or depot. */
  const pickHead = (ride: number, bits: number): number =>
    bits & 0x7000 ? pick(feeders, ride, bits) : (bits >>> 15) % firstEnd;
  const isElsewhere = (stop: number, ride: number): boolean =>
    stop >= 0 && vehicleOf[stop] !== NOBODY && vehicleOf[stop] !== vehicleOf[ride];

  return ({ first, end, temperature, onlyTails, promises }) => {
    let bits = Math.random() * 2 ** 31 | 1;
    for (let ride = first; ride < end; ride++) {
      const isServed = vehicleOf[ride] !== NOBODY;
      for (let tries = isServed ? TAIL_SWAPS : 0; tries > 0; tries--) {
        const head = pickHead(ride, bits = xorshift(bits));
        prices.allowance = temperature * LUCK[bits & 4095];
        if (isElsewhere(head, ride)) swapTails(head, ride);
      }
      if (onlyTails) continue;
      const factor = isServed ? 1 : UNSERVED_FACTOR;
      for (let tries = factor * INSERTIONS; tries > 0; tries--) {
        const head = pickHead(ride, bits = xorshift(bits));
        prices.allowance = temperature * LUCK[bits & 4095];
        if (head < 0 || vehicleOf[head] === NOBODY) continue;
        if (vehicleOf[ride] === NOBODY) serve(head, ride);
        else if (vehicleOf[ride] === vehicleOf[head]) shift(head, ride);
        else transfer(head, ride);
      }
      for (let tries = factor * EXCHANGES; tries > 0; tries--) {
        const other = pick(twins, ride, bits = xorshift(bits));
        prices.allowance = temperature * LUCK[bits & 4095];
        if (isElsewhere(other, ride)) exchange(other, ride);
      }
      prices.allowance = temperature * LUCK[(bits = xorshift(bits)) & 4095];
      if (promises && bits < 0) togglePromise(ride);
      else if (vehicleOf[ride] !== NOBODY) drop(ride);
    }
  };
}

function xorshift(bits: number): number {
  bits ^= bits << 13;
  bits ^= bits >>> 17;
  return bits ^ bits << 5;
}
