import type { Call, Outcome } from "./program.ts";
import type { Watched, WatchOptions } from "./watchdog.ts";

export interface RunOptions extends Pick<WatchOptions, "onStderr" | "onSample"> {
  signal?: AbortSignal;
  /** Further arguments for this run alone, such as a generator's seed. */
  numbers?: number[];
  /** The function's call on this input, where that has been worked out already. */
  call?: Call;
  /** Lets a function share its process with other cases. Its CPU time then has no start-up in it. */
  oneOfMany?: boolean;
}

/** One finished run. Its streams can be read until it is disposed of. */
export interface Run extends Watched, Outcome, Disposable {
  /** Whether it ran in a process that other cases have run in, or will. */
  shared?: boolean;
  /** The start and end of what a function printed. */
  printed(): Uint8Array;
  /** The start and end of standard error. */
  stderr(): Uint8Array;
  /** Throws if the disk is full, which would have cut the output short. */
  requireRoom(): void;
}
