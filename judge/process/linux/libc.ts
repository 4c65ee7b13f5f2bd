import { encode } from "../../support/text.ts";
import type { Exit } from "../launcher.ts";
import { endOrphans } from "./end_orphans.ts";

const PR_SET_CHILD_SUBREAPER = 36;
const WAIT = { parameters: ["i32", "buffer", "i32", "buffer"], result: "i32" } as const;
const SYMBOLS = {
  prctl: { parameters: ["i32", "usize", "usize", "usize", "usize"], result: "i32" },
  mkfifo: { parameters: ["buffer", "u32"], result: "i32" },
  wait4: WAIT,
  wait4Later: { ...WAIT, name: "wait4", nonblocking: true },
} as const;

/** Linux's numbering, from 1. */
const SIGNALS = ("HUP INT QUIT ILL TRAP ABRT BUS FPE KILL USR1 SEGV USR2 PIPE ALRM TERM STKFLT " +
  "CHLD CONT STOP TSTP TTIN TTOU URG XCPU XFSZ VTALRM PROF WINCH IO PWR SYS").split(" ");

let libc: Deno.DynamicLibrary<typeof SYMBOLS>["symbols"] | undefined;

/** Makes the judge the parent of its descendants' orphans. Returns whether the system allows it. */
export function adoptOrphans(): boolean {
  if (libc) return true;
  try {
    const { symbols } = Deno.dlopen("libc.so.6", SYMBOLS);
    if (symbols.prctl(PR_SET_CHILD_SUBREAPER, 1n, 0n, 0n, 0n) !== 0) return false;
    libc = symbols;
    addEventListener("unload", endOrphans);
  } catch {
    // No glibc, or no permission for foreign calls.
  }
  return libc !== undefined;
}

export function makeFifo(path: string): void {
  if (libc!.mkfifo(encode(`${path}\0`), 0o600) !== 0) throw new Error(`cannot create ${path}`);
}

/** Waits for a child, and returns how it ended and what it used, its waited-for children included. */
export async function reap(pid: number): Promise<Exit> {
  const [status, usage] = [new Int32Array(1), new BigInt64Array(18)];
  while (await libc!.wait4Later(pid, status, 0, usage) !== pid) {
    // A signal can cut the wait short; anything else means that the child is lost.
    Deno.statSync(`/proc/${pid}`);
  }
  return exitOf(status[0], usage);
}

/** Like `reap`, for a child that has just been killed. */
export function reapNow(pid: number): Exit {
  const [status, usage] = [new Int32Array(1), new BigInt64Array(18)];
  libc!.wait4(pid, status, 0, usage);
  return exitOf(status[0], usage);
}

export function signalName(number: number): string | undefined {
  return SIGNALS[number - 1] && `SIG${SIGNALS[number - 1]}`;
}

function exitOf(status: number, usage: BigInt64Array): Exit {
  const [userSeconds, userMicros, systemSeconds, systemMicros, peakKb] = Array.from(usage, Number);
  const signal = status & 0x7f;
  return {
    code: signal ? null : (status >> 8) & 0xff,
    signal: signal ? signalName(signal) ?? `signal ${signal}` : null,
    cpuMs: (userSeconds + systemSeconds) * 1000 + (userMicros + systemMicros) / 1000,
    memoryKb: peakKb,
  };
}
