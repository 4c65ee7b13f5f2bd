import { withCommas } from "../support/text.ts";

export function scoreText(score: number | null | undefined): string {
  if (score === null || score === undefined) return "-";
  return withCommas(Number.isInteger(score) ? score : Number(score.toPrecision(12)));
}
