import type { Plan } from "../rules/answer.ts";
import { DEPOT, distance, type Ride, type Scenario } from "../rules/scenario.ts";
import { auction, type Market } from "./auction.ts";
import type { Neighbours } from "./neighbours.ts";

export interface Chains {
  /** Together the routes fill the fleet's time, but some are far too long and others short. */
  plan: Plan;
  /** The points that are worth a step of driving empty, at the margin. */
  gapPrice: number;
}

interface Options {
  feeders: Neighbours;
  spacing: number;
  deadline: number;
}

/** Whether the rides may be driven at almost any time, and are too many for the fleet to dawdle. */
export function isUnhurried({ rides, vehicles }: Scenario): boolean {
  const horizon = horizonOf(rides);
  return rides.length >= 4 * vehicles &&
    rides.every((ride) => ride.latestFinish - ride.earliestStart >= 0.9 * horizon) &&
    rides.reduce((sum, ride) => sum + ride.length, 0) >= 0.8 * vehicles * horizon;
}

function horizonOf(rides: readonly Ride[]): number {
  return Math.max(...rides.map((ride) => ride.latestFinish));
}

/**
 * Chains the rides as if they had no time windows. That is an assignment problem: each ride and
 * each depot picks what follows it, and a ride that picks itself is left out. The price of driving
 * empty is bisected until the rides that are left in just fill the fleet's time.
 */
export function chainRides(scenario: Scenario, options: Options): Chains | undefined {
  const { rides, vehicles } = scenario;
  const market = marketOf(scenario, options.feeders);
  const capacity = vehicles * horizonOf(rides);
  let [low, high] = [1, 200];
  let chains: Chains | undefined;
  let misfit = Infinity;
  while (high > 1.02 * low) {
    const gapPrice = Math.sqrt(low * high);
    rides.forEach((ride, number) => market.offers[number].costs[0] = ride.length / gapPrice);
    const precision = options.spacing * Math.min(high / low - 1, 1) / 4;
    const next = auction(market, { precision, deadline: options.deadline });
    if (!next) break;
    const plan = routesOf(next, { scenario, feeders: options.feeders });
    const load = plan.reduce((sum, route) => sum + duration(route, scenario), 0);
    if (load > capacity) low = gapPrice;
    else high = gapPrice;
    if (Math.abs(load - capacity) > misfit) continue;
    misfit = Math.abs(load - capacity);
    chains = { plan, gapPrice };
  }
  return chains;
}

/** The bidders are the rides and then the depots. The lots are the rides and then the days' ends. */
function marketOf({ rides, vehicles }: Scenario, { count, lists }: Neighbours): Market {
  const followers = rides.map((_, ride) => [ride]);
  lists.forEach((feeder, at) => followers[feeder]?.push(Math.floor(at / count)));
  const fromDepot = rides.map((ride) => distance(DEPOT, ride.from));
  const openers = [...rides.keys()].sort((a, b) => fromDepot[a] - fromDepot[b])
    .slice(0, 4 * vehicles);
  const offers = followers.map((lots, head) => ({
    lots: Int16Array.from(lots),
    costs: new Float32Array(lots.map((tail) => distance(rides[head].to, rides[tail].from))),
  }));
  const ofDepot = {
    lots: Int16Array.from(openers),
    // A reward for setting off, so that no vehicle stays at home.
    costs: Float32Array.from(openers, (ride) => fromDepot[ride] - 100_000),
  };
  return { offers: offers.concat(Array(vehicles).fill(ofDepot)), firstCommon: rides.length };
}

/** Follows `next` from each depot, once each loop of rides is spliced into a route. */
function routesOf(
  next: Int16Array,
  { scenario: { rides, vehicles }, feeders }: { scenario: Scenario; feeders: Neighbours },
): Plan {
  const { lists, count } = feeders;
  const follow = (head: number): number[] => {
    const chain: number[] = [];
    for (let ride = next[head]; ride < rides.length; ride = next[ride]) {
      chain.push(ride);
      if (ride === head) break;
    }
    return chain;
  };
  const routes = (): Plan => Array.from({ length: vehicles }, (_, at) => follow(rides.length + at));
  const gap = (head: number, tail: number): number =>
    tail < rides.length ? distance(rides[head].to, rides[tail].from) : 0;
  const routed = new Set(routes().flat());
  for (const first of rides.keys()) {
    if (routed.has(first) || next[first] === first) continue;
    const loop = follow(first);
    let best = { cost: Infinity, inside: first, outside: first };
    for (const inside of loop) {
      const ride = next[inside];
      for (const outside of lists.subarray(ride * count, (ride + 1) * count)) {
        if (!routed.has(outside)) continue;
        const cost = gap(outside, ride) + gap(inside, next[outside]) -
          gap(inside, ride) - gap(outside, next[outside]);
        if (cost < best.cost) best = { cost, inside, outside };
      }
    }
    [next[best.inside], next[best.outside]] = [next[best.outside], next[best.inside]];
    // A loop that passes no route is given up.
    for (const ride of loop) {
      if (best.cost < Infinity) routed.add(ride);
      else next[ride] = ride;
    }
  }
  return routes();
}

function duration(route: number[], { rides }: Scenario): number {
  return route.reduce(
    (sum, ride, at) =>
      sum + distance(rides[route[at - 1]]?.to ?? DEPOT, rides[ride].from) + rides[ride].length,
    0,
  );
}
