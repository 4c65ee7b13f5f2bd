/** Runs a program once in the user's terminal, with no limits, for a person to step through. */
import { type Context, onAbort } from "../support/context.ts";
import { endProcess } from "./child.ts";
import { SET_LIMITS } from "./launcher.ts";
import type { Program } from "./program.ts";
import type { Slot } from "./slot.ts";
import { OUTPUT_LIMIT_BYTES } from "./watchdog.ts";

/** What a runtime that wants a memory limit is told. */
export const AMPLE_MB = 16_384;
/** The case takes standard input, and the user's keyboard, less Ctrl-Z, moves to descriptor 3. */
const BECOME_PROGRAM = `${SET_LIMITS}; trap "" TSTP; exec "$@" 3<&0 <"$JUDGE_SLOT/stdin"`;

export interface AttendedOptions {
  /** The command line, in place of the program's own. */
  words: string[];
  /** Holds the input, and afterwards the output. */
  slot: Slot;
  context: Context;
  env: Record<string, string>;
  /** Gets a program's output as it comes. What a function prints goes straight to the terminal. */
  onOutput(bytes: Uint8Array): void;
}

export async function attendedRun(
  program: Program,
  { words, slot, context, env, onOutput }: AttendedOptions,
): Promise<Deno.CommandStatus> {
  context.signal.throwIfAborted();
  // Unlike a judged program, it stays in the terminal's process group, or it could not read keys.
  const child = new Deno.Command("/bin/sh", {
    args: ["-c", BECOME_PROGRAM, "sh", ...words],
    cwd: program.cwd ?? slot.work,
    clearEnv: true,
    env: {
      ...context.env,
      ...program.env?.(AMPLE_MB),
      ...env,
      JUDGE_SLOT: slot.folder,
      JUDGE_RESULT: slot.path("result"),
    },
    stdout: program.caller ? "inherit" : "piped",
  }).spawn();
  using _listening = onAbort(context.signal, () => endProcess(child.pid));
  if (!program.caller) await relay(child, { slot, onOutput });
  return await child.status;
}

async function relay(
  child: Deno.ChildProcess,
  { slot, onOutput }: Pick<AttendedOptions, "slot" | "onOutput">,
): Promise<void> {
  using kept = Deno.createSync(slot.path("stdout"));
  const reader = child.stdout.getReader();
  // Something that the program left running may hold the pipe for ever.
  const giveUp = child.status.then(() => setTimeout(() => reader.cancel(), 2000));
  for (let size = 0;;) {
    const { value } = await reader.read();
    if (!value) break;
    onOutput(value);
    if (size <= OUTPUT_LIMIT_BYTES) kept.writeSync(value);
    size += value.length;
  }
  clearTimeout(await giveUp);
}
