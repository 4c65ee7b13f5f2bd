import { dashSeconds, secondsToBase } from "./motion.ts";
import { type Budget, Pace } from "./pace.ts";
import { Prices } from "./prices.ts";
import type { Stop } from "./stop.ts";
import { TripSearch } from "./trip.ts";
import type { Strategy, World } from "./world.ts";

const WARM_UP_TRIPS = 2;
const MAX_FAILURES = 3;

/** Plans the rest of a night, trip after trip. */
export class Night {
  readonly #world: World;
  readonly #strategy: Strategy;
  readonly #pace: Pace;
  readonly #prices: Prices;
  #best: Stop;
  #settled: Stop | undefined;
  /** The ways to end the latest trip. The next trip picks one, which settles it. */
  #ends: Stop[];
  #waiting: number[];
  /** Running averages over the recent trips. */
  #rate: number;
  #tripSeconds: number;

  /** `from` is the last stop to keep of an earlier plan, or the start of the night. */
  constructor(
    world: World,
    { from, strategy, budget }: { from: Stop; strategy: Strategy; budget: Budget },
  ) {
    const { children } = world;
    this.#world = world;
    this.#strategy = strategy;
    this.#pace = new Pace(budget);
    this.#prices = new Prices(world, strategy);
    this.#best = from;
    this.#ends = [from];
    children.reset();
    this.#settle(from);
    this.#waiting = children.waiting();
    this.#prices.refresh(this.#waiting);
    const cap = strategy.band.maxAcceleration;
    this.#rate = 0.7 * this.#mean((child) => this.#prices.byChild[child]) /
      this.#mean((child) => this.#prices.seconds(child));
    this.#tripSeconds = 2 + 2 * this.#mean((child) => dashSeconds(children.gifts[child], cap));
  }

  /** The last stop of the best plan found. */
  plan(): Stop {
    if (this.#strategy.oneWay) {
      this.#pace.fit(this.#timeLeft() + 2);
      this.#searchLastTrip();
      return this.#best;
    }
    // Narrow trial trips, which are thrown away, find out what a second is worth.
    for (let trial = 0; trial < WARM_UP_TRIPS; trial++) this.#searchTrip(0.8);
    for (let failures = 0, trips = 1; failures < MAX_FAILURES && !this.#isDone(); trips++) {
      this.#pace.fit(this.#secondsToPlan() + 3 * this.#tripSeconds);
      if (failures > 0 || this.#timeLeft() < 2 * this.#tripSeconds) this.#searchLastTrip();
      const ends = this.#searchTrip(this.#strategy.style.recency);
      if (ends.length === 0) {
        failures++;
        this.#rate /= 2;
        continue;
      }
      failures = 0;
      const chosen = ends[0].takeoff.previous;
      if (chosen) this.#settle(chosen);
      this.#ends = ends.filter((end) => end.takeoff.previous === chosen);
      // A short trip changes too little to be worth a pass over all the children.
      if (this.#strategy.style.sweeps || this.#waiting.length < 500 || trips % 8 === 0) {
        this.#waiting = this.#world.children.waiting();
        this.#prices.refresh(this.#waiting);
      }
    }
    return this.#best;
  }

  /** Returns the ends of a round trip, and lets the best count this much in the averages. */
  #searchTrip(influence: number): Stop[] {
    this.#pace.startLap();
    const ends = this.#search(this.#strategy, this.#rate);
    if (ends.length === 0) return ends;
    const { bands, range } = this.#world;
    const { leg, time, value, takeoff } = ends[0];
    const home = secondsToBase(leg, { cap: bands[0].maxAcceleration, range });
    const seconds = time + home - takeoff.time;
    const rate = this.#strategy.style.haste * (value - takeoff.value) / seconds;
    this.#rate += influence * (rate - this.#rate);
    this.#tripSeconds += influence * (seconds - this.#tripSeconds);
    this.#pace.endLap(this.#pace.width * Math.max(seconds, this.#tripSeconds));
    return ends;
  }

  /** Searches for a trip that need not come back. */
  #searchLastTrip(): void {
    const { score, time } = this.#ends[0];
    const perGift = this.#mean((child) => this.#world.children.score[child]);
    const rate = Math.max(perGift / this.#strategy.style.serviceSeconds, score / (time + 1));
    this.#search({ ...this.#strategy, oneWay: true }, rate);
  }

  #search(strategy: Strategy, rate: number): Stop[] {
    const search = new TripSearch(this.#world, {
      strategy,
      rate,
      prices: this.#prices.byChild,
      pace: this.#pace,
      isWholeNight: this.#strategy.oneWay,
      tripSeconds: this.#tripSeconds,
      settled: this.#settled,
      best: this.#best,
    });
    const ends = search.run(this.#ends, this.#waiting);
    this.#best = search.best;
    return ends;
  }

  #settle(last: Stop): void {
    let stop: Stop | undefined = last;
    for (; stop && stop !== this.#settled; stop = stop.previous) {
      for (const child of stop.served) {
        this.#world.children.serve(child);
        this.#prices.noteServed(child);
      }
    }
    this.#settled = last;
  }

  #timeLeft(): number {
    return this.#world.duration - this.#ends[0].time;
  }

  /** The time left, or less if the gifts look like running out first. */
  #secondsToPlan(): number {
    const { score, time } = this.#ends[0];
    const toServeAll = 2 * (time + this.#tripSeconds) * (this.#world.total - score) / score;
    return Math.min(this.#timeLeft(), toServeAll + 3 * this.#tripSeconds);
  }

  #mean(measure: (child: number) => number): number {
    return this.#waiting.reduce((sum, child) => sum + measure(child), 0) / this.#waiting.length;
  }

  #isDone(): boolean {
    return this.#best.score === this.#world.total || this.#pace.isOver();
  }
}
