import { onAbort } from "../support/context.ts";
import { MIB } from "../support/files.ts";
import type { Exit } from "./exit.ts";
import type { Sample, Started } from "./launcher.ts";
import type { Slot } from "./slot.ts";

export const OUTPUT_LIMIT_BYTES = 64 * MIB;

const POLL_MS = 10;
const THOROUGH_MS = 100;
/** A gap this long between two looks means that the machine slept, or the judge was suspended. */
const SUSPENDED_MS = 5000;

/** When a program is stopped. What counts as passing is the engine's business. */
export interface Bounds {
  cpuMs: number;
  /** Wall time, less the time spent waiting for a processor on a busy machine. */
  activeMs: number;
  wallMs: number;
  memoryMb: number;
}

export type Stop = "cpu" | "active" | "wall" | "memory" | "output" | "tasks" | "cancelled";

export interface Watched extends Exit {
  /** Why the judge ended it, if it did. */
  stop?: Stop;
  wallMs: number;
  /** Whether the machine slept while it ran. */
  suspended: boolean;
}

export interface WatchOptions {
  slot: Slot;
  bounds: Bounds;
  maxTasks: number;
  signal: AbortSignal;
  /** Gets standard error while the program runs. */
  onStderr?: (bytes: Uint8Array) => void;
  /** Gets what the program and its children use, about ten times a second. */
  onSample?: (sample: Sample) => void;
}

const pollers = new Set<() => void>();
let clock: ReturnType<typeof setInterval> | undefined;

/** One timer serves all programs, since setting a timer is much of what a small case costs. */
function everyPoll(poller: () => void): Disposable {
  pollers.add(poller);
  clock ??= setInterval(() => {
    for (const each of pollers) each();
    if (pollers.size > 0) return;
    clearInterval(clock);
    clock = undefined;
  }, POLL_MS);
  return { [Symbol.dispose]: () => void pollers.delete(poller) };
}

/** Waits for a program's end, and brings that about if it passes a bound. */
export async function watch(
  started: Started,
  { slot, bounds, maxTasks, signal, onStderr, onSample }: WatchOptions,
): Promise<Watched> {
  const began = performance.now();
  let lastThorough = began;
  let lastDate = Date.now();
  let stop: Stop | undefined;
  let suspended = false;
  let idleMs = 0;
  let cpuMs = 0;
  let memoryKb = 0;

  const noteSuspension = (): void => {
    suspended ||= Date.now() - lastDate > SUSPENDED_MS;
    lastDate = Date.now();
  };
  const look = (): Stop | undefined => {
    const now = performance.now();
    const thorough = now - lastThorough >= THOROUGH_MS;
    const sample = started.sample(thorough);
    if (sample.idle) idleMs += Math.min(now - lastThorough, 2 * THOROUGH_MS);
    if (thorough) {
      lastThorough = now;
      onSample?.(sample);
    }
    cpuMs = Math.max(cpuMs, sample.cpuMs ?? now - began);
    memoryKb = Math.max(memoryKb, sample.memoryKb ?? 0);
    noteSuspension();
    slot.tendStderr(onStderr);
    if (signal.aborted) return "cancelled";
    // The kernel's own cap does not hold for root.
    if ((sample.tasks ?? 0) > maxTasks) return "tasks";
    if (memoryKb > bounds.memoryMb * 1024) return "memory";
    if (slot.outputSize() > OUTPUT_LIMIT_BYTES) return "output";
    if (cpuMs > bounds.cpuMs) return "cpu";
    if (cpuMs + idleMs > bounds.activeMs) return "active";
    if (now - began > bounds.wallMs) return "wall";
  };

  using _looking = everyPoll(() => {
    // Most cases are over by then, and need no look.
    if (performance.now() - began < POLL_MS) return;
    stop ??= look();
    if (stop) started.kill();
  });
  using _listening = onAbort(signal, () => {
    stop ??= "cancelled";
    started.kill();
  });
  const exit = await started.exit;
  const wallMs = performance.now() - began - (exit.heldMs ?? 0);
  noteSuspension();
  if (onStderr) slot.tendStderr(onStderr);
  return {
    ...exit,
    // Samples see children that nobody waited for, and several that were large at once.
    cpuMs: exit.cpuMs === null ? null : Math.max(exit.cpuMs, cpuMs),
    memoryKb: exit.memoryKb === null ? null : Math.max(exit.memoryKb, memoryKb),
    stop: stop ?? (slot.outputSize() > OUTPUT_LIMIT_BYTES ? "output" : undefined),
    wallMs,
    suspended,
  };
}
