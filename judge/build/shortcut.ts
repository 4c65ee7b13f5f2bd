import type { ToolResult } from "../process/child.ts";
import type { Context } from "../support/context.ts";
import type { Aid } from "./aid.ts";
import type { Placeholders } from "./placeholders.ts";
import type { Tool, Toolchain } from "./toolchain.ts";

/** A toolchain's build command, about to be run on one source. */
export interface BuildStep {
  toolchain: Toolchain & { build: string[] };
  values: Placeholders;
  /** The program that the command begins with, and the variables that change what it builds. */
  tool: Tool;
  variables: Record<string, string>;
  /** The user's file, and what the compiler is given first, which may be the judge's copy. */
  path: string;
  source: { path: string; text: string };
  /** The user's other files that the sandbox would show to the compiler. */
  imports: string[];
  context: Context;
  /** The command, with other values for some placeholders. */
  command(values?: Placeholders): string[];
  /** Runs a command as the build's is run. In the sandbox, it may also `read` these paths. */
  run(command: string[], options: { cwd: string; read?: string[] }): Promise<ToolResult>;
}

/** Faster ways to the very files and messages that the build command gives, given an aid's folder. */
export interface Shortcut {
  aid: Aid;
  /** For a command that builds again and again. */
  warm?(aid: string): WarmJob | undefined;
  /** Builds in `folder`. */
  compile?(aid: string, folder: string): Promise<ToolResult>;
}

/** A server that stays, and the arguments that make it do this build: see `WarmCompiler`. */
export interface WarmJob {
  server: string[];
  /** The tools whose installations it reads. */
  tools: string[];
  args: string[];
}

/** What the module at a `SourceKind`'s `shortcut` exports. */
export interface Shortcuts {
  shortcutFor(step: BuildStep): Shortcut | undefined | Promise<Shortcut | undefined>;
}
