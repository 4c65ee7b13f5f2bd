import { join, relative } from "node:path";
import type { Kata } from "../../kata/kata.ts";
import { STATEMENT_FOLDERS, statementOf } from "../../kata/statement_of.ts";
import { filesBelow, isFile, isWithin, readBytes } from "../../support/files.ts";

const PICTURE = /\.(svg|png|jpe?g|gif|webp|pdf)$/i;
/** The target of a Markdown link or picture, of a link's definition, or of an HTML attribute. */
const TARGET = /(?:\]\(|^\[[^\]\n]+\]:)\s*(?:<([^>\n]+)>|([^\s)]+))|\bsrc=["']([^"']+)/gm;

/** The statement as the judge shows it, with the pictures and attachments that it names. */
export function statementFiles(kata: Kata): Record<string, string | Uint8Array> {
  const root = Deno.realPathSync(kata.folder);
  const isOwn = (path: string): boolean => isFile(path) && isWithin(Deno.realPathSync(path), root);
  const files: Record<string, Uint8Array> = {};
  let statement = statementOf(kata);
  for (const [, ...forms] of statement.matchAll(TARGET)) {
    const name = join(decoded(forms.find(Boolean)!.replace(/[?#].*/, "")));
    const path = STATEMENT_FOLDERS.map((each) => join(kata.folder, each, name)).find(isOwn);
    if (path && PICTURE.test(name) && !/^(\.\.)?\//.test(name)) files[name] = readBytes(path);
  }
  // A package's statement gives the paths of its attachments, or of itself if it is a PDF.
  const named = kata.submissions ? statement.split("\n") : [];
  for (const line of named.filter((line) => line.startsWith(`${kata.folder}/`))) {
    for (const path of (isFile(line) ? [line] : filesBelow(line)).filter(isOwn)) {
      const name = relative(kata.folder, path);
      if (/^attachments\/|(^|\/)(problem|statement)\.[^/]+$/i.test(name)) {
        files[name] = readBytes(path);
      }
    }
    statement = statement.replace(line, () => relative(kata.folder, line));
  }
  return { "README.md": statement, ...files };
}

function decoded(target: string): string {
  try {
    return decodeURIComponent(target);
  } catch {
    return target;
  }
}
