import { harmless } from "../check/visible.ts";
import type { JudgeOptions } from "../engine/judge_cases.ts";
import type { CaseResult, Report } from "../engine/result.ts";
import type { Trial } from "../engine/trial.ts";
import type { Case } from "../kata/kata.ts";
import type { Screen } from "../report/failure.ts";
import { scoreText } from "../report/score_text.ts";
import type { Progress } from "../report/progress.ts";
import { scoreboardJson, scoreboardLines } from "../report/scoreboard.ts";
import { isValid, Scorekeeper, shortName } from "../scoring/scoreboard.ts";
import { solverOrigin } from "../workspace/solver_origin.ts";

/** What judging a scored kata adds: live logs, saving each answer as it comes, and the scoreboard. */
export class ScoredRun {
  readonly listeners: Pick<JudgeOptions, "onStderr" | "onAnswer">;
  readonly #keeper: Scorekeeper;
  readonly #progress: Progress;

  constructor(
    trial: Trial,
    { progress, reference, command }: { progress: Progress; reference?: boolean; command: string },
  ) {
    const keeper = this.#keeper = new Scorekeeper(trial.code);
    this.#progress = progress;
    const origin = solverOrigin(trial, { store: keeper.store, command });
    this.listeners = {
      onStderr: (bytes, scenario) => progress.log(shortName(scenario), bytes),
      onAnswer: reference ? undefined : (answer) => keeper.keep(answer, origin),
    };
  }

  finished(result: CaseResult): void {
    const name = shortName(result);
    this.#progress.endLog(name);
    const outcome = isValid(result)
      ? `${scoreText(result.score)} points${result.late ? ", late" : ""}`
      : result.verdict;
    if (Deno.stderr.isTerminal()) this.#progress.say(harmless(`${name} └ ${outcome}`));
  }

  async board(
    report: Report,
    scenarios: Case[],
  ): Promise<{ json: Record<string, unknown>; lines(screen: Screen): string[] }> {
    const board = await this.#keeper.board(scenarios, report.cases);
    return {
      json: scoreboardJson(report, board),
      lines: (screen) => scoreboardLines(board, screen),
    };
  }
}
