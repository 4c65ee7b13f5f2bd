import { delimiter, resolve } from "node:path";
import type { Context } from "../support/context.ts";
import { statOf } from "../support/files.ts";

/** Where `name` is on PATH. A name with a slash is a path from where the user stands. */
export function which(name: string, { env, cwd }: Context): string | undefined {
  const folders = name.includes("/") ? [cwd] : (env.PATH ?? "").split(delimiter).filter(Boolean);
  return folders.map((folder) => resolve(cwd, folder, name)).find(isExecutable);
}

export function isExecutable(path: string): boolean {
  const info = statOf(path);
  return Boolean(info?.isFile && (info.mode ?? 0) & 0o111);
}
