/** What `import` copies from, a folder or a zip archive, as a list of files. */
import { join } from "node:path";
import { UserError } from "../../support/errors.ts";
import { isWithin, MAX_FILE_BYTES, MIB, statOf } from "../../support/files.ts";
import { withCommas } from "../../support/text.ts";

const MAX_FILES = 50_000;
const MAX_TOTAL_BYTES = 1024 * MIB;

export interface SourceFile {
  /** Relative, and free of `..`. */
  name: string;
  size: number;
  isExecutable: boolean;
  copyTo(path: string): Promise<void>;
}

/** Hidden files and macOS's litter are no part of a package, but for DOMjudge's time limit. */
export function isLitter(part: string): boolean {
  return part === "__MACOSX" || (part.startsWith(".") && part !== ".timelimit");
}

export function refusal(source: string, problem: string): UserError {
  return new UserError(`${source}: ${problem} Nothing was imported.`);
}

/** Refuses more than a problem could need, before anything is written. */
export function requireModest(files: SourceFile[], source: string): void {
  const inMib = (bytes: number): string => `${withCommas(Math.ceil(bytes / MIB))} MiB`;
  const huge = files.find(({ size }) => size > MAX_FILE_BYTES);
  const total = files.reduce((sum, { size }) => sum + size, 0);
  const refuse = (problem: string): never => {
    throw refusal(source, `${problem}. If you trust it, judge it in place, as a folder.`);
  };
  const tooLarge = (size: number, limit: number): string =>
    `is too large: ${inMib(size)}, and the limit is ${inMib(limit)}`;
  if (files.length > MAX_FILES) refuse(`it has over ${withCommas(MAX_FILES)} files`);
  if (huge) refuse(`${huge.name} ${tooLarge(huge.size, MAX_FILE_BYTES)}`);
  if (total > MAX_TOTAL_BYTES) refuse(`it ${tooLarge(total, MAX_TOTAL_BYTES)}`);
}

/** A link to a file of the same folder is copied as that file, as the package format allows. */
export function folderFiles(folder: string, { except }: { except: string }): SourceFile[] {
  const root = Deno.realPathSync(folder);
  const files: SourceFile[] = [];
  const walk = (prefix: string): void => {
    for (const entry of Deno.readDirSync(join(folder, prefix))) {
      const name = prefix + entry.name;
      const path = join(folder, name);
      if (isLitter(entry.name) || path === except || files.length > MAX_FILES) continue;
      if (entry.isDirectory) {
        walk(`${name}/`);
        continue;
      }
      const info = statOf(path);
      if (!info?.isFile || !isWithin(Deno.realPathSync(path), root)) {
        const what = entry.isSymlink ? "a link that leads to no file of the package" : "not a file";
        throw refusal(folder, `${name} is ${what}. Replace it with a copy, or remove it.`);
      }
      const isExecutable = Boolean((info.mode ?? 0) & 0o100);
      files.push({ name, size: info.size, isExecutable, copyTo: (to) => Deno.copyFile(path, to) });
    }
  };
  walk("");
  return files;
}
