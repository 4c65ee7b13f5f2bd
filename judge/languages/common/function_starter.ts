/** What the starters have in common that are a bare function. */
import type { Code } from "./dialect.ts";

/** `head(a, b)tail`, with a line for each parameter if it would be too long. */
export function header([head, tail]: [string, string], parameters: string[]): Code {
  const oneLine = `${head}(${parameters.join(", ")})${tail}`;
  return oneLine.length <= 100
    ? [oneLine]
    : [`${head}(`, parameters.map((each) => `${each},`), `)${tail}`];
}
