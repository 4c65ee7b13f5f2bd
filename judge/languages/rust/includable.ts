import { dirname, join } from "node:path";
import { isFile } from "../../support/files.ts";
import type { Outline } from "./outline.ts";

/** What only the first lines of a crate may have, and imports of what the judge supplies. */
const OUT_OF_PLACE =
  /^#!\s*\[[^[\]]*\]|^use (crate|super)::(\w+::)*(Solution|(List|Tree)?Node|\*|\{[\w\s,]*\});/gm;

/** The source as `include!` accepts it beside the glue's `main`. Every line keeps its number. */
export function includable(
  text: string,
  { outline: { code, fns }, path }: { outline: Outline; path: string },
): string {
  const characters = text.split("");
  const hasModules = /\bmod\s+(?!tests?\b)/.test(code);
  for (const { index, 0: found } of code.matchAll(OUT_OF_PLACE)) {
    if (hasModules && found.startsWith("use")) continue;
    for (let at = index; at < index + found.length; at++) {
      if (code[at] !== "\n") characters[at] = " ";
    }
  }
  const opening = text.slice(
    0,
    code.replace(OUT_OF_PLACE, (found) => " ".repeat(found.length)).search(/\S/),
  );
  for (const { index } of opening.matchAll(/(?<=\/[/*])!/g)) characters[index] = " ";
  for (const { name, owner, at } of fns) if (name === "main" && !owner) characters[at + 3] = "_";
  // The copy lies in another folder than its modules.
  for (const { index, 1: name } of code.matchAll(/^(?:pub )?mod (\w+);/gm)) {
    const file = [`${name}.rs`, `${name}/mod.rs`].map((each) => join(dirname(path), each)).find(
      isFile,
    );
    if (file) characters[index] = `#[path = "${file.replace(/["\\]/g, "\\$&")}"] ${text[index]}`;
  }
  return characters.join("");
}
