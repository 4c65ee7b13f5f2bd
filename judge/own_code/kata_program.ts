/** A referee is a program that judges: a Kattis validator, an interactor, or a testlib checker. */
import { basename, join } from "node:path";
import { contentOf, fileContent, slice } from "../check/content.ts";
import type { Program } from "../process/program.ts";
import { type Run, Runner } from "../process/runner.ts";
import type { Context } from "../support/context.ts";
import { KataError } from "../support/errors.ts";
import { remove } from "../support/files.ts";
import { decode } from "../support/text.ts";
import { badEnding } from "../process/bad_ending.ts";
import { boundsFor, type Limits } from "../engine/limits.ts";

const MEMORY_MB = 2048;
const MESSAGE_BYTES = 1000;

export interface RefereeOptions {
  /** The referee's source, which its faults are blamed on. */
  file: string;
  context: Context;
  timeMs: number;
  memoryMb?: number;
  /** Laid out in this order, and passed by path. */
  texts: Record<string, Uint8Array>;
  /** If present, the feedback folder and then these follow the texts. */
  flags?: string[];
  /** An interactor waits for the program, and that is not its own time. */
  mayWait?: boolean;
}

/** One referee, set up for one case. */
export class Referee implements AsyncDisposable {
  readonly runner: Runner;
  readonly file: string;
  readonly #program: Program;
  readonly #limits: Limits;
  readonly #folder = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "judge-referee-" }));
  readonly #feedback = join(this.#folder, "feedback");

  constructor(program: Program, options: RefereeOptions) {
    const { file, context, timeMs, memoryMb = MEMORY_MB, texts, flags, mayWait } = options;
    this.file = file;
    this.#program = program;
    this.#limits = { timeMs: timeMs * context.timeFactor, memoryMb, clock: "cpu" };
    Deno.mkdirSync(this.#feedback);
    const paths = Object.entries(texts).map(([name, bytes]) => {
      Deno.writeFileSync(join(this.#folder, name), bytes);
      return join(this.#folder, name);
    });
    const bounds = boundsFor(this.#limits);
    this.runner = new Runner(withPermission(program, this.#folder), {
      context,
      bounds: mayWait ? { ...bounds, activeMs: Infinity } : bounds,
      args: [...paths, ...flags ? [`${this.#feedback}/`, ...flags] : []],
      env: { JUDGE_FEEDBACK: this.#feedback },
      access: { read: [this.#folder], write: [this.#feedback] },
    });
  }

  /** The start of a file in the feedback folder. A link could lead out of the sandbox, and is none. */
  feedback(name: string): string | undefined {
    const path = join(this.#feedback, name);
    try {
      const content = Deno.lstatSync(path).isFile ? fileContent(path) : contentOf(new Uint8Array());
      return decode(slice(content, 0, MESSAGE_BYTES)).trim();
    } catch (error) {
      if (error instanceof Deno.errors.NotFound) return undefined;
      throw error;
    }
  }

  /** Whether a run was stopped, or went over its memory between two looks at it. */
  hasOverrun({ stop, memoryKb }: Run): boolean {
    return Boolean(stop) || (memoryKb ?? 0) > this.#limits.memoryMb * 1024;
  }

  /** The error for a run that gave no verdict. `rule` says what it should have done. */
  fault(run: Run, rule: string): KataError {
    const ending = badEnding(run, { limits: this.#limits, language: this.#program.language });
    const what = ending && run.code === null || this.hasOverrun(run)
      ? `it ${ending?.reason}.`
      : `it ended with exit code ${run.code}. ${rule}`;
    const log = this.#program.relabel(decode(run.stderr())).trim().slice(-1500);
    return new KataError(this.file, `${what}\n${log}`.trim());
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.runner[Symbol.asyncDispose]();
    remove(this.#folder);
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
