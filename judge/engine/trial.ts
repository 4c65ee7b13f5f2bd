import { contentOf, slice } from "../check/content.ts";
import { visible } from "../check/visible.ts";
import { isImported } from "../kata/imported.ts";
import { type Case, isInteractive, isScored } from "../kata/kata.ts";
import { type Candidate, type Plan, planFor } from "../languages/plan.ts";
import { BuildFailure, type Program } from "../process/program.ts";
import { type Run, Runner } from "../process/runner.ts";
import { INPUT_MISMATCH } from "../process/slot.ts";
import { type Context, shownPath } from "../support/context.ts";
import { KataError, UserError } from "../support/errors.ts";
import { shellWord } from "../support/shell_word.ts";
import { decode } from "../support/text.ts";
import { assess, type Assessment, type Texts } from "../graders/grader.ts";
import { assessScored, type ScoredAnswer } from "../graders/scored.ts";
import { expectedOf, inputOf } from "./case_data.ts";
import { badEnding, isNearMiss } from "../process/bad_ending.ts";
import { evidenceOf } from "./evidence.ts";
import type { KataCode } from "./kata_code.ts";
import { boundsFor, type LimitOverrides, type Limits, limitsFor } from "./limits.ts";
import type * as Dialogue from "../graders/interactive/dialogue.ts";
import { bareResult, type CaseResult, hasFailed } from "./result.ts";

const SHORT_OUTPUT_BYTES = 256;

export interface CaseOptions {
  /** Cancels this case, which then counts as `SKIP`. */
  signal?: AbortSignal;
  /** Gather evidence even if the case passes. */
  alwaysEvidence?: boolean;
  /** Lets a function share its process with other cases: see `RunOptions`. */
  oneOfMany?: boolean;
  /** Gets standard error while the case runs. */
  onStderr?: (bytes: Uint8Array, testCase: Case) => void;
  /** Gets a scored kata's valid answer, before the case counts as finished. */
  onAnswer?: (answer: ScoredAnswer) => Promise<void>;
}

export interface CaseOutcome {
  result: CaseResult;
  /** Whether a busy or sleeping machine may explain the verdict. */
  doubtful: boolean;
  /** Whether it ran in a process that other cases ran in. */
  shared?: boolean;
}

/** One candidate, built and ready to be judged on any number of one kata's cases. */
export class Trial implements AsyncDisposable {
  readonly code: KataCode;
  readonly candidate: Candidate & LimitOverrides;
  readonly plan: Plan;
  readonly limits: Limits;
  readonly built: Program | BuildFailure;
  readonly #runner: Runner | undefined;

  /** Throws the reason of `signal` if that cancels the build. */
  static async open(
    code: KataCode,
    { signal, ...candidate }: Candidate & LimitOverrides & { signal?: AbortSignal },
  ): Promise<Trial> {
    if (candidate.file === undefined && candidate.command === undefined) throw nothingToJudge(code);
    const context = candidate.command === undefined
      ? await code.programs.contextFor(candidate.file!)
      : code.context;
    const building = signal
      ? { ...context, signal: AbortSignal.any([context.signal, signal]) }
      : context;
    const plan = planFor(candidate, { context: building, signature: code.kata.signature });
    const built = await plan.build().catch((error) => {
      if (error instanceof BuildFailure) return error;
      throw error;
    });
    return new Trial(code, { candidate, plan, built, context });
  }

  private constructor(
    code: KataCode,
    { candidate, plan, built, context }: {
      candidate: Candidate & LimitOverrides;
      plan: Plan;
      built: Program | BuildFailure;
      context: Context;
    },
  ) {
    const { kata } = code;
    this.code = code;
    this.candidate = candidate;
    this.plan = plan;
    this.built = built;
    this.limits = limitsFor(kata, { ...candidate, language: plan.language, context });
    if (built instanceof BuildFailure) return;
    const env = { JUDGE_TIME_LIMIT_MS: String(this.limits.timeMs) };
    const bounds = boundsFor(this.limits);
    // Waiting for the interactor is not the program's doing. The dialogue has its own watch on that.
    if (isInteractive(kata)) bounds.activeMs = Infinity;
    this.#runner = new Runner(built, { context, bounds, env, args: candidate.args });
  }

  /** Runs one case once. Most callers want `judgeCases`, which also settles doubtful ones. */
  async judgeCase(testCase: Case, options: CaseOptions = {}): Promise<CaseOutcome> {
    const only = (result: CaseResult): CaseOutcome => ({ result, doubtful: false });
    if (!this.#runner) return only(bareResult(testCase, "SKIP"));
    try {
      const input = await inputOf(testCase, this.code);
      const expected = await expectedOf(testCase, { input, code: this.code });
      const { signal, oneOfMany, onStderr } = options;
      const running = {
        signal,
        onStderr: onStderr && ((bytes: Uint8Array) => onStderr(bytes, testCase)),
      };
      if (isInteractive(this.code.kata)) {
        return await this.#converse({ testCase, input, answer: expected, ...running }, options);
      }
      using run = await this.#runner.run(input, { ...running, oneOfMany });
      const hasRows = run.reached() === "rows";
      const texts = { input, expected, actual: run.output(), hasRows, testCase };
      const judged = await this.#assess(run, { ...options, testCase, texts });
      const result = this.#resultOf(run, { ...options, ...judged, testCase, texts });
      const doubtful = !isScored(this.code.kata) && isNearMiss(run, result);
      return { result, doubtful, shared: run.shared };
    } catch (error) {
      const { signal } = this.code.context;
      if (signal.aborted && error === signal.reason) return only(bareResult(testCase, "SKIP"));
      if (error instanceof UserError) {
        return only({ ...bareResult(testCase, "JE"), reason: error.message });
      }
      throw error;
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#runner?.[Symbol.asyncDispose]();
  }

  async #converse(
    dialogue: Omit<Dialogue.DialogueOptions, "code" | "limits">,
    { alwaysEvidence }: CaseOptions,
  ): Promise<CaseOutcome> {
    const { holdDialogue }: typeof Dialogue = await import(
      import.meta.resolve("../graders/interactive/dialogue.ts")
    );
    const { code, limits, plan: { language } } = this;
    await using talk = await holdDialogue(this.#runner!, { ...dialogue, code, limits, language });
    const { run, assessment, transcript, deadlocked } = talk;
    const { testCase, input } = dialogue;
    const texts = { input, actual: contentOf(new Uint8Array()) };
    const result = this.#resultOf(run, { assessment, testCase, texts, alwaysEvidence });
    if (result.evidence) result.evidence.transcript = transcript;
    return {
      result: { ...result, deadlocked, shortOutput: undefined },
      doubtful: isNearMiss(run, result),
    };
  }

  #resultOf(
    run: Run,
    { assessment, late, testCase, texts, alwaysEvidence }: CaseOptions & {
      assessment: Assessment;
      late?: boolean;
      testCase: Case;
      texts: Texts;
    },
  ): CaseResult {
    const program = this.built as Program;
    const { difference: _, ...judged } = assessment;
    const printed = run.printed();
    const result: CaseResult = {
      ...bareResult(testCase, assessment.verdict),
      ...judged,
      cpuMs: run.cpuMs === null ? null : Math.round(run.cpuMs * 10) / 10,
      wallMs: Math.round(run.wallMs * 10) / 10,
      memoryKb: run.memoryKb,
      late,
      printed: printed.length > 0,
    };
    if (texts.actual.size <= SHORT_OUTPUT_BYTES) {
      result.shortOutput = decode(slice(texts.actual)).trim();
    }
    if (hasFailed(result)) run.requireRoom();
    if (run.reached() === "loading") result.whileLoading = true;
    if (alwaysEvidence || hasFailed(result)) {
      const stderr = program.relabel(visible(run.stderr()));
      result.evidence = { ...evidenceOf(texts, assessment), printed: visible(printed), stderr };
    }
    return result;
  }

  async #assess(
    run: Run,
    { testCase, texts, onAnswer }: Pick<CaseOptions, "onAnswer"> & { testCase: Case; texts: Texts },
  ): Promise<{ assessment: Assessment; late?: boolean }> {
    const ending = badEnding(run, { limits: this.limits, language: this.plan.language });
    if (this.plan.mode === "function" && run.code === INPUT_MISMATCH) {
      const problem = decode(run.stderr()).trim();
      const { source } = testCase;
      const file = source.kind === "files" ? source.input : testCase.name;
      if (problem.startsWith('at "')) {
        throw new KataError(file, `it does not fit the kata's signature: ${problem}.`);
      }
    }
    const { code, limits } = this;
    if (isScored(code.kata)) {
      const late = run.wallMs > limits.timeMs;
      return await assessScored({ ...texts, testCase }, { code, ending, late, onAnswer });
    }
    return {
      assessment: ending ? { ...ending, score: null, line: null } : await assess(texts, code),
    };
  }
}

function nothingToJudge({ kata, context }: KataCode): UserError {
  const query = isImported(kata.folder, context) ? kata.name : shownPath(kata.folder, context);
  return new UserError(
    `${kata.name} has no reference solution, and you have no attempt at it. Name your file after ` +
      `it, or write a starter: ${context.invocation} start ${shellWord(query)}`,
  );
}
