import type { Content } from "../check/content.ts";
import type { CallForm } from "../signature/call_form.ts";
import type { Shape } from "../signature/print_result.ts";
import type { Returned, Value } from "../signature/value.ts";

export type Mode = "program" | "function";

/** Something that is built and ready to run. */
export interface Program {
  /** The command line, given the memory limit in MB. */
  command(memoryMb: number): string[];
  env?(memoryMb: number): Record<string, string>;
  runtime: Runtime;
  /** Present if it is a function in its host. */
  caller?: Caller;
  /** A process that forks a fresh copy of itself for each case, and so starts up only once. */
  forkServer?: string[];
  /** A process that can run it on case after case, and its first request: see `WarmPool`. */
  warm?: { command(memoryMb: number): string[]; job: unknown };
  /** Present if it was built for the sandbox: what it needs there. */
  access?: Access;
  /** Where it starts, if not in a scratch folder. */
  cwd?: string;
  /** Changes when the source, what it imports, the flags or the compiler do. */
  fingerprint: string;
  /** The source and the user's other files that it was built from. */
  sources: string[];
  /** Makes a message speak of the user's file, and not of the judge's copy. */
  relabel(message: string): string;
}

/** What a confined command may reach, beyond the system's programs and libraries. */
export interface Access {
  read?: string[];
  write?: string[];
  /** Compilers and interpreters, whose installations it may read. */
  tools?: string[];
  /** A pattern for the names in /etc that they read. */
  settings?: string;
}

/** How a language's programs behave. The patterns are regular expressions for standard error. */
export interface Runtime {
  timeFactor: number;
  /** The memory that it takes by itself, which a tight limit is raised by. */
  runtimeMb?: number;
  /** The runtime, not the judge, has refused memory. */
  outOfMemory?: string;
  /** A crash that ends with an ordinary exit code. A group, if it has one, is the exception's name. */
  crash?: string;
}

/** Turns a case's text into what a function's host reads, and what that writes back into text. */
export type Caller = (input: Uint8Array, options?: { isFixture?: boolean }) => Promise<Call>;

export interface Call {
  form: CallForm;
  values(): Promise<Value[]>;
  /** Whether it is a fixture that the customary bounds do not allow. */
  isPastBounds: boolean;
  stdin: Uint8Array;
  outcomeOf(record: Content): Promise<Outcome>;
}

export interface Outcome {
  /** What is compared: a program's standard output, or a function's result. */
  output: Content;
  /** How far a function's call got, and the shape of its result. */
  reached?: "loading" | "calling" | Shape;
  returned?: Returned;
  /** Why a function's result cannot be printed. */
  fault?: { verdict: "WA" | "RE"; reason: string };
}
