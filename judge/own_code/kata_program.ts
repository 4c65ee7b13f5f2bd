import { basename, join } from "node:path";
import { slice, writtenContent } from "../check/content.ts";
import { badEnding } from "../process/bad_ending.ts";
import { boundsFor, type Limits } from "../process/limits.ts";
import type { Program } from "../process/program.ts";
import type { Run, RunOptions } from "../process/run.ts";
import { Runner } from "../process/runner.ts";
import { InputMismatch } from "../signature/read_fields.ts";
import type { Context } from "../support/context.ts";
import { KataError } from "../support/errors.ts";
import { remove } from "../support/files.ts";
import { decode } from "../support/text.ts";

const MEMORY_MB = 2048;
const MESSAGE_BYTES = 1000;

/** One of a kata's files, built. */
export interface Built {
  /** Its source, which its faults are blamed on. */
  file: string;
  program: Program;
  context: Context;
}

export interface Setup {
  /** Before the machine's factor. */
  timeMs: number;
  memoryMb?: number;
  args?: string[];
  env?: Record<string, string>;
  /** Laid out as files, whose paths come first among the arguments, in this order. */
  texts?: Record<string, Uint8Array>;
  /** Whether the path of a folder that it can write to follows those. */
  hasFeedback?: boolean;
  /** An interactor waits for the program, and that is not its own time. */
  mayWait?: boolean;
}

/** A kata's own program, set up to run: its reference, a generator, a checker or an interactor. */
export class KataProgram implements AsyncDisposable {
  readonly runner: Runner;
  readonly file: string;
  readonly #built: Built;
  readonly #limits: Limits;
  readonly #folder: string | undefined;

  constructor(built: Built, setup: Setup) {
    const { timeMs, memoryMb = MEMORY_MB, args = [], env, texts, hasFeedback, mayWait } = setup;
    const { file, program, context } = this.#built = built;
    this.file = file;
    this.#limits = { timeMs: timeMs * context.timeFactor, memoryMb, clock: "cpu" };
    const bounds = boundsFor(this.#limits);
    if (mayWait) bounds.activeMs = Infinity;
    if (!texts) {
      this.runner = new Runner(program, { context, bounds, args, env });
      return;
    }
    const made = Deno.makeTempDirSync({ prefix: "judge-texts-" });
    const folder = this.#folder = Deno.realPathSync(made);
    const feedback = join(folder, "feedback");
    Deno.mkdirSync(feedback);
    const paths = Object.entries(texts).map(([name, bytes]) => {
      Deno.writeFileSync(join(folder, name), bytes);
      return join(folder, name);
    });
    this.runner = new Runner(withPermission(program, folder), {
      context,
      bounds,
      args: [...paths, ...hasFeedback ? [`${feedback}/`] : [], ...args],
      env: { ...env, JUDGE_FEEDBACK: feedback },
      access: { read: [folder], write: [feedback] },
    });
  }

  /** Throws on Ctrl-C, and leaves every other ending to the caller. */
  async run(input: Uint8Array, options?: RunOptions): Promise<Run> {
    const run = await this.runner.run(input, options).catch((error) => {
      if (!(error instanceof InputMismatch)) throw error;
      throw new KataError(this.file, `its input does not fit the signature: ${error.message}.`);
    });
    const { signal } = this.#built.context;
    if (signal.aborted) run[Symbol.dispose]();
    signal.throwIfAborted();
    return run;
  }

  /** The start of a file in the feedback folder. */
  feedback(name: string): string | undefined {
    const content = writtenContent(join(this.#folder!, "feedback", name));
    return content && decode(slice(content, 0, MESSAGE_BYTES)).trim();
  }

  /** Whether a run ended by itself, with an exit code, and within its memory. */
  hasEnded({ stop, code, memoryKb, fault }: Run): boolean {
    return !stop && !fault && code !== null && (memoryKb ?? 0) <= this.#limits.memoryMb * 1024;
  }

  logOf(run: Run): string {
    return this.#built.program.relabel(decode(run.stderr())).trim();
  }

  /** The error for a run that gave no result. `rule` says how it should have ended. */
  fault(run: Run, rule?: string): KataError {
    const ending = badEnding(run, { limits: this.#limits, runtime: this.#built.program.runtime });
    const what = rule !== undefined && this.hasEnded(run)
      ? `it ended with exit code ${run.code}. ${rule}`
      : `it ${ending?.reason}.`;
    return new KataError(this.file, `${what}\n${this.logOf(run).slice(-1500)}`.trim());
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.runner[Symbol.asyncDispose]();
    if (this.#folder) remove(this.#folder);
  }
}

/**
 * Under Deno, a program may open only the paths that its command line names. That list cannot hold
 * a comma, and `TMPDIR` can, so `folder` is named from the scratch folder, `TMPDIR/SLOT/work`.
 */
function withPermission(program: Program, folder: string): Program {
  const widened = (word: string): string =>
    /^--allow-(read|write)=/.test(word) ? `${word},../../${basename(folder)}` : word;
  return { ...program, command: (memoryMb) => program.command(memoryMb).map(widened) };
}
