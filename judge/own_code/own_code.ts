import { dirname } from "node:path";
import { slice } from "../check/content.ts";
import type { Kata } from "../kata/kata.ts";
import type { CallRecord } from "../process/call_record.ts";
import { planFor } from "../languages/plan.ts";
import { whyNoSandbox } from "../process/load_sandbox.ts";
import { BuildFailure, type Program } from "../process/program.ts";
import { Runner } from "../process/runner.ts";
import type { Context } from "../support/context.ts";
import { KataError } from "../support/errors.ts";
import { isWithin } from "../support/files.ts";
import { decode } from "../support/text.ts";
import { badEnding } from "../process/bad_ending.ts";
import { boundsFor, type Limits, limitsFor } from "../engine/limits.ts";

/** A function that is run more often than this, on small inputs, is worth a warm process. */
const FEW_RUNS = 3;
const SMALL_INPUT_BYTES = 2 ** 16;

export interface ProgramResult {
  output: Uint8Array;
  reached: CallRecord["reached"];
  stderr: string;
  code: number;
}

type Builder = (path: string, context: Context) => Promise<Program>;

/** Runs those of a kata's own files that are programs: the reference, a generator, a validator. */
export class KataPrograms implements AsyncDisposable {
  readonly #kata: Kata;
  readonly #context: Context;
  readonly #built = new Map<string, Promise<Program>>();
  readonly #runners = new Map<string, Runner>();
  readonly #runCounts = new Map<string, number>();
  #confined: Promise<Context> | undefined;

  constructor(kata: Kata, context: Context) {
    this.#kata = kata;
    this.#context = context;
  }

  /**
   * Throws a `KataError` unless the program ends by itself, and, but for `mayRefuse`, with 0. One
   * that will not be run with these arguments again should say `once`.
   */
  async run(
    file: string,
    { input, args = [], mayRefuse = false, once = false }: {
      input: Uint8Array;
      args?: string[];
      mayRefuse?: boolean;
      once?: boolean;
    },
  ): Promise<ProgramResult> {
    const context = await this.contextFor(file);
    const program = await this.build(file);
    const usual = limitsFor(this.#kata, { language: program.language, context });
    // Generous, since these runs are not what is being judged.
    const timeMs = Math.max(5 * usual.timeMs, 10_000);
    const limits: Limits = { timeMs, memoryMb: Math.max(usual.memoryMb, 2048), clock: "cpu" };
    const key = JSON.stringify([file, args]);
    const env = { JUDGE_TIME_LIMIT_MS: String(usual.timeMs) };
    const runner = this.#runners.get(key) ??
      new Runner(program, { context, bounds: boundsFor(limits), args, env });
    await using _owned = once && !this.#runners.has(key) ? runner : undefined;
    if (!once) this.#runners.set(key, runner);
    this.#runCounts.set(file, (this.#runCounts.get(file) ?? 0) + 1);
    const oneOfMany = this.#runCounts.get(file)! > FEW_RUNS && input.length < SMALL_INPUT_BYTES;
    using run = await runner.run(input, { oneOfMany });
    context.signal.throwIfAborted();
    const stderr = program.relabel(decode(run.stderr())).trim();
    const ending = badEnding(run, { limits, language: program.language });
    if (ending && !(mayRefuse && ending.verdict === "RE" && run.code !== null)) {
      throw new KataError(file, `it ${ending.reason}.\n${stderr.slice(-1500)}`.trim());
    }
    return { output: slice(run.output()), reached: run.reached(), stderr, code: run.code! };
  }

  /** Builds `file` once, as its language says unless there is a `builder`. */
  build(file: string, builder?: Builder): Promise<Program> {
    if (!this.#built.has(file)) this.#built.set(file, this.#build(file, builder));
    return this.#built.get(file)!;
  }

  /** Where `file` is built and run: in the sandbox, if there is one, when it is a stranger's code. */
  async contextFor(file: string): Promise<Context> {
    const { foreign, folder, files, checker } = this.#kata;
    // A user's own file may lie at the top of the kata's folder.
    const isKatas = dirname(file) !== folder || Object.values(files).includes(file) ||
      /\/output_validator$/i.test(file);
    const isForeign = foreign && file !== checker && isWithin(file, folder) && isKatas;
    if (!isForeign || this.#context.sandbox) return this.#context;
    return await (this.#confined ??= confinedIfPossible(this.#context));
  }

  async #build(file: string, builder?: Builder): Promise<Program> {
    const { files, signature, checker } = this.#kata;
    const solves = ![files.generate, files.validate, checker].includes(file);
    const context = await this.contextFor(file);
    try {
      if (builder) return await builder(file, context);
      const options = { context, signature: solves ? signature : undefined };
      return await planFor({ file }, options).build();
    } catch (error) {
      if (!(error instanceof BuildFailure)) throw error;
      throw new KataError(file, `it does not build.\n${error.message.slice(0, 1500).trim()}`);
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await Promise.all(
      Array.from(this.#runners.values(), (runner) => runner[Symbol.asyncDispose]()),
    );
  }
}

async function confinedIfPossible(context: Context): Promise<Context> {
  return await whyNoSandbox(context) ? context : { ...context, sandbox: true };
}
