import type { Action } from "../rules/action.ts";
import type { Gift, Point } from "../rules/scenario.ts";
import { thrustsOf } from "./steer.ts";
import { type Stop, stopsUpTo } from "./stop.ts";

/** The plan that ends at `last`, as actions. Each trip loads just what it turned out to need. */
export function actionsUpTo(last: Stop, gifts: readonly Gift[]): Action[] {
  // The leg to a takeoff still belongs to the trip before it.
  const trips = Map.groupBy(stopsUpTo(last), (stop) => (stop.previous ?? stop).takeoff);
  return [...trips.values()].flatMap((trip) => tripActions(trip, gifts));
}

function tripActions(stops: Stop[], gifts: readonly Gift[]): Action[] {
  const loading: Action[] = [];
  const flying: Action[] = [];
  let carrots = 0;
  for (const { previous, leg, served } of stops) {
    for (const thrust of previous ? thrustsOf(previous.leg, leg) : []) {
      if (thrust.c !== 0 || thrust.r !== 0) {
        carrots++;
        flying.push(accelerationFor(thrust));
      }
      const latest = flying.at(-1);
      if (latest?.kind !== "Float") flying.push({ kind: "Float", amount: 1 });
      else flying[flying.length - 1] = { kind: "Float", amount: latest.amount + 1 };
    }
    for (const child of served) {
      loading.push({ kind: "LoadGift", name: gifts[child].name });
      flying.push({ kind: "DeliverGift", name: gifts[child].name });
    }
  }
  if (carrots > 0) loading.push({ kind: "LoadCarrots", amount: carrots });
  return [...loading, ...flying];
}

function accelerationFor({ c: across, r: up }: Point): Action {
  const kind = up > 0 ? "AccUp" : up < 0 ? "AccDown" : across > 0 ? "AccRight" : "AccLeft";
  return { kind, amount: Math.abs(across + up) };
}
