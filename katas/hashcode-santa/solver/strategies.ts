import type { Band } from "../rules/scenario.ts";
import { dashSeconds } from "./motion.ts";
import { DARTING, GLIDING, SWEEPING } from "./style.ts";
import type { Strategy, World } from "./world.ts";

/** The strategies worth a trial, likeliest first. */
export function strategiesFor({ bands, children, duration, patches }: World): Strategy[] {
  const isCrowded = children.gifts.length > 2 * patches;
  const cargo = children.weight.reduce((sum, weight) => sum + weight, duration);
  // A higher cap shortens both the dash and the turns, and spare capacity is of no use.
  const throughput = ({ maxWeight, maxAcceleration }: Band): number =>
    Math.min(maxWeight, cargo) * maxAcceleration ** 0.7;
  const heavy = bands.toSorted((a, b) => throughput(b) - throughput(a)).slice(0, 3);
  const roundTrips = heavy.map((band) => ({
    style: isCrowded ? SWEEPING : DARTING,
    band,
    oneWay: false,
    sureShare: isCrowded ? 0.9 : 0.5,
  }));
  const singleTrips = bands.slice(0, isCrowded ? bands.length : 2).map((band) => ({
    style: isCrowded ? SWEEPING : GLIDING,
    band,
    oneWay: true,
    sureShare: 0,
  }));
  const dashes = children.gifts.map((gift) => dashSeconds(gift, bands[0].maxAcceleration));
  const nearDash = new Float64Array(dashes).sort()[dashes.length >> 2];
  const [likely, unlikely] = duration < 5 * nearDash
    ? [singleTrips, roundTrips]
    : [roundTrips, singleTrips];
  return [...likely, unlikely[0]];
}
