/** The seam between the runner and the system. `lane.ts` chooses the launcher. */
import type { Context } from "../support/context.ts";
import type { Exit } from "./exit.ts";
import type { Slot } from "./slot.ts";

/** Starts one program over and over, in one slot. */
export interface Launcher {
  /** `numbers` follow the command's own arguments. */
  start(numbers?: number[]): Promise<Started>;
  close(): Promise<void>;
}

export interface LaunchOptions {
  command: string[];
  forkServer?: string[];
  cwd: string;
  env: Record<string, string>;
  slot: Slot;
  context: Context;
}

export interface Started {
  /** Settles once the program, and all that it started, has ended. */
  exit: Promise<Exit>;
  sample: Sampler;
  kill(): void;
}

/** What a program uses now. A `thorough` look takes in its threads and children, and costs more. */
export type Sampler = (thorough: boolean) => Sample;

/** A figure that this system cannot measure is `null`. */
export interface Sample {
  cpuMs: number | null;
  memoryKb: number | null;
  /** Whether it is waiting for something other than a turn on a processor. */
  idle: boolean;
  /** Its processes and threads, where they were counted. */
  tasks?: number;
}

/** Shell text that gives a program room for deep recursion, or as much as the system allows. */
export const SET_LIMITS =
  `ulimit -c 0; ulimit -S -s "\${JUDGE_STACK_KB:-262144}" 2>/dev/null || ulimit -S -s "$(ulimit -H -s)" 2>/dev/null`;

/** The command line that sets those limits, and runs `script` with `words` as its arguments. */
export function inShell(script: string, words: string[]): string[] {
  return ["/bin/sh", "-c", `${SET_LIMITS}\n${script}`, "sh", ...words];
}

/** Shell text that becomes the program, with its streams in the slot. */
export const BECOME_PROGRAM = `cd "$JUDGE_CWD" && exec "$@" ` +
  `<"$JUDGE_SLOT/stdin" >>"$JUDGE_SLOT/stdout" 2>>"$JUDGE_SLOT/stderr"`;
