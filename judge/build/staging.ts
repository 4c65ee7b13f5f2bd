import type { Context } from "../support/context.ts";
import type { Placeholders } from "./placeholders.ts";
import type { MissingTool, Tool } from "./toolchain.ts";

/** How one source is to be built and started. Paths that begin with `./` are in the build folder. */
export interface Staging {
  /** Files to write into the build folder. */
  files: Record<string, string>;
  /** The one among them that stands for the user's source. */
  copy?: string;
  /** Text that the judge has put into lines of that copy, and that a message should not show. */
  insertions?: string[];
  /** Other builds' folders, whose files are copied into this one first. */
  prebuilt?: string[];
  /** Tools that are found already, by the names that the commands give them. */
  tools?: Record<string, Tool>;
  /** What `{source}` becomes when the program is run or compiled. */
  entry: string[];
  /** What `{source}` becomes to make the run command check the syntax and run nothing. */
  syntaxCheck?: string[];
  /** What `{source}` becomes to start a fork server. */
  forkServer?: string[];
  warm?: WarmStaging;
  /** The user's other files that it uses, where those are known. */
  imports?: string[];
  placeholders?: Placeholders;
}

/** The files in this folder of a build are given to its warm host, as the job's `files`. */
export const WARM_FOLDER = "warm";

export interface WarmStaging {
  /** What `{source}` becomes to start a warm host. */
  entry: string[];
  job: object;
  /** Other placeholders that differ for it. */
  placeholders?: Placeholders;
  /** Runs in `WARM_FOLDER`. If it fails, the host will end, and cases get processes of their own. */
  prepare?: string[];
}

/** What a build has to know of a kind of source file, whichever tool it is given to. */
export interface SourceKind {
  /** Compiler options for a program that starts sooner. Where they fail, it is built without. */
  forManyStarts?: string[];
  /** The extensions of the files that it can import, with their dots. By default, its own. */
  kin?: string[];
  placeholders?: Placeholders;
  /**
   * A compiler lists what it read, and not where it looked in vain. These are the files that it
   * could find now, given the files `read`, the source first, and the `words` of its command.
   */
  findable?(read: string[], command: { words: string[]; env: Record<string, string> }): string[];
  /** The URL of a module of `Shortcuts`, which is loaded only when there is something to build. */
  shortcut?: string;
  /** Options that start the `runtime` faster, and the aids that they make it read. */
  quickStart?(
    runtime: string,
    context: Context,
  ): Promise<{ options: string[]; read: string[] } | undefined>;
  /** Whether a compiler failed for want of a program that it calls. */
  missingPart?(stderr: string, name: string): MissingTool | undefined;
}

/** What is known of all the built-in tools, since one language's row or script may run another's. */
export interface KnownTools {
  /** For each by name, the arguments that make it print its version. */
  versions: Record<string, string[]>;
  /** Patterns for the variables that change what they build, and for what they read in /etc. */
  variables: string;
  settings: string;
}
