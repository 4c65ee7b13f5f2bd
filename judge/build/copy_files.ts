import { join } from "node:path";
import { entriesOf } from "../support/files.ts";

/** Copies what is in one folder, and below it, into another. */
export function copyFiles(from: string, to: string): void {
  Deno.mkdirSync(to, { recursive: true });
  for (const { name, path, isFolder } of entriesOf(from)) {
    // A confined compiler could leave a link to a file that it may not read.
    if (Deno.lstatSync(path).isSymlink) throw new Error(`${path} is a symbolic link`);
    (isFolder ? copyFiles : Deno.copyFileSync)(path, join(to, name));
  }
}
