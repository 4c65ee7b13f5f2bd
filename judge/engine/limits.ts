import { isScored, type Kata } from "../kata/kata.ts";
import type { Language } from "../languages/built_in.ts";
import type { Bounds } from "../process/watchdog.ts";
import type { Context } from "../support/context.ts";

export interface Limits {
  timeMs: number;
  memoryMb: number;
  clock: "cpu" | "wall";
}

/** From `--time-limit` and `--memory-limit`: taken as given. */
export interface LimitOverrides {
  timeLimitMs?: number;
  memoryLimitMb?: number;
}

/** A limit that was set with compiled programs in mind leaves this much beside a runtime. */
const ROOM_MB = 64;

export function limitsFor(
  kata: Kata,
  { language, context, timeLimitMs, memoryLimitMb }: LimitOverrides & {
    language?: Language;
    context: Context;
  },
): Limits {
  // A solver uses whatever time it gets, so a slow language gets no more of it.
  const factor = context.timeFactor * (isScored(kata) ? 1 : language?.timeFactor ?? 1);
  const besideRuntime = Math.min(kata.memoryLimitMb, ROOM_MB) + (language?.runtimeMb ?? 0);
  return {
    timeMs: timeLimitMs ?? Math.ceil(kata.timeLimitMs * factor),
    memoryMb: memoryLimitMb ?? Math.max(kata.memoryLimitMb, besideRuntime),
    clock: isScored(kata) ? "wall" : "cpu",
  };
}

/** A program may run a little past its limit: a near miss is tried again, and a late answer kept. */
export function boundsFor({ timeMs, memoryMb, clock }: Limits): Bounds {
  if (clock === "wall") {
    const wallMs = timeMs + Math.max(timeMs, 3000);
    return { cpuMs: Infinity, activeMs: Infinity, wallMs, memoryMb };
  }
  return {
    cpuMs: timeMs + Math.max(timeMs / 4, Math.min(timeMs / 2, 500)),
    activeMs: 2 * timeMs + 1000,
    wallMs: 30 * timeMs + 30_000,
    memoryMb,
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
