import { Random } from "@judge";
import type { Band, Gift, Scenario } from "../rules/scenario.ts";
import { Children } from "./children.ts";
import { swerve } from "./motion.ts";
import type { Style } from "./style.ts";

/** The scenario as the search sees it: only the children who are worth a flight. */
export interface World extends Omit<Scenario, "gifts"> {
  readonly children: Children;
  /** The points for serving them all. */
  readonly total: number;
  readonly lightestGift: number;
  /** Each child's patch: a square of about the area that is in range at once. */
  readonly patchOf: Int32Array;
  readonly patches: number;
  readonly random: Random;
}

/** The choices that hold for a whole night. */
export interface Strategy {
  readonly style: Style;
  /** The heaviest band to accelerate in. */
  readonly band: Band;
  /** Whether the night is a single trip. */
  readonly oneWay: boolean;
  /** The share of the children that is taken to be sure of a gift. */
  readonly sureShare: number;
}

export function worldOf({ duration, range, bands, gifts }: Scenario): World {
  const reach = swerve(bands[0].maxAcceleration, duration) + range * Math.SQRT2;
  const capacity = bands[bands.length - 1].maxWeight;
  const isFeasible = ({ c, r, weight }: Gift): boolean =>
    Math.abs(c) + Math.abs(r) <= reach && weight < capacity;
  const children = new Children(gifts.filter(isFeasible));
  const side = Math.max(1, 1.5 * range);
  const patches = new Map<string, number>();
  const patchOf = children.gifts.map(({ c, r }) => {
    const key = `${Math.floor(c / side)} ${Math.floor(r / side)}`;
    return patches.get(key) ?? patches.set(key, patches.size).size - 1;
  });
  return {
    duration,
    range,
    bands,
    children,
    total: children.score.reduce((sum, score) => sum + score, 0),
    lightestGift: Math.min(...children.weight),
    patchOf: new Int32Array(patchOf),
    patches: patches.size,
    random: new Random(1),
  };
}
