/** Between values and a version 1 signature's text, in the directions that judging alone does not need. */
import { Misfit } from "./fit.ts";
import { printResult } from "./print_result.ts";
import { layersOf, type Signature, type Type } from "./signature.ts";
import { valueOfWord } from "./text_form.ts";
import type { Returned, Value } from "./value.ts";

/** The input that gives a function these arguments. */
export function writeFields(args: Value[], { fields, parameters }: Signature): string {
  const values = new Map(parameters.map(({ name }, at) => [name, args[at]]));
  for (const { name, type } of parameters) {
    let value = values.get(name);
    for (const layer of layersOf(type)) {
      if (!("length" in layer)) break;
      const items = (value ?? []) as Value[];
      if (layer.length.kind === "field") {
        values.getOrInsert(layer.length.name, items.length - layer.length.offset);
      }
      value = items[0];
    }
  }
  return fields.map(({ name, type }, at) => {
    if (!values.has(name)) {
      throw new Misfit(`the kata's input also holds ${name}, so type it as standard input`);
    }
    // As most inputs are laid out: numbers side by side, and anything else on lines of its own.
    const isNumber = (each?: Type): boolean => /^(int|long|float)$/.test(each?.kind ?? "");
    return printResult(values.get(name)!, type).text +
      (isNumber(type) && isNumber(fields[at + 1]?.type) ? " " : "\n");
  }).join("");
}

/** The result that prints as `text`, as far as the text tells. */
export function readPrinted(text: string, type: Type): Returned {
  const trimmed = text.trim();
  if (/^(string|line|char)$/.test(type.kind)) return trimmed;
  if (!("length" in type)) return valueOfWord(trimmed);
  const item: Type = type.kind === "list" ? type.of : { kind: "int" };
  if (item.kind === "char") return [...trimmed];
  const hasRows = item.kind === "line" || "length" in item;
  const parts = trimmed === "" ? [] : hasRows ? text.trimEnd().split("\n") : trimmed.split(/\s+/);
  return parts.map((part) => readPrinted(part, item));
}
