import { dirname, join } from "node:path";
import { isFile } from "../../support/files.ts";
import type { Outline } from "./outline.ts";

/** Imports of what the judge supplies, in a file that was a module of a larger crate. */
const SUPPLIED = /^use (crate|super)::(\w+::)*(Solution|(List|Tree)?Node|\*|\{[\w ,]*\});/gm;

/** The source with the glue after it, and its own `main` renamed. Every line keeps its number. */
export function crateRoot(
  text: string,
  { outline: { code, fns, isBalanced }, path }: { outline: Outline; path: string },
): string {
  // The compiler's message would quote the glue as the file's end.
  if (!isBalanced) return text;
  const characters = text.split("");
  if (!/\bmod\s+(?!tests?\b)/.test(code)) {
    for (const { index, 0: { length } } of code.matchAll(SUPPLIED)) {
      characters.fill(" ", index, index + length);
    }
  }
  for (const { name, owner, at } of fns) if (name === "main" && !owner) characters[at + 3] = "_";
  // The copy lies in another folder than its modules.
  for (const { index, 1: name } of code.matchAll(/^(?:pub )?mod (\w+);/gm)) {
    const file = [`${name}.rs`, `${name}/mod.rs`].map((each) => join(dirname(path), each)).find(
      isFile,
    );
    if (file) characters[index] = `#[path = "${file.replace(/["\\]/g, "\\$&")}"] ${text[index]}`;
  }
  return `${characters.join("")}\nuse judge_host::print;\ninclude!("judge_glue.rs");\n`;
}
