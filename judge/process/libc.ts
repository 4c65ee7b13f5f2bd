/**
 * The calls to the C library that Linux and macOS share. Headers that are named for macOS are those
 * of Apple's xnu, version 11417.
 *
 * None of these functions is variadic, and none may be: on Apple's arm64, variable arguments go on
 * the stack, where a foreign call does not put them. That rules out `open` and `fcntl`.
 */
import { ignoringErrors } from "../support/errors.ts";
import { encode } from "../support/text.ts";
import type { Exit } from "./exit.ts";

export interface System {
  library: string;
  /** The flags of `posix_spawn` that give a child a session, and none of the judge's other files. */
  spawnFlags: number;
  /** The unit of `ru_maxrss`. */
  peakBytes: number;
  /** By number, from 1. */
  signals: string;
}

export const SYSTEMS: Record<string, System | undefined> = {
  linux: {
    library: "libc.so.6",
    // spawn.h: POSIX_SPAWN_SETSID.
    spawnFlags: 0x80,
    peakBytes: 1024,
    signals: "HUP INT QUIT ILL TRAP ABRT BUS FPE KILL USR1 SEGV USR2 PIPE ALRM TERM STKFLT " +
      "CHLD CONT STOP TSTP TTIN TTOU URG XCPU XFSZ VTALRM PROF WINCH IO PWR SYS",
  },
  darwin: {
    library: "/usr/lib/libSystem.B.dylib",
    // bsd/sys/spawn.h: POSIX_SPAWN_SETSID and POSIX_SPAWN_CLOEXEC_DEFAULT.
    spawnFlags: 0x400 | 0x4000,
    // bsd/kern/kern_resource.c: it is the task's `resident_size_max`.
    peakBytes: 1,
    // bsd/sys/signal.h.
    signals: "HUP INT QUIT ILL TRAP ABRT EMT FPE KILL BUS SEGV SYS PIPE ALRM TERM URG " +
      "STOP TSTP CONT CHLD TTIN TTOU IO XCPU XFSZ VTALRM PROF WINCH INFO USR1 USR2",
  },
};
const SYSTEM = SYSTEMS[Deno.build.os];

/** bsd/sys/spawn.h, and the same on Linux: POSIX_SPAWN_SETSIGDEF and POSIX_SPAWN_SETSIGMASK. */
const RESET_SIGNALS = 0x4 | 0x8;
/** bsd/sys/resource.h, and the same on Linux. */
const RLIMIT_STACK = 3;
/** `struct rusage` in bsd/sys/resource.h, and on Linux: two `timeval`s and fourteen `long`s. */
const USAGE_BYTES = 144;
/** Room for a `sigset_t`, or spawn's attributes or actions. The largest is glibc's 336 bytes. */
const OPAQUE_BYTES = 512;

function taking<const T extends Deno.NativeType[]>(
  ...parameters: T
): { parameters: T; result: "i32" } {
  return { parameters, result: "i32" };
}

const SYMBOLS = {
  // libsyscall/wrappers/spawn/spawn.h.
  posix_spawn: taking("buffer", "buffer", "buffer", "buffer", "buffer", "buffer"),
  posix_spawn_file_actions_init: taking("buffer"),
  posix_spawn_file_actions_adddup2: taking("buffer", "i32", "i32"),
  posix_spawn_file_actions_addopen: taking("buffer", "i32", "buffer", "i32", "u32"),
  posix_spawn_file_actions_destroy: taking("buffer"),
  posix_spawnattr_init: taking("buffer"),
  posix_spawnattr_setflags: taking("buffer", "i16"),
  posix_spawnattr_setsigdefault: taking("buffer", "buffer"),
  posix_spawnattr_setsigmask: taking("buffer", "buffer"),
  posix_spawnattr_destroy: taking("buffer"),
  // bsd/sys/wait.h.
  wait4: taking("i32", "buffer", "i32", "buffer"),
  wait4Later: { ...taking("i32", "buffer", "i32", "buffer"), name: "wait4", nonblocking: true },
  // bsd/sys/stat.h and bsd/sys/resource.h; the others are in bsd/kern/syscalls.master.
  kill: taking("i32", "i32"),
  mkfifo: taking("buffer", "u32"),
  getrlimit: taking("i32", "buffer"),
  unlink: taking("buffer"),
  access: taking("buffer", "i32"),
} as const;

let opened: Deno.DynamicLibrary<typeof SYMBOLS>["symbols"] | null | undefined;

/** It is opened on first use, which takes a few milliseconds. */
function libc(): typeof opened {
  if (opened !== undefined) return opened;
  return opened = ignoringErrors(() => Deno.dlopen(SYSTEM!.library, SYMBOLS).symbols) ?? null;
}

/** False on other systems, and without the permission for foreign calls. */
export function hasLibc(): boolean {
  return libc() !== null;
}

export interface SpawnOptions {
  env: Record<string, string>;
  /** Standard input, output and error: each one of the judge's descriptors, or a file that exists. */
  streams: (number | string)[];
}

/** Starts `command` as the leader of a new session. Its id is to be given to `reap`. */
export function spawn(command: string[], { env, streams }: SpawnOptions): number {
  const c = libc()!;
  const [actions, attributes] = [new Uint8Array(OPAQUE_BYTES), new Uint8Array(OPAQUE_BYTES)];
  c.posix_spawn_file_actions_init(actions);
  streams.forEach((from, to) => {
    if (typeof from === "number") c.posix_spawn_file_actions_adddup2(actions, from, to);
    // bsd/sys/fcntl.h, and the same on Linux: 2 is O_RDWR.
    else c.posix_spawn_file_actions_addopen(actions, to, encode(`${from}\0`), 2, 0);
  });
  c.posix_spawnattr_init(attributes);
  c.posix_spawnattr_setflags(attributes, SYSTEM!.spawnFlags | RESET_SIGNALS);
  // The judge ignores SIGPIPE, which a child would inherit.
  c.posix_spawnattr_setsigdefault(attributes, new Uint8Array(OPAQUE_BYTES).fill(0xff));
  c.posix_spawnattr_setsigmask(attributes, new Uint8Array(OPAQUE_BYTES));
  const pid = new Int32Array(1);
  const words = stringArray(command);
  const variables = stringArray(Object.entries(env).map(([name, value]) => `${name}=${value}`));
  const path = encode(`${command[0]}\0`);
  const error = c.posix_spawn(pid, path, actions, attributes, words, variables);
  c.posix_spawn_file_actions_destroy(actions);
  c.posix_spawnattr_destroy(attributes);
  if (error !== 0) throw new Error(`cannot start ${command[0]} (os error ${error})`);
  return pid[0];
}

/** A C array of strings. The text follows the pointers in one buffer, so that they live as long. */
function stringArray(strings: string[]): Uint8Array<ArrayBuffer> {
  const text = encode(strings.map((string) => `${string}\0`).join(""));
  const start = 8 * (strings.length + 1);
  const bytes = new Uint8Array(new ArrayBuffer(start + text.length));
  bytes.set(text, start);
  const address = Deno.UnsafePointer.value(Deno.UnsafePointer.of(bytes));
  const pointers = new BigUint64Array(bytes.buffer, 0, strings.length);
  for (let index = 0, at = start; index < strings.length; index++, at = bytes.indexOf(0, at) + 1) {
    pointers[index] = address + BigInt(at);
  }
  return bytes;
}

/** Waits for a child, and returns how it ended and what it used, its waited-for children included. */
export async function reap(pid: number): Promise<Exit> {
  const [status, usage] = [new Int32Array(1), new Uint8Array(USAGE_BYTES)];
  while (await libc()!.wait4Later(pid, status, 0, usage) !== pid) {
    // A signal can cut the wait short; anything else means that the child is lost.
    if (libc()!.kill(pid, 0) !== 0) throw new Error(`cannot wait for process ${pid}`);
  }
  return exitOf(status[0], { usage });
}

/** Like `reap`, for a child that has just been killed. */
export function reapNow(pid: number): Exit {
  const [status, usage] = [new Int32Array(1), new Uint8Array(USAGE_BYTES)];
  libc()!.wait4(pid, status, 0, usage);
  return exitOf(status[0], { usage });
}

/** Reads what `wait4` gives. The status is laid out as in bsd/sys/wait.h, on both systems. */
export function exitOf(
  status: number,
  { usage, system = SYSTEM! }: { usage: Uint8Array; system?: System },
): Exit {
  const view = new DataView(usage.buffer);
  // bsd/sys/_types.h: `tv_usec` has 32 bits, and is followed by padding.
  const msAt = (at: number): number =>
    Number(view.getBigInt64(at, true)) * 1000 + view.getInt32(at + 8, true) / 1000;
  const signal = status & 0x7f;
  return {
    code: signal ? null : (status >> 8) & 0xff,
    signal: signal ? signalName(signal, system) ?? `signal ${signal}` : null,
    cpuMs: msAt(0) + msAt(16),
    memoryKb: Math.ceil(Number(view.getBigInt64(32, true)) * system.peakBytes / 1024),
  };
}

export function signalName(number: number, { signals }: System = SYSTEM!): string | undefined {
  const name = signals.split(" ")[number - 1];
  return name && `SIG${name}`;
}

export function makeFifo(path: string): void {
  if (libc()!.mkfifo(encode(`${path}\0`), 0o600) !== 0) throw new Error(`cannot create ${path}`);
}

/** Removes anything but a folder, in half the time that Deno takes. Returns whether it did. */
export function unlink(path: string): boolean {
  return libc()?.unlink(encode(`${path}\0`)) === 0;
}

/** Whether the kernel is known to let this file run: its file system has a say as well as its mode. */
export function mayExecute(path: string): boolean {
  // bsd/sys/unistd.h, and the same on Linux: 1 is X_OK.
  return libc()?.access(encode(`${path}\0`), 1) === 0;
}

/** The most stack that a program's main thread can have. On macOS that is just under 64 MB. */
export function stackCapKb(): number {
  // bsd/sys/resource.h: `struct rlimit` is the soft limit and the hard one, each of 64 bits.
  const limits = new BigUint64Array(2);
  const hardKb = libc()?.getrlimit(RLIMIT_STACK, limits) === 0
    ? Number(limits[1] / 1024n)
    : Infinity;
  // bsd/arm/vmparam.h and bsd/i386/vmparam.h: MAXSSIZ holds whatever the limit says.
  return Math.min(hardKb, Deno.build.os === "darwin" ? 64 * 1024 : Infinity);
}
