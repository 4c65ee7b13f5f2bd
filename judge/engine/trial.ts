import { BuildFailure } from "../build/build_failure.ts";
import { type Content, contentOf, slice } from "../check/content.ts";
import { visible } from "../check/visible.ts";
import {
  ACCEPTED,
  type Judged,
  outputGrader,
  type ScoredAnswer,
  type Texts,
} from "../graders/grader.ts";
import { isImported } from "../kata/imported.ts";
import type { Case } from "../kata/kata.ts";
import { type Candidate, type Plan, planFor } from "../languages/plan.ts";
import { isNearMiss } from "../process/bad_ending.ts";
import { boundsFor, type Limits } from "../process/limits.ts";
import type { Program } from "../process/program.ts";
import type { Run } from "../process/run.ts";
import { Runner } from "../process/runner.ts";
import { InputMismatch } from "../signature/read_fields.ts";
import { type Context, shownPath } from "../support/context.ts";
import { UserError } from "../support/errors.ts";
import { shellWord } from "../support/shell_word.ts";
import { decode } from "../support/text.ts";
import type * as CallEvidence from "./call_evidence.ts";
import { expectedOf, inputOf } from "./case_data.ts";
import { evidenceOf } from "./evidence.ts";
import type * as Faults from "./fault_of.ts";
import type { KataCode } from "./kata_code.ts";
import { type LimitOverrides, limitsFor } from "./limits.ts";
import { bareResult, type CaseResult, hasFailed } from "./result.ts";

const SHORT_OUTPUT_BYTES = 256;
const SMALL_BYTES = 2 ** 16;
const ANY_OUTPUT = outputGrader(() => Promise.resolve(ACCEPTED));

export interface CaseOptions {
  /** Cancels this case, which then counts as `SKIP`. */
  signal?: AbortSignal;
  /** Gather evidence even if the case passes. */
  alwaysEvidence?: boolean;
  /** Takes any output, for an input that nothing can answer. */
  unchecked?: boolean;
  /** Gets the whole output. */
  onOutput?: (output: Content) => void;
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
      ? await code.contextFor(candidate.file!)
      : code.context;
    const building = signal
      ? { ...context, signal: AbortSignal.any([context.signal, signal]) }
      : context;
    const plan = await planFor(candidate, { ...code.callable, context: building });
    const trialOf = async (plan: Plan): Promise<Trial> => {
      const built = await plan.build().catch((error) => {
        if (error instanceof BuildFailure) return error;
        throw error;
      });
      return new Trial(code, { candidate, plan, built, context });
    };
    // An entry point may only be trying a few examples, or may read through a helper.
    const sample = code.kata.cases.find(({ group }) => group !== "customary");
    if (plan.asProgram && sample) {
      await using held = new AsyncDisposableStack();
      const program = held.use(await trialOf(plan.asProgram));
      if ((await program.judgeCase(sample, { signal })).result.verdict === "AC") {
        held.move();
        return program;
      }
    }
    return await trialOf(plan);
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
    if (!kata.grader.assess) bounds.activeMs = Infinity;
    const { args, expectsTimeOut } = candidate;
    if (expectsTimeOut && this.limits.clock === "cpu") bounds.cpuMs = this.limits.timeMs;
    this.#runner = new Runner(built, { context, bounds, env, args });
  }

  /** Runs one case once. Most callers want `judgeCases`, which also settles doubtful ones. */
  async judgeCase(testCase: Case, options: CaseOptions = {}): Promise<CaseOutcome> {
    const only = (result: CaseResult): CaseOutcome => ({ result, doubtful: false });
    if (!this.#runner) return only(bareResult(testCase, "SKIP"));
    const { code, limits } = this;
    const { name, source } = testCase;
    const { signal, oneOfMany, onStderr, onAnswer, alwaysEvidence, unchecked } = options;
    try {
      const input = await inputOf(testCase, code);
      const call = await (this.built as Program).caller?.(input, {
        isFixture: source.kind !== "text",
      });
      if (testCase.unlessBonus && call?.isPastBounds) {
        return only({ ...bareResult(testCase, "SKIP"), isBonus: true });
      }
      const expected = unchecked ? undefined : await expectedOf(testCase, { input, code });
      await using judged = await (unchecked ? ANY_OUTPUT : code.kata.grader).judge({
        input,
        expected,
        rules: testCase,
        code,
        limits,
        runner: this.#runner,
        runtime: (this.built as Program).runtime,
        running: {
          call,
          signal,
          oneOfMany: oneOfMany && !(this.candidate.expectsTimeOut && input.length > SMALL_BYTES),
          onStderr: onStderr && ((bytes) => onStderr(bytes, testCase)),
        },
        onAnswer: onAnswer && ((answer) => onAnswer({ ...answer, name })),
      });
      const { run, transcript } = judged;
      const actual = transcript ? contentOf(new Uint8Array()) : run.output;
      const result = this.#resultOf(judged, {
        testCase,
        texts: { input, expected, actual },
        alwaysEvidence,
      });
      options.onOutput?.(actual);
      if (unchecked && result.verdict === "AC") result.isUnchecked = true;
      if (call?.isPastBounds) result.isPastBounds = true;
      const mayTell = result.verdict === "RE" || this.plan.checking ||
        (result.verdict === "WA" && result.evidence?.stderr);
      if (result.evidence && mayTell) await this.#addFault(result, run);
      if (call && result.evidence) {
        const { asCall }: typeof CallEvidence = await import(
          import.meta.resolve("./call_evidence.ts")
        );
        result.evidence = await asCall(result.evidence, {
          call,
          run,
          expected,
          result,
          grader: code.kata.grader,
          kata: code.kata,
        });
      }
      // On the wall clock, a late answer has been kept, and another run would be as late.
      const doubtful = limits.clock === "cpu" && isNearMiss(run, result);
      return { result, doubtful, shared: run.shared };
    } catch (error) {
      if (code.context.signal.aborted && error === code.context.signal.reason) {
        return only(bareResult(testCase, "SKIP"));
      }
      if (!(error instanceof UserError || error instanceof InputMismatch)) throw error;
      const file = source.kind === "files" ? source.input : name;
      const reason = error instanceof UserError
        ? error.message
        : `${file}: it does not fit the kata's signature: ${error.message}. Correct it.`;
      return only({ ...bareResult(testCase, "JE"), reason });
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#runner?.[Symbol.asyncDispose]();
  }

  async #addFault(result: CaseResult, run: Run): Promise<void> {
    const { faultOf }: typeof Faults = await import(import.meta.resolve("./fault_of.ts"));
    const [{ plan }, program] = [this, this.built as Program];
    const stderr = program.relabel(decode(run.stderr()));
    result.fault = await faultOf(stderr, { plan, program, hasCrashed: result.verdict === "RE" });
    const reportStart = result.fault && plan.checking?.reportStart;
    if (reportStart) result.evidence!.stderr = result.evidence!.stderr.split(reportStart)[0];
  }

  #resultOf(
    { run, assessment, transcript }: Judged,
    { testCase, texts, alwaysEvidence }: CaseOptions & { testCase: Case; texts: Texts },
  ): CaseResult {
    const { difference: _, ...judged } = assessment;
    const printed = run.printed();
    const result: CaseResult = {
      ...bareResult(testCase, assessment.verdict),
      ...judged,
      cpuMs: run.cpuMs === null ? null : Math.round(run.cpuMs * 10) / 10,
      wallMs: Math.round(run.wallMs * 10) / 10,
      memoryKb: run.memoryKb,
      printed: printed.length > 0,
    };
    if (texts.actual.size <= SHORT_OUTPUT_BYTES && !transcript) {
      result.shortOutput = decode(slice(texts.actual)).trim();
    }
    if (hasFailed(result)) run.requireRoom();
    if (run.reached === "loading") result.whileLoading = true;
    if (alwaysEvidence || hasFailed(result)) {
      const stderr = (this.built as Program).relabel(visible(run.stderr()));
      result.evidence = {
        ...evidenceOf(texts, assessment),
        printed: visible(printed),
        stderr,
        transcript,
      };
    }
    return result;
  }
}

function nothingToJudge({ kata, context }: KataCode): UserError {
  const query = isImported(kata.folder, context) ? kata.name : shownPath(kata.folder, context);
  return new UserError(
    `${kata.name} has no reference solution, and you have no attempt at it. Name your file after ` +
      `it, or write a starter: ${context.invocation} start ${shellWord(query)}`,
  );
}
