import { BuildFailure } from "../../build/build_failure.ts";
import { harmless } from "../../check/visible.ts";
import type { KataCode } from "../../engine/kata_code.ts";
import { type CaseResult, hasFailed, timeOf } from "../../engine/result.ts";
import { helpSoFar, revealHint } from "../../practice/hints.ts";
import type { AttemptReport } from "../../practice/judge_attempt.ts";
import { VERDICT_NAMES } from "../../report/failure.ts";
import { hintLines } from "../../report/help.ts";
import { suggested } from "../../report/next_steps.ts";
import { print, remark } from "../../report/output.ts";
import { clearStatusLine, localTime } from "../../report/prompt.ts";
import { paintFor } from "../../report/style.ts";
import { screenOf } from "../../report/terminal.ts";
import { withShortPaths } from "../../support/context.ts";
import { messageOf } from "../../support/errors.ts";
import { decode } from "../../support/text.ts";
import type { Warn } from "../../workspace/history_file.ts";
import { judgeOnce } from "../judge_once.ts";
import type { JudgeCall } from "../judging_flags.ts";
import { stressOnce } from "../stress_once.ts";
import type { SaveWatcher } from "./save_watcher.ts";

/** A run that goes on this long after its first failure tells of it at once. */
const EARLY_NEWS_MS = 150;
/** Few enough that the case which decides the verdict still has its evidence. */
const MOST_FAILING = 20;
const SLOW_MS = 50;

export interface TaskOptions {
  call: JudgeCall;
  warn: Warn;
  inRound: boolean;
  saves: SaveWatcher;
}

export interface Tally {
  /** The last run that finished, and when it began. */
  last?: { report: AttemptReport; began: number };
  /** How many different sources built and were judged. */
  tries: number;
  /** The number of the last hint that was shown. */
  hints: number;
}

/** What saves and keys do while watching. */
export class WatchTasks {
  readonly tally: Tally = { tries: 0, hints: 0 };
  /** Settles once every hint that was asked for has been shown. */
  hinting: Promise<void> = Promise.resolve();
  readonly #code: KataCode;
  readonly #options: TaskOptions;
  readonly #sources = new Set<string>();
  #first: string[] = [];

  constructor(code: KataCode, options: TaskOptions) {
    this.#code = code;
    this.#options = options;
  }

  /** An error, such as a file that has gone, is shown and ends nothing. */
  async perform(task: "judge" | "stress", signal: AbortSignal): Promise<void> {
    const rule = `── ${localTime(new Date()).slice(11)} `.padEnd(40, "─");
    remark(paintFor(Deno.stderr)("dim", rule));
    await (task === "judge" ? this.judge(signal) : this.#stress(signal)).catch((error) => {
      if (!signal.aborted) this.#showError(error);
    });
  }

  async judge(signal: AbortSignal): Promise<void> {
    const { call, inRound, saves, warn } = this.#options;
    const began = Date.now();
    let source: string | undefined;
    let news: ReturnType<typeof setTimeout> | undefined;
    await judgeOnce(this.#code, {
      call,
      signal,
      inRound,
      first: this.#first,
      onBuilt({ built, plan }): void {
        if (built instanceof BuildFailure) return;
        source = plan.saved ? decode(plan.saved) : built.fingerprint;
        saves.follow(built.sources, { since: began });
      },
      onResult(result, progress): void {
        if (!hasFailed(result)) return;
        news ??= setTimeout(() => progress.say(earlyNews(result)), EARLY_NEWS_MS);
      },
      onVerdict: (report) => {
        clearTimeout(news);
        if (report.warning) warn(report.warning);
        this.tally.last = { report, began };
        if (source === undefined || report.verdict === "JE") return;
        this.tally.tries = this.#sources.add(source).size;
        this.#first = casesToRunFirst(report.cases, call);
      },
    }).finally(() => clearTimeout(news));
  }

  hint(): void {
    this.hinting = this.hinting.then(() => this.#hint()).catch((error) => this.#showError(error));
  }

  /** Even for a solved kata this gives hints, since whoever is writing it again wants no more. */
  async #hint(): Promise<void> {
    const { call: { args: [query], context }, warn } = this.#options;
    const screen = { ...screenOf(context), query };
    const { hints, hintCount, isOpen } = await helpSoFar(this.#code.kata, { context, warn });
    const number = Math.max(this.tally.hints, isOpen ? 0 : hints.length) + 1;
    if (number > hintCount) {
      clearStatusLine();
      const none = hintCount === 0 ? "This kata has no hints." : "There are no more hints.";
      return print(`${none} Read the editorial:  ${suggested("hint KATA --editorial", screen)}`);
    }
    const help = await revealHint(this.#code.kata, { context, warn, upTo: number });
    this.tally.hints = number;
    clearStatusLine();
    print(...hintLines(help, { ...screen, number }));
  }

  async #stress(signal: AbortSignal): Promise<void> {
    const { call } = this.#options;
    // The judge's --cases are no part of a stress run, nor of what it suggests.
    const flags = { ...call.flags, cases: undefined };
    await stressOnce({ ...call, flags, context: { ...call.context, signal } });
  }

  #showError(error: unknown): void {
    remark(`error: ${harmless(withShortPaths(messageOf(error), this.#code.context))}`);
  }
}

function earlyNews({ name, verdict }: CaseResult): string {
  return paintFor(Deno.stderr)("red", harmless(`  ✗ ${name}: ${VERDICT_NAMES[verdict]}`));
}

/**
 * The cases to start the next run with. Those that failed are the news. One that took a quarter of
 * the time follows, since a late start would leave it running alone at the end.
 */
function casesToRunFirst(last: CaseResult[], { flags }: JudgeCall): string[] {
  const slowMs = Math.max(SLOW_MS, last.reduce((sum, result) => sum + timeOf(result), 0) / 4);
  const slow = flags["fail-fast"] ? [] : last.filter((result) => timeOf(result) > slowMs);
  return [...last.filter(hasFailed).slice(0, MOST_FAILING), ...slow].map(({ name }) => name);
}
