import { MIB } from "../support/files.ts";
import { decode } from "../support/text.ts";
import { duration, megabytes } from "../support/units.ts";
import type { Limits } from "./limits.ts";
import type { Runtime } from "./program.ts";
import type { Run } from "./run.ts";
import { OUTPUT_LIMIT_BYTES } from "./watchdog.ts";

export type Verdict = "AC" | "WA" | "TLE" | "MLE" | "OLE" | "RE" | "CE" | "JE" | "SKIP";

/** Why a run fails whatever it printed. */
export interface BadEnding {
  verdict: Verdict;
  reason: string;
}

const SIGNAL_MEANINGS: Record<string, string> = {
  SIGSEGV: "an invalid memory access, or recursion too deep",
  SIGBUS: "an invalid memory access",
  SIGFPE: "an integer division by zero, or an overflow in one",
  SIGABRT: "a failed assertion, an uncaught exception, or damaged memory",
  SIGILL: "undefined behaviour, such as a function that returns no value",
  SIGTRAP: "undefined behaviour, or a fatal error in the runtime",
  SIGKILL: "killed from outside, perhaps because the machine ran out of memory",
};

export function badEnding(
  run: Run,
  { limits, runtime: { outOfMemory, crash } }: { limits: Limits; runtime: Runtime },
): BadEnding | undefined {
  if (run.stop === "cancelled") return { verdict: "SKIP", reason: "stopped before it finished" };
  if (run.stop === "tasks") {
    return { verdict: "RE", reason: "started more processes and threads than the sandbox allows" };
  }
  const memoryLimit = `the limit of ${megabytes(limits.memoryMb * 1024)}`;
  if (run.stop === "memory" || (run.memoryKb ?? 0) > limits.memoryMb * 1024) {
    const used = run.stop === "memory" ? "was stopped" : `used ${megabytes(run.memoryKb!)},`;
    return { verdict: "MLE", reason: `${used} over ${memoryLimit}` };
  }
  if (run.stop === "output") {
    return { verdict: "OLE", reason: `printed more than ${OUTPUT_LIMIT_BYTES / MIB} MiB` };
  }
  const slowness = tooSlow(run, limits);
  if (slowness) return { verdict: "TLE", reason: slowness };
  if (run.code === 0) return run.fault;
  if (outOfMemory && new RegExp(outOfMemory).test(decode(run.stderr()))) {
    return { verdict: "MLE", reason: `asked for more memory than ${memoryLimit} allows` };
  }
  if (!run.signal) {
    const thrown = crash &&
      [...decode(run.stderr()).matchAll(new RegExp(crash, "gm"))].flatMap((found) => found.slice(1))
        .findLast(Boolean);
    const cause = thrown ? `, on an uncaught ${thrown}` : "";
    return { verdict: "RE", reason: `ended with exit code ${run.code}${cause}` };
  }
  const meaning = SIGNAL_MEANINGS[run.signal];
  return { verdict: "RE", reason: `crashed with ${run.signal}${meaning ? `: ${meaning}` : ""}` };
}

function tooSlow({ stop, cpuMs, wallMs }: Run, { timeMs, clock }: Limits): string | undefined {
  const limit = `the limit is ${duration(timeMs)}`;
  const byCpu = clock === "cpu" && cpuMs !== null;
  const usedMs = byCpu ? cpuMs : wallMs;
  const used = `${duration(usedMs)}${byCpu ? " of CPU time" : ""}`;
  if (usedMs > timeMs) return `${stop ? "was stopped after" : "took"} ${used}; ${limit}`;
  if (stop) return `was stopped after ${duration(wallMs)}, mostly asleep or waiting; ${limit}`;
}

/** Whether a time-out may be the machine's doing, and so deserves a second run. */
export function isNearMiss({ stop, suspended }: Run, { verdict }: { verdict: Verdict }): boolean {
  return verdict === "TLE" && (suspended || stop === undefined || stop === "wall");
}
