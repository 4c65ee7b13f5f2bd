import { harmless } from "../check/visible.ts";
import type { SeedComparison, SeedRow } from "../scoring/compare_seeds.ts";
import { counted } from "../support/text.ts";
import type { Screen } from "./failure.ts";
import { scoreText } from "./score_text.ts";
import { paragraphs, table } from "./table.ts";

const OUTCOMES = ["better", "same", "worse", "new", "failed"] as const;

/** The means and counts, and then the worst seeds, or with `everySeed` all of them. */
export function seedLines(
  comparison: SeedComparison,
  { paint, everySeed }: Screen & { everySeed: boolean },
): string[] {
  const { rows, worst, meanScore, meanRelative, standardError } = comparison;
  const counts = OUTCOMES.filter((outcome) => comparison[outcome] > 0)
    .map((outcome) => `${comparison[outcome]} ${outcome}`);
  const spread = standardError === null ? "" : ` ± ${percent(standardError)}`;
  const shown = everySeed ? rows : worst.map((seed) => rows.find((row) => row.seed === seed)!);
  const header = [everySeed ? "seed" : "worst seeds", "this run", "best before", "relative"];
  const cells = ({ seed, shape, score, previousBest, relative }: SeedRow): string[] => [
    harmless(`${seed} ${shape ?? ""}`),
    score === null ? paint("red", "failed") : scoreText(score),
    scoreText(previousBest),
    percent(relative),
  ];
  return paragraphs([
    table([
      [counted(rows.length, "seed"), counts.join(" · ")],
      ["mean score", scoreText(meanScore && Number(meanScore.toPrecision(7)))],
      ["mean relative", paint("bold", percent(meanRelative)) + spread],
    ]),
    shown.length === 0
      ? []
      : table([header.map((text) => paint("dim", text)), ...shown.map(cells)], { align: "lrrr" }),
  ]);
}

function percent(ratio: number | null): string {
  return ratio === null ? "-" : `${(100 * ratio).toFixed(3)}%`;
}
