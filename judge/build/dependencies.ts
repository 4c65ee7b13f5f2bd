import { delimiter, dirname, extname, parse, resolve } from "node:path";
import { entriesOf, isFile, MIB, readText, statOf } from "../support/files.ts";

// These change only with the compiler, and hashing hundreds of them would slow every run.
const SYSTEM_FILE =
  /^\/(usr\/(include|lib|lib64)|Library|Applications|nix\/store|opt\/homebrew\/Cellar)\//;

const C_FAMILY = [".c", ".cpp", ".cc", ".cxx", ".h", ".hpp", ".hh", ".inc"];
const KIN = [C_FAMILY, [".pl", ".pm"]];

/** The user's files in a Makefile rule that a compiler wrote into `folder`. */
export function listedFiles(rule: string, folder: string): string[] {
  const [firstRule] = rule.replaceAll("\\\n", " ").split("\n");
  const words = firstRule.slice(firstRule.indexOf(": ") + 2).match(/(\\[ #]|[^ ])+/g) ?? [];
  return words.map((word) => {
    const spaced = resolve(folder, word.replace(/\\([ #])/g, "$1"));
    // GCC and clang double a dollar sign, and rustc does not.
    return isFile(spaced) ? spaced : spaced.replaceAll("$$", "$");
  }).filter((path) => !SYSTEM_FILE.test(path));
}

/**
 * A compiler lists what it read, and not where it looked in vain. These are the files that it could
 * find now, given the files `read`, the source first, and the `words` of its command.
 */
export function findableFiles(
  read: string[],
  { words, env }: { words: string[]; env: Record<string, string> },
): string[] {
  const texts = read.filter(isSmallFile).map((file) => [file, readText(file)]);
  if (!C_FAMILY.includes(extname(read[0]).toLowerCase())) {
    return texts.slice(0, 1).flatMap(([file, text]) => mentionedFiles(file, text)).sort();
  }
  const folders = new Set([
    ...read.map((file) => dirname(file)),
    ...words.map((word) => word.replace(/^-(I|iquote|isystem|idirafter)/, "")),
    ...[env.CPATH, env.C_INCLUDE_PATH, env.CPLUS_INCLUDE_PATH]
      .flatMap((list) => list?.split(delimiter) ?? []),
    "/usr/local/include",
    "/usr/include",
  ].filter((folder) => folder.startsWith("/")));
  // Any directive counts, since a macro may hold a header's name.
  const names = new Set(
    texts.flatMap(([, text]) =>
      text.replace(/\\\r?\n/g, "").match(/^[ \t]*#.*/gm)?.join("\n")
        .match(/(?<=")[^"\n]{1,255}(?=")|(?<=<)[^<>\n]{1,255}(?=>)/g) ?? []
    ),
  );
  return [...folders].flatMap((folder) => Array.from(names, (name) => resolve(folder, name)))
    .filter(isFile);
}

/**
 * For a compiler that lists nothing: the files of the same language, beside or below `path`, whose
 * names its source mentions, and so on from those. Too many only costs a rebuild.
 */
export function mentionedFiles(path: string, text: string): string[] {
  const extension = extname(path).toLowerCase();
  const kin = KIN.find((family) => family.includes(extension)) ?? [extension];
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

function isSmallFile(path: string): boolean {
  const info = statOf(path);
  return Boolean(info?.isFile && info.size < 4 * MIB);
}
