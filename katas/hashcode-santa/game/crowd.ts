import { BASE, type Gift, type Point } from "../rules/scenario.ts";
import { boxAround } from "./outlook.ts";
import { WORTH_COLOURS } from "./palette.ts";
import { worth } from "./pilot.ts";

/** A scenario's children, arranged once so that a frame changes colour only a few times. */
export class Crowd {
  /** By colour. */
  readonly ranks: Gift[][];
  readonly topScore: number;
  /** Two opposite corners of the box around them and the base. */
  readonly corners: [Point, Point];
  /** About how many cells lie between neighbours. */
  readonly spacing: number;

  constructor(gifts: readonly Gift[]) {
    const sorted = gifts.toSorted((first, second) => worth(first) - worth(second));
    const edge = (rank: number): number => Math.floor(rank * gifts.length / WORTH_COLOURS.length);
    this.ranks = WORTH_COLOURS.map((_, rank) => sorted.slice(edge(rank), edge(rank + 1)));
    this.topScore = Math.max(...gifts.map((gift) => gift.score));
    this.corners = boxAround([BASE, ...gifts]);
    const sample = gifts.filter((_, index) => index % Math.ceil(gifts.length / 31) === 0);
    const gaps = sample.map((gift) =>
      gifts.reduce(
        (least, other) =>
          other === gift
            ? least
            : Math.min(least, (other.c - gift.c) ** 2 + (other.r - gift.r) ** 2),
        Infinity,
      )
    );
    this.spacing = Math.sqrt(gaps.sort((first, second) => first - second)[gaps.length >> 1]);
  }
}
