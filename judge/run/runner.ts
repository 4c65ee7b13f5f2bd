import type { Content } from "../check/content.ts";
import type { Context } from "../support/context.ts";
import type { Launcher, LaunchOptions } from "./launcher.ts";
import { LinuxLauncher } from "./linux/launcher.ts";
import { adoptOrphans } from "./linux/libc.ts";
import { fillIn, memoryPlaceholders } from "./placeholders.ts";
import type { Program } from "./program.ts";
import { Slot } from "./slot.ts";
import { type Bounds, watch, type Watched } from "./watchdog.ts";

export interface RunnerOptions {
  context: Context;
  bounds: Bounds;
  args?: string[];
  env?: Record<string, string>;
}

/** One finished run. Its streams can be read until it is disposed of. */
export interface Run extends Watched, Disposable {
  /** What is compared: a program's standard output, or a function's result. */
  output(): Content;
  /** The start and end of what a function printed. */
  printed(): Uint8Array;
  /** The start and end of standard error. */
  stderr(): Uint8Array;
  /** Throws if the disk is full, which would have cut the output short. */
  requireRoom(): void;
}

interface Lane {
  slot: Slot;
  launcher: Launcher;
}

/** Whether CPU time and peak memory can be measured here. */
export function canMeasure(context: Context): boolean {
  return !context.portableRunner && adoptOrphans();
}

/** Runs one program on input after input, as many at once as it is asked to. */
export class Runner implements AsyncDisposable {
  readonly #program: Program;
  readonly #options: RunnerOptions;
  readonly #lanes: Lane[] = [];
  readonly #free: Lane[] = [];

  constructor(program: Program, options: RunnerOptions) {
    this.#program = program;
    this.#options = options;
  }

  async run(
    input: Uint8Array,
    { signal = this.#options.context.signal, onStderr }: {
      signal?: AbortSignal;
      onStderr?: (bytes: Uint8Array) => void;
    } = {},
  ): Promise<Run> {
    const lane = this.#free.pop() ?? await this.#addLane();
    const { slot, launcher } = lane;
    slot.reset(input);
    const { bounds } = this.#options;
    const watched = await watch(await launcher.start(), { slot, bounds, signal, onStderr });
    const isFunction = this.#program.mode === "function";
    return {
      ...watched,
      requireRoom: () => slot.requireRoom(),
      output: () => slot.content(isFunction ? "result" : "stdout"),
      printed: () => isFunction ? slot.ends("stdout") : new Uint8Array(),
      stderr: () => slot.ends("stderr"),
      [Symbol.dispose]: () => void this.#free.push(lane),
    };
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#free.length = 0;
    await Promise.all(
      this.#lanes.splice(0).map(async ({ slot, launcher }) => {
        await launcher.close();
        slot.remove();
      }),
    );
  }

  async #addLane(): Promise<Lane> {
    const { context, bounds, args = [], env } = this.#options;
    const { language, forkServer, cwd } = this.#program;
    const launcherFor = canMeasure(context)
      ? (options: LaunchOptions) => new LinuxLauncher(options)
      : (await import("./portable_launcher.ts")).portableLauncher;
    const languageEnv = Object.entries(language?.env ?? {})
      .map(([name, value]) => [name, fillIn([value], memoryPlaceholders(bounds.memoryMb))[0]]);
    const slot = new Slot();
    const launcher = launcherFor({
      command: [...this.#program.command(bounds.memoryMb), ...args],
      forkServer: forkServer && [...forkServer, ...args],
      cwd: cwd ?? slot.work,
      env: {
        ...Object.fromEntries(languageEnv),
        ...env,
        TMPDIR: slot.work,
        JUDGE_RESULT: slot.path("result"),
      },
      slot,
      context,
    });
    this.#lanes.push({ slot, launcher });
    return { slot, launcher };
  }
}
