import type { Band } from "../rules/scenario.ts";
import { Beam, type Grain } from "./beam.ts";
import { byProspects } from "./prospects.ts";
import { brakingSeconds, dashSeconds, secondsToBase } from "./motion.ts";
import { expand, land, type Search } from "./moves.ts";
import type { Pace } from "./pace.ts";
import { type Leg, steer } from "./steer.ts";
import { NOBODY, type Stop } from "./stop.ts";
import { departures, takeoffs } from "./turnaround.ts";
import type { Strategy, World } from "./world.ts";

/** What the night so far says about the next trip. */
export interface Outlook {
  readonly strategy: Strategy;
  readonly prices: Float64Array;
  readonly pace: Pace;
  /** Whether the trip is all of the night, and so must watch the clock second by second. */
  readonly isWholeNight: boolean;
  /** What a second is worth: in prices, or in points if the trip is one way. */
  readonly rate: number;
  readonly tripSeconds: number;
  /** The plan up to here is final, and its children are served. */
  readonly settled: Stop | undefined;
  /** The highest-scoring plan so far. */
  readonly best: Stop;
}

/** Trips that end within this share of a trip of the best are kept for the next to choose from. */
const END_MARGIN = 0.09;
const MAX_DEPARTURES = 12_000;

/** A beam search for one trip, with a beam for each second. */
export class TripSearch implements Search {
  readonly world: World;
  readonly strategy: Strategy;
  readonly prices: Float64Array;
  best: Stop;

  readonly #outlook: Outlook;
  readonly #grain: Grain;
  readonly #beams = new Map<number, Beam>();
  /** Stops from which to fly home, ranked by the worth of the whole trip. */
  readonly #ends: Beam;
  #bestWorth = -Infinity;
  readonly #reached: number[] = [];

  constructor(world: World, outlook: Outlook) {
    const { style, band } = outlook.strategy;
    this.world = world;
    this.strategy = outlook.strategy;
    this.prices = outlook.prices;
    this.best = outlook.best;
    this.#outlook = outlook;
    // A wide beam needs a fine grain, or there are too few kinds of stop to fill it.
    const fineness = Math.max(1, outlook.pace.width / style.grain.upToWidth) ** 0.25;
    const position = Math.max(1, world.range * style.grain.ranges / fineness);
    const velocity = Math.max(1, band.maxAcceleration * style.grain.caps / fineness);
    this.#grain = { position, velocity };
    const coarse = { position: 2 * position, velocity: 2 * velocity };
    this.#ends = new Beam(8 + (outlook.pace.width >> 2), coarse);
  }

  /** Searches on from the last `stops` of the trip before. Returns this trip's, best first. */
  run(stops: readonly Stop[], waiting: readonly number[]): Stop[] {
    const { pace, rate, tripSeconds } = this.#outlook;
    const turn = {
      stops,
      waiting,
      rate,
      count: 4 + Math.ceil(1.5 * pace.width),
      isOver: () => pace.isOver(),
    };
    const starts = takeoffs(this, turn);
    // A last trip may as well be the previous one carried on.
    for (const stop of this.strategy.oneWay ? [...stops, ...starts] : starts) {
      this.#hidePath(stop);
      if (stop.time < this.world.duration && !pace.isOver()) expand(this, stop);
    }
    const count = Math.min(MAX_DEPARTURES, 6 + pace.width * this.strategy.style.departures);
    if (starts.length > 0) this.#depart(departures(this, { ...turn, stops: starts, count }));
    let time = Math.min(...this.#beams.keys());
    for (; this.#beams.size > 0 && !this.#isDone(); time++) this.#advance(time);
    const least = this.#bestWorth - rate * tripSeconds * END_MARGIN;
    return this.#ends.ranked().filter((end) => end.rank >= least);
  }

  arrive(
    from: Stop,
    { leg, band, candidates }: { leg: Leg; band: Band; candidates: number },
  ): void {
    const { children, range, duration, bands } = this.world;
    const { style, oneWay } = this.strategy;
    const { rate, tripSeconds } = this.#outlook;
    // Coasting is free at any weight, so only a thrust holds the load to its band.
    let room = leg.carrots > 0 ? Math.min(from.room, band.maxWeight) - leg.carrots : from.room;
    if (room < 0) return;
    const home = oneWay ? 0 : secondsToBase(leg, { cap: bands[0].maxAcceleration, range });
    const carrotsHome = Math.min(Math.ceil(home), this.strategy.band.maxWeight >> 1);
    let { value, score } = from;
    let count = 0;
    const { c, r, weight, found } = children;
    for (let index = 0; index < candidates; index++) {
      const child = found[index];
      const isInRange = (c[child] - leg.c) ** 2 + (r[child] - leg.r) ** 2 <= range * range;
      if (!isInRange || weight[child] > room - carrotsHome) continue;
      room -= weight[child];
      value += this.prices[child];
      score += children.score[child];
      this.#reached[count++] = child;
    }
    if (count === 0 && !style.sweeps) return;

    const time = from.time + leg.seconds;
    const braking = brakingSeconds(leg, this.strategy.band.maxAcceleration);
    const rank = oneWay
      ? score - rate * style.braking.midTrip * Math.min(braking, (duration - time) / 10)
      : value - rate * (time + this.#secondsOwed(leg, { room, home, braking }));
    const worth = value - rate * (time + home + style.braking.turning * braking);
    const goesOn = time < duration && room - carrotsHome >= this.world.lightestGift &&
      this.#beamAt(time).admits(leg, rank);
    const ends = !oneWay && count > 0 && time + home < duration &&
      worth > this.#bestWorth - rate * tripSeconds * END_MARGIN && this.#ends.admits(leg, worth);
    if (!goesOn && !ends && score <= this.best.score) return;

    const served = count > 0 ? this.#reached.slice(0, count) : NOBODY;
    const { takeoff } = from;
    const stop = { previous: from, leg, time, served, room, score, value, rank, takeoff };
    if (goesOn) this.#beamAt(time).add(stop);
    if (score > this.best.score) this.best = stop;
    if (ends) {
      this.#ends.add({ ...stop, rank: worth });
      this.#bestWorth = Math.max(this.#bestWorth, worth);
    }
  }

  /**
   * The time to charge a stop for the rest of its trip. An empty sleigh owes the flight home. A
   * full one is forgiven most of the round trip, which its gifts have yet to pay for.
   */
  #secondsOwed(
    leg: Leg,
    { room, home, braking }: Record<"room" | "home" | "braking", number>,
  ): number {
    const { style, band } = this.strategy;
    const fullness = Math.min(1, room / band.maxWeight);
    const dash = dashSeconds(leg, band.maxAcceleration);
    const credit = 2 * style.credit * Math.min(dash, 0.6 * this.#outlook.tripSeconds);
    return (1 - fullness) * home + fullness * (style.braking.midTrip * braking + dash - credit);
  }

  #depart(planned: ReturnType<typeof departures>): void {
    for (const [from, group] of Map.groupBy(planned, ({ from }) => from)) {
      this.#hidePath(from);
      for (const { child, band, course } of group) {
        if (this.#isDone()) return;
        const leg = this.world.children.isVisible(child) && steer(from.leg, course);
        if (leg) land(this, { from, leg, band, child });
      }
    }
  }

  /** Expands the best stops of one second. */
  #advance(time: number): void {
    let stops = this.#beams.get(time)?.ranked();
    if (!stops) return;
    this.#beams.delete(time);
    const { pace, rate, tripSeconds, isWholeNight } = this.#outlook;
    const { style } = this.strategy;
    if (isWholeNight) pace.startLap();
    if (style.looksAhead) {
      stops = byProspects(this, { stops, rate, hidePath: (stop) => this.#hidePath(stop) });
    }
    let expanded = 0;
    for (const stop of stops.slice(0, pace.width)) {
      if (stop.rank < this.#bestWorth - rate * tripSeconds * style.patience || this.#isDone()) {
        break;
      }
      this.#hidePath(stop);
      expand(this, stop);
      expanded++;
    }
    if (!isWholeNight) return;
    pace.endLap(expanded);
    pace.fit(this.world.duration - time + 1);
  }

  #beamAt(time: number): Beam {
    let beam = this.#beams.get(time);
    if (!beam) {
      // Looking ahead needs more stops to choose from than it keeps.
      const width = this.#outlook.pace.width * (this.strategy.style.looksAhead ? 4 : 1);
      this.#beams.set(time, beam = new Beam(width, this.#grain));
    }
    return beam;
  }

  /** Hides the children that the plan up to `last` serves, and no others. */
  #hidePath(last: Stop): void {
    const { children } = this.world;
    const { settled } = this.#outlook;
    children.revealAll();
    for (let stop: Stop | undefined = last; stop && stop !== settled; stop = stop.previous) {
      children.hide(stop.served);
    }
  }

  #isDone(): boolean {
    return this.best.score === this.world.total || this.#outlook.pace.isOver();
  }
}
