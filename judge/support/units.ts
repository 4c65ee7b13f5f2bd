import { withCommas } from "./text.ts";

export const DAY_MS = 86_400_000;

/** `12 ms`, `0.41 s`, `6 s`. */
export function duration(ms: number): string {
  if (ms < 99.5) return `${Math.max(1, Math.round(ms))} ms`;
  return `${withCommas(Number((ms / 1000).toFixed(ms < 10_000 ? 2 : 1)))} s`;
}

/** `1.4 MB`, `38 MB`, in the megabytes of 2^20 bytes that limits are given in. */
export function megabytes(kilobytes: number): string {
  const amount = kilobytes / 1024;
  return `${withCommas(Number(amount.toFixed(amount < 10 ? 1 : 0)))} MB`;
}

/** `4:07`. */
export function minutesAndSeconds(ms: number): string {
  const seconds = Math.max(0, Math.round(ms / 1000));
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/** `2026-03-01T14-05-09`, in UTC, for a file's name. */
export function fileStamp(time: Date): string {
  return time.toISOString().slice(0, 19).replaceAll(":", "-");
}
