import type { Kata } from "../kata/kata.ts";
import type { Strictness } from "../languages/faults.ts";
import type { Limits } from "../process/limits.ts";
import type { Runtime } from "../process/program.ts";
import type { Context } from "../support/context.ts";

/** From `--time-limit` and `--memory-limit`: taken as given. */
export interface LimitOverrides {
  /** Whether it is meant to be too slow, and so gets no second chance. */
  expectsTimeOut?: boolean;
  timeLimitMs?: number;
  memoryLimitMb?: number;
  /** A checking build gets more of both. */
  strictness?: Strictness;
}

/** A limit that was set with compiled programs in mind leaves this much beside a runtime. */
const ROOM_MB = 64;
const CHECKED = { timeFactor: 10, memoryFactor: 4, spareMb: 512 };

export function limitsFor(
  kata: Kata,
  { language, context, timeLimitMs, memoryLimitMb, strictness }: LimitOverrides & {
    language?: Runtime;
    context: Context;
  },
): Limits {
  // A solver uses whatever time it gets, so a slow language gets no more of it.
  const slowness = (language?.timeFactor ?? 1) * (strictness ? CHECKED.timeFactor : 1);
  const factor = context.timeFactor * (kata.grader.scorer ? 1 : slowness);
  const besideRuntime = Math.min(kata.memoryLimitMb, ROOM_MB) + (language?.runtimeMb ?? 0);
  const usualMb = Math.max(kata.memoryLimitMb, besideRuntime);
  return {
    timeMs: timeLimitMs ?? Math.ceil(kata.timeLimitMs * factor),
    memoryMb: memoryLimitMb ??
      (strictness ? usualMb * CHECKED.memoryFactor + CHECKED.spareMb : usualMb),
    clock: kata.grader.scorer ? "wall" : "cpu",
  };
}

/** One case per processor, as far as the free memory holds them all at their limit. */
export function defaultJobs(
  memoryMb: number,
  { cores, freeBytes } = { cores: navigator.hardwareConcurrency, freeBytes: freeMemory() },
): number {
  return Math.max(1, Math.min(cores, Math.floor(freeBytes / 2 ** 20 / memoryMb)));
}

function freeMemory(): number {
  const { available, free } = Deno.systemMemoryInfo();
  return Math.max(available, free);
}
