import type { CaseResult } from "../engine/result.ts";
import { isBetter } from "../kata/is_better.ts";
import type { Kata } from "../kata/kata.ts";
import { isValid, sumOf } from "./scoreboard.ts";

const WORST_SHOWN = 5;

export interface SeedRun {
  seed: number;
  shape: string | null;
  result: CaseResult;
  previousBest: number | null;
}

export interface SeedRow extends Omit<SeedRun, "result"> {
  /** `null` without a valid answer. */
  score: number | null;
  /** 1 equals the previous best, and more is better. `null` where no ratio says that. */
  relative: number | null;
  outcome: "better" | "same" | "worse" | "new" | "failed";
}

export interface SeedComparison extends Record<SeedRow["outcome"], number> {
  meanScore: number | null;
  meanRelative: number | null;
  standardError: number | null;
  /** Those that failed or got worse, worst first. */
  worst: number[];
  rows: SeedRow[];
}

/** A seed that was skipped, or that the kata itself failed on, says nothing of the solver. */
export function compareSeeds(runs: SeedRun[], kata: Kata): SeedComparison {
  const rows = runs.filter(({ result }) => !["SKIP", "JE"].includes(result.verdict))
    .map((run) => rowOf(run, kata));
  const having = (wanted: string): SeedRow[] => rows.filter(({ outcome }) => outcome === wanted);
  const relatives = rows.flatMap(({ relative }) => relative ?? []);
  const meanRelative = meanOf(relatives);
  const variance = meanOf(relatives.map((relative) => (relative - meanRelative!) ** 2));
  const worse = having("worse").sort((a, b) => (a.relative ?? 0) - (b.relative ?? 0));
  return {
    meanScore: meanOf(rows.flatMap(({ score }) => score ?? [])),
    meanRelative,
    standardError: relatives.length > 1 ? Math.sqrt(variance! / (relatives.length - 1)) : null,
    better: having("better").length,
    same: having("same").length,
    worse: worse.length,
    new: having("new").length,
    failed: having("failed").length,
    worst: [...having("failed"), ...worse].slice(0, WORST_SHOWN).map(({ seed }) => seed),
    rows,
  };
}

function rowOf({ result, ...run }: SeedRun, kata: Kata): SeedRow {
  const best = run.previousBest;
  if (!isValid(result)) {
    return { ...run, score: null, relative: best === null ? null : 0, outcome: "failed" };
  }
  const score = result.score!;
  if (best === null) return { ...run, score, relative: null, outcome: "new" };
  if (score === best) return { ...run, score, relative: 1, outcome: "same" };
  const [above, below] = kata.objective === "min" ? [best, score] : [score, best];
  const outcome = isBetter(score, { than: best, kata }) ? "better" : "worse";
  return { ...run, score, relative: above >= 0 && below > 0 ? above / below : null, outcome };
}

function meanOf(values: number[]): number | null {
  return values.length > 0 ? sumOf(values) / values.length : null;
}
