import { basename } from "node:path";
import { mentionedFiles } from "../../build/dependencies.ts";
import type { Staging } from "../../build/staging.ts";
import { itemsOf } from "../common/brace_blocks.ts";
import type { Source, StageOptions } from "../language.ts";
import { compiledHost, hostArguments, javacOf, startedBy } from "./host.ts";
import { WRAPPER } from "./scan.ts";
import { suppliedTypes } from "./supplied_types.ts";
import { codeOf, TYPE, withoutUnicodeEscapes } from "./syntax.ts";

const UTILITIES = ["concurrent", "concurrent.atomic", "function", "regex", "stream"];
const PACKAGES = ["java.io", "java.math", "java.util"]
  .concat(UTILITIES.map((name) => `java.util.${name}`));
const IMPORTS = PACKAGES.map((name) => `import ${name}.*; `).join("");
const OPENING = `class ${WRAPPER} { `;
/** The judge's own types are in no package, and among them is a `Pair` like JavaFX's. */
const NEEDLESS = /^package\s|^import\s+javafx\.util\.(Pair|\*)$/;

/** The copy has the user's lines where they were, so that every message gives the right one. */
export async function stageCall(
  { path, text, callee }: Source,
  { language, context }: StageOptions,
): Promise<Staging> {
  const code = codeOf(text);
  let needsWrapper = callee!.definitions.some(({ owner }) => !owner);
  let publicClass = needsWrapper ? WRAPPER : undefined;
  let [edited, end] = [IMPORTS, 0];
  const replace = (at: number, { length, by }: { length: number; by: string }): void => {
    edited += text.slice(end, at) + by;
    end = at + length;
  };
  const blank = (at: number, words: string): void =>
    replace(at, { length: words.length, by: words.replace(/[^\n]/g, " ") });
  for (const { head, at } of itemsOf(code)) {
    if (NEEDLESS.test(head)) blank(at, code.slice(at, code.indexOf(";", at) + 1));
    if (/^(import|package)\s/.test(head)) continue;
    if (needsWrapper) replace(at, { length: 0, by: OPENING });
    needsWrapper = false;
    const [name, modifier] = [head.match(new RegExp(TYPE, "u"))?.[1], head.search(/\bpublic\b/)];
    if (!name || modifier < 0) continue;
    // A file may have only one public class.
    publicClass ??= name;
    if (name !== publicClass) blank(at + modifier, "public");
  }
  const closing = callee!.definitions.some(({ owner }) => !owner) ? "\n}" : "";
  const copy = `./${publicClass ?? WRAPPER}.java`;

  const imports = mentionedFiles(path, { text: withoutUnicodeEscapes(text) });
  const own = [...callee!.classes, ...imports.map((file) => basename(file, ".java"))];
  const files = {
    [copy]: edited + text.slice(end) + closing,
    ...suppliedTypes(code, { contract: callee!.contract, own }),
  };
  return {
    files,
    copy,
    insertions: [IMPORTS, OPENING],
    prebuilt: [await compiledHost({ javac: javacOf(language), language, context })],
    entry: Object.keys(files),
    imports,
    ...startedBy(hostArguments(callee!)),
  };
}
