import { basename } from "node:path";
import { inputOf } from "../engine/case_data.ts";
import type { KataCode } from "../engine/kata_code.ts";
import { type CaseResult, hasFailed } from "../engine/result.ts";
import type { ScoredAnswer } from "../graders/grader.ts";
import { isBetter } from "../kata/is_better.ts";
import type { Case, Kata } from "../kata/kata.ts";
import { sha256 } from "../support/hash.ts";
import { type Best, BestAnswers, type Origin } from "../workspace/best_answers.ts";
import { readOfficial } from "../workspace/official.ts";
import { type Placing, placingOf } from "./placing.ts";

export interface ScoreRow {
  name: string;
  /** This run's best result for the scenario, if it had one. */
  result?: CaseResult;
  best?: Best;
  /** The best score before this run. */
  before?: number;
}

/** How a contest's teams did, on the scenarios of the rows. */
export interface Standing {
  label: string;
  scores: (number | undefined)[];
}

export interface Scoreboard {
  kata: Kata;
  rows: ScoreRow[];
  standings: Standing[];
  standingsSource?: string;
  /** Where this run and the bests would have ranked, if the rows hold every official input. */
  ranks: { run?: Placing; best?: Placing };
}

/** Keeps a run's answers as they come, and sets them beside the bests when it ends. */
export class Scorekeeper {
  readonly store: BestAnswers;
  readonly #code: KataCode;
  readonly #seen = new Map<string, Pick<ScoreRow, "best" | "before">>();

  constructor(code: KataCode) {
    this.#code = code;
    this.store = new BestAnswers(code);
  }

  async keep(answer: ScoredAnswer, origin: () => Origin | Promise<Origin>): Promise<void> {
    const { best, previous } = await this.store.offer(answer, origin);
    this.#seen.set(answer.name, { before: previous?.score, ...this.#seen.get(answer.name), best });
  }

  async board(scenarios: Case[], results: CaseResult[]): Promise<Scoreboard> {
    const { kata, context } = this.#code;
    const official = readOfficial(kata);
    const rows: ScoreRow[] = [];
    const officialNames: (string | undefined)[] = [];
    for (const scenario of scenarios) {
      const { name } = scenario;
      const own = results.filter((result) => result.name === name && result.verdict !== "SKIP");
      const isBroken = own.some(({ verdict }) => verdict === "JE");
      // After Ctrl-C a scenario may be left ungenerated; then it has no best to show either.
      const input = await inputOf(scenario, this.#code).catch((error) => {
        if (!context.signal.aborted && !isBroken) throw error;
      });
      const seen = this.#seen.get(name);
      const best = input && !seen && !isBroken ? await this.store.standing(input) : undefined;
      rows.push({ name, result: bestOf(own, kata), best, before: best?.score, ...seen });
      // The judge ends an input's last line if the file does not.
      const hashes = input ? [await sha256(input), await sha256(input.subarray(0, -1))] : [];
      officialNames.push(official?.inputs.find(({ sha256 }) => hashes.includes(sha256))?.name);
    }
    const standings = officialNames.some(Boolean) ? official?.standings ?? [] : [];
    const rankBy = (scoreOf: (row?: ScoreRow) => number | undefined): Placing | undefined => {
      if (!official?.ranking) return undefined;
      const { inputs, ranking } = official;
      const at = inputs.map(({ name }) => officialNames.indexOf(name));
      const scores = at.map((row) => scoreOf(rows[row]));
      const missing = scores.filter((score) => score === undefined).length;
      // Where lower is better, a scenario without an answer must not count as 0.
      const mayMiss = kata.objective === "min" ? 0 : scores.length - 1;
      if (at.includes(-1) || missing > mayMiss) return undefined;
      return placingOf(sumOf(scores), { ranking, kata });
    };
    return {
      kata,
      rows,
      standings: standings.map(({ label, scores }) => ({
        label,
        scores: officialNames.map((name) => name === undefined ? undefined : scores[name]),
      })),
      standingsSource: official?.standingsSource,
      ranks: { run: rankBy(runScoreOf), best: rankBy((row) => row?.best?.score) },
    };
  }
}

/** Whether a result is a valid answer, on time or not. */
export function isValid(result: CaseResult): boolean {
  return !hasFailed(result) || result.late === true;
}

function runScoreOf(row?: ScoreRow): number | undefined {
  return row?.result && isValid(row.result) ? row.result.score! : undefined;
}

function bestOf(results: CaseResult[], kata: Kata): CaseResult | undefined {
  const better = (best: CaseResult, each: CaseResult): CaseResult =>
    isBetter(each.score!, { than: best.score!, kata }) ? each : best;
  return results.some(isValid) ? results.filter(isValid).reduce(better) : results[0];
}

/** A scenario's name without its group. */
export function shortName({ name }: { name: string }): string {
  return basename(name);
}

export function sumOf(scores: (number | null | undefined)[]): number {
  return scores.reduce<number>((sum, score) => sum + (score ?? 0), 0);
}
