// Loading by time travel. A flight records only thrusts and deliveries. Each gift and carrot was,
// in hindsight, loaded when the base was last in range, just after that second's acceleration.
//
// So one more kilogram used now makes the sleigh heavier at every acceleration of this trip so far.
// `room` is the least that any of them has to spare, and keeping it at 0 or more keeps the answer
// valid. A carrot that finds no room takes the place of a gift, which was then never delivered.
import { BASE, type Gift, type Scenario } from "../rules/scenario.ts";
import {
  after,
  capacityAt,
  COAST,
  isWithin,
  type Motion,
  strength,
  type Thrust,
} from "./motion.ts";

/** The stretch since the base was last in range. */
export interface Trip {
  readonly start: number;
  /** The weight that may still turn out to be aboard. */
  room: number;
  giftWeight: number;
  carrots: number;
}

/** The flight at a whole second. */
export interface Moment extends Motion {
  readonly time: number;
  /** Of the second that ended here. */
  readonly thrust: Thrust;
  /** The earlier delivery that made way for that second's carrot. */
  readonly withdrawn?: { gift: Gift; time: number };
  readonly served: Gift[];
  readonly trip: Trip;
  score: number;
}

/** A timeline with a cursor. Whatever is asked of it, the part up to the cursor obeys the rules. */
export class Flight {
  readonly scenario: Scenario;
  /** The score of the answer file that this flight began as, if it did. */
  borrowedScore = 0;
  readonly #moments: Moment[];
  readonly #servedAt = new Map<Gift, number>();
  #time = 0;

  constructor(scenario: Scenario) {
    this.scenario = scenario;
    const atRest = { position: BASE, velocity: COAST, thrust: COAST };
    this.#moments = [{ ...atRest, time: 0, served: [], trip: tripFrom(0), score: 0 }];
  }

  /** One for each second, those after the cursor too. */
  get moments(): readonly Moment[] {
    return this.#moments;
  }

  get now(): Moment {
    return this.#moments[this.#time];
  }

  /** The time of the last moment. */
  get end(): number {
    return this.#moments.length - 1;
  }

  get timeLeft(): number {
    return this.scenario.duration - this.#time;
  }

  /** The gifts delivered up to the cursor, and when. */
  get servedAt(): ReadonlyMap<Gift, number> {
    return this.#servedAt;
  }

  /** A moment's deliveries, without those withdrawn by now. */
  deliveredAt({ served, time }: Moment): Gift[] {
    return served.filter((gift) => this.#servedAt.get(gift) === time);
  }

  /** Moves the cursor, and loses nothing. */
  seek(time: number): void {
    for (; this.#time > Math.max(0, time); this.#time--) {
      const { served, withdrawn } = this.now;
      for (const gift of served) this.#servedAt.delete(gift);
      if (withdrawn) this.#servedAt.set(withdrawn.gift, withdrawn.time);
    }
    while (this.#time < Math.min(this.end, time)) {
      const { served, withdrawn } = this.#moments[++this.#time];
      if (withdrawn) this.#servedAt.delete(withdrawn.gift);
      for (const gift of served) this.#servedAt.set(gift, this.#time);
    }
  }

  /**
   * Flies one second from the cursor, in place of whatever came after it. Returns false if there
   * was no way to have carried the carrot, in which case the sleigh coasted.
   */
  advance(wanted: Thrust): boolean {
    const capacity = capacityAt(this.scenario, strength(wanted));
    const isLegal = capacity > 0 && wanted.c * wanted.r === 0 && Number.isInteger(strength(wanted));
    if (this.timeLeft === 0 || !isLegal) throw new RangeError("the rules allow no such second");
    const from = this.now;
    const trip = { ...from.trip };
    const carriesCarrot = strength(wanted) > 0 && trip.start < from.time;
    const withdrawn = carriesCarrot && trip.room === 0 ? this.#withdraw(trip) : undefined;
    const isFed = !carriesCarrot || trip.room > 0;
    if (carriesCarrot && isFed) {
      trip.room = Math.min(trip.room, capacity) - 1;
      trip.carrots++;
    }
    const thrust = isFed ? wanted : COAST;
    const { position, velocity } = after(from, thrust);
    if (this.#time === 0) this.borrowedScore = 0;
    const time = ++this.#time;
    this.#moments.length = time;
    this.#moments.push({
      time,
      position,
      velocity,
      thrust,
      withdrawn,
      served: [],
      trip: isWithin(this.scenario.range, [position, BASE]) ? tripFrom(time) : trip,
      score: from.score - (withdrawn?.gift.score ?? 0),
    });
    return isFed;
  }

  /** Decides that `gift` was aboard and delivers it, if it can. Only the last moment can change. */
  serve(gift: Gift): boolean {
    const { now } = this;
    if (now.time < this.end || this.#servedAt.has(gift) || gift.weight > now.trip.room) {
      return false;
    }
    if (!isWithin(this.scenario.range, [now.position, gift])) return false;
    this.#servedAt.set(gift, now.time);
    now.served.push(gift);
    now.score += gift.score;
    now.trip.room -= gift.weight;
    if (now.trip.start < now.time) now.trip.giftWeight += gift.weight;
    return true;
  }

  /** Takes back the cheapest delivery that makes room in `trip`, if there is one. */
  #withdraw(trip: Trip): Moment["withdrawn"] {
    const gift = this.#weighTrip().cheapest;
    if (!gift) return undefined;
    const time = this.#servedAt.get(gift)!;
    this.#servedAt.delete(gift);
    trip.giftWeight -= gift.weight;
    trip.room = this.#weighTrip().room;
    return { gift, time };
  }

  /** This trip's room, and the cheapest gift that was aboard at all its full accelerations. */
  #weighTrip(): { room: number; cheapest?: Gift } {
    const { start } = this.now.trip;
    let [weight, room] = [0, Infinity];
    let cheapest: Gift | undefined;
    for (let time = this.#time; time > start + 1; time--) {
      const moment = this.#moments[time];
      for (const gift of this.deliveredAt(moment)) {
        weight += gift.weight;
        if (room > 0 && gift.score < (cheapest?.score ?? Infinity)) cheapest = gift;
      }
      const amount = strength(moment.thrust);
      if (amount > 0) room = Math.min(room, capacityAt(this.scenario, amount) - ++weight);
    }
    return { room, cheapest };
  }
}

function tripFrom(start: number): Trip {
  return { start, room: Infinity, giftWeight: 0, carrots: 0 };
}
