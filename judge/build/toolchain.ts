import { basename, delimiter, resolve } from "node:path";
import { fileContent, slice } from "../check/content.ts";
import type { Context } from "../support/context.ts";
import { messageOf, UserError } from "../support/errors.ts";
import { statOf } from "../support/files.ts";
import { decode } from "../support/text.ts";
import { runTool } from "../process/child.ts";
import { C_INSTALL, type Language, LANGUAGES } from "../languages/built_in.ts";

/** A compiler or interpreter is not installed. */
export class MissingTool extends UserError {}

export interface Tool {
  path: string;
  /** Changes when the tool does. */
  identity: string;
}

/** Where `name` is on PATH. A name with a slash is a path from where the user stands. */
export function which(name: string, { env, cwd }: Context): string | undefined {
  const folders = name.includes("/") ? [cwd] : (env.PATH ?? "").split(delimiter).filter(Boolean);
  return folders.map((folder) => resolve(cwd, folder, name)).find(isExecutable);
}

export function isExecutable(path: string): boolean {
  const info = statOf(path);
  return Boolean(info?.isFile && (info.mode ?? 0) & 0o111);
}

/** Finds one of a language's tools, and sees through a version manager's shim. */
export async function findTool(
  name: string,
  { language, context }: { language: Language; context: Context },
): Promise<Tool> {
  if (name === "{deno}") return { path: Deno.execPath(), identity: Deno.version.deno };
  const path = which(name, context);
  if (!path) throw missing(`${name}, which is not on PATH`, language);
  if (!isShim(path)) return { path, identity: identityOf(path) };
  // A shim stays the same while the tool behind it changes, so it has to be asked.
  const question = language.locate ?? language.version ?? ["--version"];
  const answer = await runTool([path, ...question], { context, cwd: context.cwd }).catch(
    (error) => {
      context.signal.throwIfAborted();
      throw notStarting(name, { said: messageOf(error), language });
    },
  );
  const { ok, stdout, stderr } = answer;
  if (!language.locate) return { path, identity: identityOf(path) + stdout + stderr };
  if (!ok) throw notStarting(name, { said: stderr + stdout, language });
  const real = [stdout.trim(), `${stdout.trim()}/bin/${basename(path)}`].find(isExecutable) ?? path;
  return { path: real, identity: identityOf(path) + identityOf(real) };
}

/**
 * Throws if a tool is only a stub that fails, as on a new Mac. Only the built-in languages' tools
 * are asked, since another may work and still know no way to give its version.
 */
export async function requireWorking(
  name: string,
  { path, language, context }: { path: string; language: Language; context: Context },
): Promise<void> {
  const row = LANGUAGES.find(({ build, run }) => build?.[0] === name || run[0] === name);
  if (!row) return;
  const question = [path, ...row.version ?? ["--version"]];
  const { ok, stdout, stderr } = await runTool(question, { context, cwd: context.cwd });
  if (!ok) throw notStarting(name, { said: stderr + stdout, language });
}

/** Throws if a compiler failed for want of a program that it calls. */
export function requireWholeToolchain(stderr: string, language: Language): void {
  const linker = stderr.match(/^error: linker `(.+)` not found\n.*\n *= note: /m)?.[1];
  if (linker) {
    throw missing(`the linker ${linker}, which is not on PATH`, {
      ...language,
      install: C_INSTALL,
    });
  }
  const part = stderr.match(/^[\w+.-]+: fatal error: cannot (?:execute|find) .(cc1\w*|as|ld)\b/m)
    ?.[1];
  if (part) throw missing(`${part}, which its compiler cannot find`, language);
}

function notStarting(
  name: string,
  { said, language }: { said: string; language: Language },
): MissingTool {
  const [firstLine] = said.trim().split("\n");
  return missing(`${name}, which does not start${firstLine && ` (${firstLine})`}`, language);
}

function missing(what: string, { name, install }: Language): MissingTool {
  return new MissingTool(
    `${name} needs ${what}. ${install ? `Install it: ${install}` : "Install it."}`,
  );
}

function isShim(path: string): boolean {
  if (Deno.build.os === "darwin" && path.startsWith("/usr/bin/")) return true;
  if (/^(rustup|mise|asdf|ccache|snap)$/.test(basename(Deno.realPathSync(path)))) return true;
  return path.includes("/.cargo/bin/") || decode(slice(fileContent(path), 0, 2)) === "#!";
}

function identityOf(path: string): string {
  const { size, mtime } = Deno.statSync(path);
  return `${Deno.realPathSync(path)} ${size} ${mtime?.getTime()}`;
}
