import { dirname, extname, parse, resolve } from "node:path";
import { entriesOf, isFile, MIB, readText, statOf } from "../support/files.ts";

// These change only with the compiler, and hashing hundreds of them would slow every run.
const SYSTEM_FILE =
  /^\/(usr\/(include|lib|lib64)|Library|Applications|nix\/store|opt\/homebrew\/Cellar)\//;

/** The user's files in a Makefile rule that a compiler wrote into `folder`. */
export function listedFiles(rule: string, folder: string): string[] {
  return filesInRule(rule, folder).filter((path) => !SYSTEM_FILE.test(path));
}

export function filesInRule(rule: string, folder: string): string[] {
  const [firstRule] = rule.replaceAll("\\\n", " ").split("\n");
  const words = firstRule.slice(firstRule.indexOf(": ") + 2).match(/(\\[ #]|[^ ])+/g) ?? [];
  return words.map((word) => {
    const spaced = resolve(folder, word.replace(/\\([ #])/g, "$1"));
    // Some compilers double a dollar sign, and some do not.
    return isFile(spaced) ? spaced : spaced.replaceAll("$$", "$");
  });
}

/**
 * For a compiler that lists nothing: the files with an extension in `kin`, beside or below `path`, whose
 * names its source mentions, and so on from those. Too many only costs a rebuild.
 */
export function mentionedFiles(
  path: string,
  { text, kin = [extname(path).toLowerCase()] }: { text: string; kin?: string[] },
): string[] {
  const found = new Set([path]);
  const follow = (source: string, folders: string[]): void => {
    const words = new Set(source.match(/[\p{L}\p{N}_]+(-[\p{L}\p{N}_]+)*/gu))
      .add("__init__").add("mod");
    const visit = (folder: string, depth: number): void => {
      for (const entry of entriesOf(folder)) {
        const { name, ext } = parse(entry.name);
        if (!words.has(name) || found.has(entry.path)) continue;
        if (entry.isFolder && depth < 6) visit(entry.path, depth + 1);
        if (!kin.includes(ext.toLowerCase()) || !isSmallFile(entry.path)) continue;
        found.add(entry.path);
        follow(readText(entry.path), [dirname(path), folder]);
      }
    };
    for (const folder of new Set(folders)) {
      try {
        visit(folder, 0);
      } catch (error) {
        // What cannot be read cannot be imported either.
        if (!(error instanceof Deno.errors.PermissionDenied)) throw error;
      }
    }
  };
  follow(text, [dirname(path)]);
  return [...found].slice(1);
}

export function isSmallFile(path: string): boolean {
  const info = statOf(path);
  return Boolean(info?.isFile && info.size < 4 * MIB);
}
