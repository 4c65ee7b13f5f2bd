import { dirname, extname, join } from "node:path";
import { isCached, shelfOf, trimShelf } from "../../support/cache.ts";
import type { Context } from "../../support/context.ts";
import {
  entriesOf,
  type Entry,
  isFile,
  MIB,
  readText,
  statOf,
  writeAtomically,
} from "../../support/files.ts";
import { sha256 } from "../../support/hash.ts";
import { naturalOrder } from "../../support/text.ts";
import { entryNamed } from "../entry_named.ts";
import { latexToMarkdown } from "./latex/convert.ts";
import { fenced, htmlToMarkdown } from "./markup.ts";

const MAX_STATEMENT_BYTES = MIB;
const MAX_EXAMPLE_BYTES = 4096;
const CONVERTERS: Record<string, (text: string, folder: string) => string> = {
  ".md": (markdown) => markdown.replace(/\{\{(next|remaining)samples?\}\}/g, ""),
  ".html": htmlToMarkdown,
  ".tex": (latex, folder) => latexToMarkdown(latex, (name) => pictureIn(folder, name)),
};

/** The statement as Markdown, in English if it has several languages, without its samples. */
export function readStatement(entries: Entry[]): string {
  const folder = entryNamed(entries, "statement") ?? entryNamed(entries, "problem_statement");
  const files = [...folder ? entriesOf(folder) : [], ...entries]
    .filter(({ name }) => /^(problem|statement)(\.[\w-]+)?\.(md|html|tex|pdf)$/i.test(name));
  const kinds = [...Object.keys(CONVERTERS), ".pdf"];
  const kindOf = ({ name }: Entry): string => extname(name).toLowerCase();
  const rank = (entry: Entry): number =>
    (/^\w+(\.en)?\.\w+$/.test(entry.name) ? 0 : kinds.length) + kinds.indexOf(kindOf(entry));
  const [best] = files.sort((a, b) => rank(a) - rank(b) || naturalOrder(a.name, b.name));
  if (!best) return "The package has no statement.";
  const convert = CONVERTERS[kindOf(best)];
  if (convert && isWithinSize(best.path, MAX_STATEMENT_BYTES)) {
    return convert(readText(best.path), dirname(best.path));
  }
  return `The statement is in this file:${fenced(best.path)}`;
}

/** The samples as Markdown. An interactive problem's inputs are secret, so it shows dialogues. */
export function readExamples(folder: string, { interactive }: { interactive: boolean }): string {
  const isSmall = (path: string): boolean => isWithinSize(path, MAX_EXAMPLE_BYTES);
  const ending = interactive ? /\.interaction$/ : /\.in$/;
  return entriesOf(folder).map(({ path }) => path).filter((path) => ending.test(path))
    .filter(isSmall).sort(naturalOrder).slice(0, 5).map((path, index) => {
      const heading = `## Sample ${index + 1}\n\n`;
      if (interactive) return `${heading}You write the lines with \`>\`.${fenced(readText(path))}`;
      const answer = [".out", ".ans"].map((each) => path.replace(ending, each)).find(isSmall);
      return `${heading}Input:${fenced(readText(path), "input")}` +
        (answer ? `Output:${fenced(readText(answer), "output")}` : "");
    }).join("");
}

/** Every reader of a statement takes a Markdown file, so the cache holds one. */
export async function savedStatement(markdown: string, context: Context): Promise<string> {
  const shelf = shelfOf("statements", context);
  const path = join(shelf, `${(await sha256(markdown)).slice(0, 32)}.md`);
  if (isCached(path)) return path;
  writeAtomically(path, markdown);
  trimShelf(shelf);
  return path;
}

/** LaTeX lets a picture's extension be left out. */
function pictureIn(folder: string, name: string): string | undefined {
  if (!/^[^\0]{1,200}$/.test(name)) return undefined;
  return ["", ".png", ".jpg", ".jpeg", ".svg"].map((extension) => name + extension)
    .find((file) => /\.(png|jpe?g|svg|gif|webp)$/i.test(file) && isFile(join(folder, file)));
}

function isWithinSize(path: string, maxBytes: number): boolean {
  const info = statOf(path);
  return Boolean(info?.isFile && info.size <= maxBytes);
}
