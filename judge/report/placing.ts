import type { Placing } from "../scoring/placing.ts";
import { withCommas } from "../support/text.ts";
import { scoreText } from "./score_text.ts";

function ordinal(rank: number): string {
  const isTeen = Math.floor(rank / 10) % 10 === 1;
  return withCommas(rank) + (!isTeen && ["th", "st", "nd", "rd"][rank % 10] || "th");
}

/** Such as "between 100th and 200th of 10,725 teams". */
export function rankWords({ from, to, teams }: Placing): string {
  const field = `${withCommas(teams)} teams`;
  if (from > teams) return `behind all ${field}`;
  if (from === to) return `${ordinal(to)} of ${field}`;
  if (to > teams) return `below ${ordinal(from)} of ${field}`;
  return `between ${ordinal(from)} and ${ordinal(to)} of ${field}`;
}

/** Such as "1,200 points from 100th"; nothing where no better total is known. */
export function nextStepWords({ next }: Placing): string | undefined {
  if (!next) return undefined;
  return `${scoreText(next.gap)} ${next.gap === 1 ? "point" : "points"} from ${ordinal(next.rank)}`;
}
