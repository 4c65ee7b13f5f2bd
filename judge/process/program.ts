import type { Signature } from "../signature/signature.ts";
import type { SharedJob } from "../languages/typescript/host/shared.ts";
import type { Access } from "./sandbox.ts";
import type { Language } from "../languages/built_in.ts";
import type { Placeholders } from "../build/placeholders.ts";

export type Mode = "program" | "function";

/** Something that is built and ready to run. */
export interface Program {
  /** Absent for an executable or a command. */
  language?: Language;
  mode: Mode;
  /** The command line, given the memory limit in MB. */
  command(memoryMb: number): string[];
  /** A process that forks a fresh copy of itself for each case, and so starts up only once. */
  forkServer?: string[];
  /** A process that can run the function on case after case: see `deno/warm_pool.ts`. */
  warm?: { command(memoryMb: number): string[]; job: SharedJob };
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

/** The source does not build: the verdict `CE`. */
export class BuildFailure extends Error {
  /** The likely cause, in the judge's own words. */
  advice: string | undefined;

  constructor(compilerMessage: string, advice?: string) {
    super(compilerMessage);
    this.advice = advice;
  }
}

/** A source file, as a language's adapter sees it. */
export interface Source {
  path: string;
  text: string;
  /** Present in function mode. */
  signature?: Signature;
}

/** What an adapter wants done. Paths that begin with `./` are in the build folder. */
export interface Staging {
  /** Files to write into the build folder. */
  files: Record<string, string>;
  /** The one among them that stands for the user's source. */
  copy?: string;
  /** What `{source}` becomes when the program is run or compiled. */
  entry: string[];
  /** What `{source}` becomes to make the run command check the syntax and run nothing. */
  syntaxCheck?: string[];
  /** What `{source}` becomes to start a fork server. */
  forkServer?: string[];
  /** What `{source}` becomes to start a warm host, and what that is to run. */
  warm?: { entry: string[]; job: SharedJob };
  /** The user's other files that it uses, where the adapter knows them. */
  imports?: string[];
  placeholders?: Placeholders;
}
