import type { Content } from "../check/content.ts";
import type { Context } from "../support/context.ts";
import type { CallRecord } from "./call_record.ts";
import type { WarmPool } from "./warm_pool.ts";
import { canMeasure, type Lane, openLane } from "./lane.ts";
import type { Sample } from "./launcher.ts";
import type { Dialogue } from "./pipes.ts";
import type { Program } from "./program.ts";
import { type Bounds, watch, type Watched } from "./watchdog.ts";

export interface RunnerOptions {
  context: Context;
  bounds: Bounds;
  args?: string[];
  env?: Record<string, string>;
  /** Paths that the program needs, such as those among its `args`, if it runs in the sandbox. */
  access?: { read?: string[]; write?: string[] };
}

export interface RunOptions {
  signal?: AbortSignal;
  /** Lets a function share its process with other cases. Its CPU time then has no start-up in it. */
  oneOfMany?: boolean;
  /** Gets standard error while the program runs. */
  onStderr?: (bytes: Uint8Array) => void;
  /** Gets what the program and its children use, about ten times a second. */
  onSample?: (sample: Sample) => void;
}

/** One finished run. Its streams can be read until it is disposed of. */
export interface Run extends Watched, Disposable {
  /** What is compared: a program's standard output, or a function's result. */
  output(): Content;
  /** How far a function's call got, and the shape of its result. */
  reached(): CallRecord["reached"];
  /** Whether it ran in a process that other cases have run in, or will. */
  shared?: boolean;
  /** The start and end of what a function printed. */
  printed(): Uint8Array;
  /** The start and end of standard error. */
  stderr(): Uint8Array;
  /** Throws if the disk is full, which would have cut the output short. */
  requireRoom(): void;
}

/** Runs one program on input after input, as many at once as it is asked to. */
export class Runner implements AsyncDisposable {
  readonly #program: Program;
  readonly #options: RunnerOptions;
  readonly #lanes: Lane[] = [];
  readonly #free: Lane[] = [];
  #warmPool: Promise<WarmPool> | undefined;

  constructor(program: Program, options: RunnerOptions) {
    this.#program = program;
    this.#options = options;
  }

  async run(input: Uint8Array, options: RunOptions = {}): Promise<Run> {
    const { warm } = this.#program;
    const { context } = this.#options;
    if (warm && options.oneOfMany && canMeasure(context)) {
      const pool = await (this.#warmPool ??= this.#openWarmPool(warm));
      const run = await pool.run(input, options.signal ?? context.signal);
      if (run) return run;
    }
    const lane = this.#free.pop() ?? await this.#addLane();
    lane.slot.reset(input);
    return await this.#runIn(lane, options);
  }

  /**
   * Starts the program with pipes for its standard input and output, to be talked to. Nothing limits
   * what it writes there, and the run's `output` is empty. Dispose of the run after the last `receive`.
   */
  async converse(options: RunOptions = {}): Promise<{ dialogue: Dialogue; run: Promise<Run> }> {
    const lane = this.#free.pop() ?? await this.#addLane();
    lane.slot.reset(new Uint8Array());
    const pipes = await (await import("./pipes.ts")).Pipes.open(lane.slot, this.#options.context);
    const run = this.#runIn(lane, { ...options, onDispose: () => pipes[Symbol.dispose]() });
    await pipes.connect(run);
    return { dialogue: pipes, run };
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await (await this.#warmPool)?.[Symbol.asyncDispose]();
    this.#free.length = 0;
    await Promise.all(
      this.#lanes.splice(0).map(async ({ slot, launcher }) => {
        await launcher.close();
        slot.remove();
      }),
    );
  }

  async #runIn(
    lane: Lane,
    { signal = this.#options.context.signal, onStderr, onSample, onDispose }: RunOptions & {
      onDispose?: () => void;
    },
  ): Promise<Run> {
    const { slot, launcher, maxTasks } = lane;
    const { bounds } = this.#options;
    const watched = await watch(await launcher.start(), {
      slot,
      bounds,
      maxTasks,
      signal,
      onStderr,
      onSample,
    });
    const isFunction = this.#program.mode === "function";
    return {
      ...watched,
      requireRoom: () => slot.requireRoom(),
      output: () => slot.content(isFunction ? "result" : "stdout"),
      reached: () => isFunction ? slot.reached() : undefined,
      printed: () => isFunction ? slot.ends("stdout") : new Uint8Array(),
      stderr: () => slot.ends("stderr"),
      [Symbol.dispose]: () => {
        onDispose?.();
        this.#free.push(lane);
      },
    };
  }

  async #addLane(): Promise<Lane> {
    const lane = await openLane(this.#program, this.#options);
    this.#lanes.push(lane);
    return lane;
  }

  async #openWarmPool({ command, job }: NonNullable<Program["warm"]>): Promise<WarmPool> {
    const { WarmPool } = await import("./warm_pool.ts");
    const { bounds } = this.#options;
    const untimed = { ...bounds, cpuMs: Infinity, activeMs: Infinity, wallMs: Infinity };
    const host = new Runner({ ...this.#program, command }, { ...this.#options, bounds: untimed });
    return new WarmPool(host, { job, bounds });
  }
}
