import type { Bounds } from "./watchdog.ts";

export interface Limits {
  timeMs: number;
  memoryMb: number;
  clock: "cpu" | "wall";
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
