import { type Lane, type LaneOptions, launcherKind, openLane } from "./lane.ts";
import type * as PipesModule from "./pipes.ts";
import type { Program } from "./program.ts";
import type { Run, RunOptions } from "./run.ts";
import type * as Warm from "./warm_pool.ts";
import { watch, type Watched } from "./watchdog.ts";

const NEVER_STARTED: Watched = {
  stop: "cancelled",
  code: null,
  signal: null,
  cpuMs: null,
  memoryKb: null,
  wallMs: 0,
  suspended: false,
};

/** Runs one program on input after input, as many at once as it is asked to. */
export class Runner implements AsyncDisposable {
  readonly #program: Program;
  readonly #options: LaneOptions;
  readonly #lanes: Lane[] = [];
  readonly #free: Lane[] = [];
  #warmPool: Promise<Warm.WarmPool> | undefined;

  constructor(program: Program, options: LaneOptions) {
    this.#program = program;
    this.#options = options;
  }

  /** Throws an `InputMismatch` if a function cannot be called on `input`. */
  async run(input: Uint8Array, options: RunOptions = {}): Promise<Run> {
    const { warm, caller } = this.#program;
    const call = options.call ?? await caller?.(input);
    const { context } = this.#options;
    if (warm && options.oneOfMany && launcherKind(context) === "linux") {
      const pool = await (this.#warmPool ??= this.#openWarmPool(warm));
      const run = await pool.run(input, { call, signal: options.signal ?? context.signal });
      if (run) return run;
    }
    const lane = this.#free.pop() ?? await this.#addLane();
    lane.slot.reset(call?.stdin ?? input);
    return await this.#runIn(lane, { ...options, call });
  }

  /**
   * Starts the program with pipes for its standard input and output, to be talked to. Nothing limits
   * what it writes there, and the run's `output` is empty. Dispose of the run after the last `receive`.
   */
  async converse(
    options: RunOptions = {},
  ): Promise<{ dialogue: PipesModule.Dialogue; run: Promise<Run> }> {
    const lane = this.#free.pop() ?? await this.#addLane();
    lane.slot.reset(new Uint8Array());
    const { Pipes }: typeof PipesModule = await import(import.meta.resolve("./pipes.ts"));
    const pipes = await Pipes.open(lane.slot, this.#options.context);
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
    { call, numbers, onDispose, ...options }: RunOptions & { onDispose?: () => void },
  ): Promise<Run> {
    const { slot, launcher, maxTasks } = lane;
    const { bounds, context } = this.#options;
    const signal = options.signal ?? context.signal;
    const watched = signal.aborted
      ? NEVER_STARTED
      : await watch(await launcher.start(numbers), { ...options, slot, bounds, maxTasks, signal });
    return {
      ...watched,
      ...await slot.outcome(call),
      requireRoom: () => slot.requireRoom(),
      printed: () => call ? slot.ends("stdout") : new Uint8Array(),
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

  async #openWarmPool({ command, job }: NonNullable<Program["warm"]>): Promise<Warm.WarmPool> {
    const { WarmPool }: typeof Warm = await import(import.meta.resolve("./warm_pool.ts"));
    const { bounds } = this.#options;
    const untimed = { ...bounds, cpuMs: Infinity, activeMs: Infinity, wallMs: Infinity };
    const host = new Runner({ ...this.#program, command }, { ...this.#options, bounds: untimed });
    return new WarmPool(host, { job, bounds });
  }
}
