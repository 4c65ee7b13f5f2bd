/** What the starters have in common that are a bare function. */
import { layersOf, type Signature, type Type } from "../../signature/signature.ts";
import type { Code } from "./dialect.ts";

export function typesIn({ parameters, returns }: Signature): Type[] {
  return [...parameters.map(({ type }) => type), returns].flatMap(layersOf);
}

export function nothingOf({ kind }: Type, { no, none }: { no: string; none: string }): string {
  if (kind === "list") return "[]";
  if (kind === "linked" || kind === "tree") return none;
  return kind === "bool" ? no : ["string", "line", "char"].includes(kind) ? '""' : "0";
}

/** `head(a, b)tail`, with a line for each parameter if it would be too long. */
export function header([head, tail]: [string, string], parameters: string[]): Code {
  const oneLine = `${head}(${parameters.join(", ")})${tail}`;
  return oneLine.length <= 100
    ? [oneLine]
    : [`${head}(`, parameters.map((each) => `${each},`), `)${tail}`];
}
