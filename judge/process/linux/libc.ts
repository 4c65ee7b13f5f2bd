/** The calls to the C library that are Linux's own, or that only its launcher makes. */
import { ignoringErrors } from "../../support/errors.ts";
import { decode, encode } from "../../support/text.ts";
import { SYSTEMS } from "../libc.ts";
import { endOrphans } from "./end_orphans.ts";

const PR_SET_CHILD_SUBREAPER = 36;
const O_CLOEXEC = 0o2000000;
const SYMBOLS = {
  prctl: { parameters: ["i32", "usize", "usize", "usize", "usize"], result: "i32" },
  pipe2: { parameters: ["buffer", "i32"], result: "i32" },
  read: { parameters: ["i32", "buffer", "usize"], result: "isize", nonblocking: true },
  write: { parameters: ["i32", "buffer", "usize"], result: "isize" },
  close: { parameters: ["i32"], result: "i32" },
} as const;

let libc: Deno.DynamicLibrary<typeof SYMBOLS>["symbols"] | undefined;

/** Makes the judge the parent of its descendants' orphans. Returns whether the system allows it. */
export function adoptOrphans(): boolean {
  if (libc) return true;
  const symbols = ignoringErrors(() => Deno.dlopen(SYSTEMS.linux!.library, SYMBOLS).symbols);
  if (symbols?.prctl(PR_SET_CHILD_SUBREAPER, 1n, 0n, 0n, 0n) !== 0) return false;
  libc = symbols;
  addEventListener("unload", endOrphans);
  return true;
}

export function openPipe(): [reading: number, writing: number] {
  const ends = new Int32Array(2);
  if (libc!.pipe2(ends, O_CLOEXEC) !== 0) throw new Error("cannot open a pipe");
  return [ends[0], ends[1]];
}

export function closeDescriptor(descriptor: number): void {
  libc!.close(descriptor);
}

/** For a short line. A reader that has gone shows in its missing reply. */
export function writeLine(descriptor: number, line: string): void {
  const bytes = encode(`${line}\n`);
  libc!.write(descriptor, bytes, BigInt(bytes.length));
}

/** The one line that is on its way, or `undefined` if the pipe is closed first. */
export async function readLine(descriptor: number): Promise<string | undefined> {
  const buffer = new Uint8Array(256);
  let line = "";
  while (!line.endsWith("\n")) {
    const count = Number(await libc!.read(descriptor, buffer, BigInt(buffer.length)));
    if (count === 0) return undefined;
    // Below zero, a signal has cut the read short.
    if (count > 0) line += decode(buffer.subarray(0, count));
  }
  return line.trim();
}
