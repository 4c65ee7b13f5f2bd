import { basename } from "node:path";
import { fileContent, slice } from "../check/content.ts";
import { runTool } from "../process/child.ts";
import type { Runtime } from "../process/program.ts";
import { isExecutable, which } from "../process/which.ts";
import type { Context } from "../support/context.ts";
import { messageOf, UserError } from "../support/errors.ts";
import { decode } from "../support/text.ts";

/** How sources are built and run. docs/languages.md explains the fields and their placeholders. */
export interface Toolchain extends Runtime {
  name: string;
  /** Runs once, in an empty folder. */
  build?: string[];
  run: string[];
  /** Arguments that make the compiler or interpreter print its version. */
  version?: string[];
  /** Arguments that make a tool print its real path or its installation, where PATH holds a shim. */
  locate?: string[];
  env?: Record<string, string>;
  install?: string;
}

/** A compiler or interpreter is not installed. */
export class MissingTool extends UserError {}

export interface Tool {
  path: string;
  /** Changes when the tool does. */
  identity: string;
}

interface Finding {
  toolchain: Toolchain;
  context: Context;
}

/** Finds a tool, and sees through a version manager's shim. */
async function findTool(name: string, { toolchain, context }: Finding): Promise<Tool> {
  if (name === "{deno}") return { path: Deno.execPath(), identity: Deno.version.deno };
  const path = which(name, context);
  if (!path) throw missingTool(`${name}, which is not on PATH`, toolchain);
  if (!isShim(path)) return { path, identity: identityOf(path) };
  // A shim stays the same while the tool behind it changes, so it has to be asked.
  const question = [path, ...toolchain.locate ?? toolchain.version ?? ["--version"]];
  const { ok, stdout, stderr } = await runTool(question, { context, cwd: context.cwd })
    .catch((error) => {
      context.signal.throwIfAborted();
      throw notStarting(name, { said: messageOf(error), toolchain });
    });
  if (!toolchain.locate) return { path, identity: identityOf(path) + stdout + stderr };
  if (!ok) throw notStarting(name, { said: stderr + stdout, toolchain });
  const real = [stdout.trim(), `${stdout.trim()}/bin/${basename(path)}`].find(isExecutable) ?? path;
  return { path: real, identity: identityOf(path) + identityOf(real) };
}

/** The programs that a toolchain's commands begin with, by the name it gives them, unless `found`. */
export async function findTools(
  { found, ...toolchain }: Toolchain & { found?: Record<string, Tool> },
  context: Context,
): Promise<Map<string, Tool>> {
  const tools = new Map<string, Tool>();
  for (const [name] of toolchain.build ? [toolchain.build, toolchain.run] : [toolchain.run]) {
    const isBuilt = name.includes("{") && name !== "{deno}";
    if (isBuilt || tools.has(name)) continue;
    tools.set(name, found?.[name] ?? await findTool(name, { toolchain, context }));
  }
  return tools;
}

/** Throws if a tool cannot answer `question`, since it is only a stub, as on a new Mac. */
export async function requireWorking(
  name: string,
  { question, toolchain, context }: Finding & { question: string[] },
): Promise<void> {
  const { ok, stdout, stderr } = await runTool(question, { context, cwd: context.cwd });
  if (!ok) throw notStarting(name, { said: stderr + stdout, toolchain });
}

function notStarting(
  name: string,
  { said, toolchain }: { said: string; toolchain: Toolchain },
): MissingTool {
  const [firstLine] = said.trim().split("\n");
  return missingTool(`${name}, which does not start${firstLine && ` (${firstLine})`}`, toolchain);
}

export function missingTool(
  what: string,
  { name, install }: Pick<Toolchain, "name" | "install">,
): MissingTool {
  return new MissingTool(`${name} needs ${what}. Install it${install ? `: ${install}` : "."}`);
}

function isShim(path: string): boolean {
  if (Deno.build.os === "darwin" && path.startsWith("/usr/bin/")) return true;
  if (/^(rustup|mise|asdf|ccache|snap)$/.test(basename(Deno.realPathSync(path)))) return true;
  return path.includes("/.cargo/bin/") || decode(slice(fileContent(path), 0, 2)) === "#!";
}

export function identityOf(path: string): string {
  const { size, mtime } = Deno.statSync(path);
  return `${Deno.realPathSync(path)} ${size} ${mtime?.getTime()}`;
}
