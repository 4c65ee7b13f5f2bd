import { BASE, type Gift, maxAcceleration, type Point } from "../rules/scenario.ts";
import { plotRoute } from "./autopilot.ts";
import type { Flight } from "./flight.ts";
import {
  braking,
  capacityAt,
  carrotsFor,
  isWithin,
  pathOf,
  strength,
  type Thrust,
} from "./motion.ts";

/** Where the autopilot is aimed: a child, the base or any cell. */
export interface Aim {
  readonly target: Point | Gift;
  /** The thrusts still to come, or `undefined` if the night is too short. */
  readonly route: Thrust[] | undefined;
}

/** What the player has chosen, besides a direction. */
export interface Settings {
  thrust: number;
  /** Children are passed over if their gift has fewer points per kilogram. */
  minWorth: number;
  stopsOnArrival: boolean;
}

const CHILDREN_TO_TRY = 4;

export function isGift(target: Point | Gift | undefined): target is Gift {
  return target !== undefined && "name" in target;
}

export function worth({ score, weight }: Gift): number {
  return score / weight;
}

/** The decisions that are taken for the player: whom to serve, and how to get somewhere. */
export class Pilot {
  readonly #flight: Flight;
  readonly #settings: Settings;

  constructor(flight: Flight, settings: Settings) {
    this.#flight = flight;
    this.#settings = settings;
  }

  /** The unnamed load: what may still turn out to be gifts and carrots, at the chosen thrust. */
  get room(): number {
    const { now, scenario } = this.#flight;
    return Math.min(now.trip.room, capacityAt(scenario, this.#settings.thrust));
  }

  /** The chosen thrust, or a stronger one if the sleigh has become light enough for it anyway. */
  get #cap(): number {
    return Math.max(this.#settings.thrust, maxAcceleration(this.#flight.scenario, this.room));
  }

  /** The thrusts that bring the sleigh to rest. */
  braking(): Thrust[] {
    return braking(this.#flight.now.velocity, this.#cap).slice(0, this.#flight.timeLeft);
  }

  brakingPoint(): Point {
    return pathOf(this.#flight.now, this.braking()).at(-1)!;
  }

  /** Where there is no time to stop, the route flies through. */
  aimAt(target: Point): Aim {
    const { now, timeLeft } = this.#flight;
    const plot = (stops: boolean): Thrust[] | undefined =>
      plotRoute(now, { to: target, cap: this.#cap, stops, maxSeconds: timeLeft });
    return {
      target,
      route: (this.#settings.stopsOnArrival ? plot(true) : undefined) ?? plot(false),
    };
  }

  /** The children still wanted, most points per second of flying first. */
  prospects(): Gift[] {
    const { scenario, servedAt } = this.#flight;
    const [from, delay] = [this.brakingPoint(), this.braking().length];
    return scenario.gifts
      .filter((gift) => !servedAt.has(gift) && worth(gift) >= this.#settings.minWorth)
      .map((gift) => ({ gift, rate: gift.score / (delay + this.#secondsBetween(from, gift)) }))
      .sort((first, second) => second.rate - first.rate)
      .map(({ gift }) => gift);
  }

  /** The best prospect that leaves carrots for the way home; failing that, home. */
  suggest(): Aim | undefined {
    const { room } = this;
    const { now } = this.#flight;
    const isHome = now.trip.start === now.time;
    const fitting = this.prospects().filter((gift) =>
      gift.weight + (isHome ? 0 : this.#secondsBetween(gift, BASE)) < room
    );
    for (const gift of fitting.slice(0, CHILDREN_TO_TRY)) {
      const aim = this.aimAt(gift);
      const wayHome = isHome ? 0 : this.#secondsBetween(gift, BASE);
      if (aim.route?.length && this.needs(aim) + wayHome <= room) return aim;
    }
    return isHome ? undefined : this.aimAt(BASE);
  }

  /** The weight that the rest of a route takes: its carrots, and the gift at its end. */
  needs({ target, route = [] }: Aim): number {
    const isWaiting = isGift(target) && !this.#flight.servedAt.has(target);
    return carrotsFor(route) + (isWaiting ? target.weight : 0);
  }

  /** Whether the load runs out on the way, so that a carrot has to take a gift's place. */
  runsOutOn({ route = [] }: Aim): boolean {
    const { now, scenario } = this.#flight;
    const path = pathOf(now, route);
    let { room } = now.trip;
    for (const [second, thrust] of route.entries()) {
      if (isWithin(scenario.range, [path[second], BASE])) room = Infinity;
      else if (strength(thrust) === 0) continue;
      else if (room === 0) return true;
      else room = Math.min(room, capacityAt(scenario, strength(thrust))) - 1;
    }
    return false;
  }

  /** Serves the children in range, best first, but keeps back what `aim` needs. */
  serveNearby(aim?: Aim): void {
    const flight = this.#flight;
    const { now, scenario: { gifts, range } } = flight;
    if (aim && isGift(aim.target)) flight.serve(aim.target);
    const reserve = aim ? this.needs(aim) : 0;
    const nearby = gifts.filter((gift) =>
      Math.abs(gift.c - now.position.c) <= range && isWithin(range, [now.position, gift]) &&
      worth(gift) >= this.#settings.minWorth
    );
    for (const gift of nearby.sort((first, second) => worth(second) - worth(first))) {
      if (gift.weight + reserve <= now.trip.room) flight.serve(gift);
    }
  }

  /** An estimate, from rest to rest. */
  #secondsBetween(from: Point, to: Point): number {
    const distance = strength({ c: to.c - from.c, r: to.r - from.r });
    return 2 + 2 * Math.sqrt(distance / this.#settings.thrust);
  }
}
