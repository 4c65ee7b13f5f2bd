import { dirname, extname, join } from "node:path";
import { isCached, shelfOf, trimShelf } from "../../support/cache.ts";
import type { Context } from "../../support/context.ts";
import {
  entriesOf,
  entriesUnder,
  type Entry,
  entryNamed,
  isFile,
  isFileUpTo,
  MIB,
  readText,
  writeAtomically,
} from "../../support/files.ts";
import { sha256 } from "../../support/hash.ts";
import { naturalOrder } from "../../support/text.ts";
import { fenced } from "./markup.ts";
import type { Mapping } from "./yaml.ts";

const MAX_STATEMENT_BYTES = MIB;
const MAX_EXAMPLE_BYTES = 4096;
const MAX_EXAMPLES = 5;
const SAMPLE_MARK = /\{\{(next|remaining)samples?\}\}/g;
const CONSTANT = /\{\{([\w.]+)\}\}|\\constant\{([\w.]+)\}|\\timelimit\b/g;
const MAX_CONSTANT_LENGTH = 200;
const KINDS = [".md", ".html", ".tex", ".pdf"];

/** The statement as Markdown, in English if it has several languages, without its samples. */
export async function readStatement(
  entries: Entry[],
  { yaml, context }: { yaml: Mapping; context: Context },
): Promise<string> {
  const folder = entryNamed(entries, "statement") ?? entryNamed(entries, "problem_statement");
  const files = [...folder ? entriesOf(folder) : [], ...entries]
    .filter(({ name }) => /^(problem|statement)(\.[\w-]+)?\.(md|html|tex|pdf)$/i.test(name));
  const kindOf = ({ name }: Entry): string => extname(name).toLowerCase();
  const rank = (entry: Entry): number =>
    (/^\w+(\.en)?\.\w+$/.test(entry.name) ? 0 : KINDS.length) + KINDS.indexOf(kindOf(entry));
  const [best] = files.sort((a, b) => rank(a) - rank(b) || naturalOrder(a.name, b.name));
  if (!best) return "The package has no statement.";
  const elsewhere = `The statement is in this file:${fenced(best.path)}`;
  if (kindOf(best) === ".pdf" || !isFileUpTo(best.path, MAX_STATEMENT_BYTES)) return elsewhere;
  const text = readText(best.path);
  if (kindOf(best) === ".md") return withFootnotes(withConstants(text, yaml));
  if (kindOf(best) === ".html") return await fromHtml(text, context) || elsewhere;
  const { latexToMarkdown } = await import("./latex/latex_to_markdown.ts");
  return latexToMarkdown(withConstants(text, yaml), (name) => pictureIn(dirname(best.path), name));
}

/** Fills in Markdown's `{{name}}`, LaTeX's `\constant{name}` and BAPCtools' `\timelimit`. */
function withConstants(text: string, yaml: Mapping): string {
  return text.replace(CONSTANT, (written, inBraces?: string, inCommand?: string) => {
    const keys = (inBraces ?? inCommand)?.split(".");
    if (!keys) return yaml.textAt(["limits", "time_limit"]) ?? written;
    const [name, variant = "value"] = keys;
    const value = yaml.textAt(["constants", name, variant]) ??
      (variant === "value" ? yaml.textAt(["constants", name]) : undefined);
    // Repeated, a long one could swell the statement a thousandfold.
    return value !== undefined && value.length <= MAX_CONSTANT_LENGTH ? value : written;
  });
}

/** Each mark becomes a raised number, and its note a paragraph where it is defined. */
function withFootnotes(markdown: string): string {
  const defined = markdown.matchAll(/^\[\^([\w-]+)\]:/gm);
  const numbers = new Map(defined.map(([, name], index) => [name, `\${}^{${index + 1}}$`]));
  return markdown.replace(/^\[\^([\w-]+)\]:/gm, (_, name) => `\n${numbers.get(name)}`)
    .replace(/\[\^([\w-]+)\]/g, (mark, name) => numbers.get(name) ?? mark);
}

/** Cached until it or the converter changes, so that judging does not wait for the parser to load. */
async function fromHtml(html: string, context: Context): Promise<string> {
  const converter = ["html_to_markdown.ts", "markup.ts"]
    .map((name) => readText(join(import.meta.dirname!, name)));
  const make = async (): Promise<string> =>
    (await import("./html_to_markdown.ts")).htmlToMarkdown(html) ?? "";
  return readText(await cachedFile(converter.join("") + html, { make, context }));
}

/** `statement` with the samples in `folder` where it asks for them, and the rest at its end. */
export function withExamples(
  statement: string,
  { folder, interactive }: { folder: string; interactive: boolean },
): string {
  const stems = entriesOf(folder)
    .flatMap(({ path }) => path.match(/^(.*)\.(in|in\.statement|interaction)$/)?.[1] ?? []);
  // A statement in HTML has its samples already.
  const shown = /^## Sample/m.test(statement) ? [] : [...new Set(stems)].sort(naturalOrder);
  const examples = shown.values().flatMap((stem) => exampleAt(stem, { interactive }))
    .take(MAX_EXAMPLES).map((text, index) => `## Sample ${index + 1}\n\n${text}`).toArray();
  const take = (which: string): string[] => examples.splice(0, which === "next" ? 1 : Infinity);
  const placed = statement.replace(SAMPLE_MARK, (_, which) => take(which).join(""));
  return `${placed}\n\n${examples.join("")}`;
}

/** One sample as Markdown, unless it is large. An interactive problem's `.in` and `.ans` are secret. */
function exampleAt(stem: string, { interactive }: { interactive: boolean }): string[] {
  const textOf = (...endings: string[]): string | undefined => {
    const path = endings.map((ending) => stem + ending).find(isFile);
    return path && isFileUpTo(path, MAX_EXAMPLE_BYTES) ? readText(path) : undefined;
  };
  const dialogue = textOf(".interaction");
  if (dialogue !== undefined) return [`You write the lines with \`>\`.${fenced(dialogue)}`];
  const input = textOf(".in.statement", ...interactive ? [] : [".in"]);
  const answer = textOf(".ans.statement", ".out", ...interactive ? [] : [".ans"]);
  if (input === undefined) return [];
  const output = answer === undefined ? "" : `Output:${fenced(answer, "output")}`;
  return [`Input:${fenced(input, "input")}${output}`];
}

/** A section that names the files which the package gives to solvers, if it has any. */
export function attachmentsSection(entries: Entry[]): string {
  const paths = entriesUnder(entries, "attachments")
    .map(({ path, isFolder }) => isFolder ? `${path}/` : path).sort(naturalOrder);
  return paths.length > 0 ? `## Attachments${fenced(paths.join("\n"))}` : "";
}

/** Every reader of a statement takes a Markdown file, so the cache holds one, with one title. */
export function savedStatement(
  body: string,
  { title, context }: { title: string; context: Context },
): Promise<string> {
  const letters = (text: string): string => text.toLowerCase().replace(/[^\p{L}\d]/gu, "");
  const withoutTitle = (headings: string): string =>
    headings.replace(/.+\n+/g, (line) => letters(line) === letters(title) ? "" : line);
  const markdown = `# ${title}\n\n` + body.replace(/^(?:#+ .*\n+){1,3}/, withoutTitle);
  return cachedFile(markdown, { make: () => markdown, context });
}

async function cachedFile(
  key: string,
  { make, context }: { make: () => string | Promise<string>; context: Context },
): Promise<string> {
  const shelf = shelfOf("statements", context);
  const path = join(shelf, `${(await sha256(key)).slice(0, 32)}.md`);
  if (isCached(path)) return path;
  writeAtomically(path, await make());
  trimShelf(shelf);
  return path;
}

/** LaTeX lets a picture's extension be left out. */
function pictureIn(folder: string, name: string): string | undefined {
  if (!/^[^\0]{1,200}$/.test(name)) return undefined;
  return ["", ".png", ".jpg", ".jpeg", ".svg", ".pdf"].map((extension) => name + extension)
    .find((file) => /\.(png|jpe?g|svg|gif|webp|pdf)$/i.test(file) && isFile(join(folder, file)));
}
