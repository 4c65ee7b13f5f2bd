import type { ToolResult } from "../process/child.ts";
import type { Context } from "../support/context.ts";
import type { Aid } from "./aid.ts";
import type { Placeholders } from "./placeholders.ts";
import type { Tool } from "./toolchain.ts";

/** A toolchain's build command, about to be run on one source. */
export interface BuildStep {
  /** The command as the toolchain has it, and what its placeholders stand for. */
  template: string[];
  values: Placeholders;
  /** The program that the command begins with, and the variables that change what it builds. */
  tool: Tool;
  variables: Record<string, string>;
  /** The file that the compiler is given first, which may be the judge's copy. */
  source: { path: string; text: string };
  context: Context;
  /** The command, with other values for some placeholders. */
  command(values?: Placeholders): string[];
  /** Runs a command as the build's is run: in the sandbox, it may also `read` these paths. */
  run(command: string[], options: RunOptions): Promise<ToolResult>;
}

export interface RunOptions {
  cwd: string;
  read?: string[];
  context?: Context;
}

/** A faster way to the very files and messages that the build command gives. */
export interface Shortcut {
  aid?: Aid;
  /** `aid` is the aid's folder, if it is there. With no result, the plain command is run. */
  compile(folder: string, aid: string | undefined): Promise<ToolResult | undefined>;
}

/** What the module at a `SourceKind`'s `shortcut` exports. */
export interface Shortcuts {
  shortcutFor(step: BuildStep): Shortcut | undefined;
}
