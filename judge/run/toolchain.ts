import { basename, delimiter, resolve } from "node:path";
import { fileContent, slice } from "../check/content.ts";
import type { Context } from "../support/context.ts";
import { UserError } from "../support/errors.ts";
import { statOf } from "../support/files.ts";
import { decode } from "../support/text.ts";
import { runTool } from "./child.ts";
import type { Language } from "./languages.ts";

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
  const missing = (problem: string): MissingTool => {
    const fix = language.install ? `Install it: ${language.install}` : "Install it.";
    return new MissingTool(`${language.name} needs ${name}, which ${problem}. ${fix}`);
  };
  if (!path) throw missing("is not on PATH");
  if (!isShim(path)) return { path, identity: identityOf(path) };
  // A shim stays the same while the tool behind it changes, so it has to be asked.
  const question = language.locate ?? language.version ?? ["--version"];
  const { ok, stdout, stderr } = await runTool([path, ...question], { context, cwd: context.cwd });
  if (!language.locate) return { path, identity: identityOf(path) + stdout + stderr };
  if (!ok) throw missing(`does not start (${stderr.trim().split("\n")[0]})`);
  const real = [stdout.trim(), `${stdout.trim()}/bin/${basename(path)}`].find(isExecutable) ?? path;
  return { path: real, identity: identityOf(path) + identityOf(real) };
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
