/** A case as the texts of a form: one for each argument, and for a design one more with its calls. */
import { type Contract, fieldsOf, valueNames } from "./contract.ts";
import { describeType, fit, fitCase, Misfit } from "./fit.ts";
import { notationOf, parseNotation } from "./notation.ts";
import type { Returned, Value } from "./value.ts";

/** What is wrong with the field at this position. */
export class FieldMisfit extends Misfit {
  constructor(readonly field: number, message: string) {
    super(message);
  }
}

/** Each field's name, and what belongs in it. */
export function fieldLabels(contract: Contract): { name: string; hint: string }[] {
  const labels = fieldsOf(contract).map(({ name, type }) => ({ name, hint: describeType(type) }));
  if (contract.kind !== "design") return labels;
  const calls = contract.methods.map(({ name, parameters }) =>
    `${name}(${parameters.map(({ name }) => name).join(", ")})`
  );
  return [...labels, { name: "calls", hint: `one a line: ${calls.join(", ")}` }];
}

export function callText([name, ...args]: Value[]): string {
  return `${name}(${args.map(notationOf).join(", ")})`;
}

export function writeTypedFields(values: Value[], contract: Contract): string[] {
  const count = fieldsOf(contract).length;
  return values.map((value, at) =>
    at < count ? notationOf(value) : (value as Value[][]).map(callText).join("\n")
  );
}

/** Throws a `FieldMisfit`. */
export function readTypedFields(texts: string[], contract: Contract): Value[] {
  const given: Returned[] = fieldsOf(contract).map((field, at) =>
    blaming(at, () => {
      const wanted = describeType(field.type);
      const [typed, extra] = parseNotation(texts[at] ?? "") ?? [];
      if (typed && !extra) return fit(typed.value, field);
      const advice = !texts[at]?.trim()
        ? "and is empty"
        : /^(string|line|char)$/.test(field.type.kind)
        ? 'in quotes, as in "a"'
        : /^(int|long|bits|float|bool|node)$/.test(field.type.kind)
        ? "and nothing else"
        : "written as in JSON: check its brackets, commas and quotes";
      throw new Misfit(`${field.name} should be ${wanted}, ${advice}`);
    })
  );
  if (contract.kind === "design") {
    const first = given.length;
    blaming(contract, () => fitCase([...given, []], contract));
    const calls = (texts[first] ?? "").split(/\r?\n/).flatMap((line, at) =>
      line.trim() ? [blaming(first, () => readCall(line, { contract, number: at + 1 }))] : []
    );
    given.push(calls);
  }
  return blaming(contract, () => fitCase(given, contract));
}

/** The field that a message begins with. In a design, any other name is that of a call's argument. */
export function fieldNamedIn(message: string, contract: Contract): number {
  const names = valueNames(contract);
  const at = names.indexOf(message.match(/^\w+/)?.[0] ?? "");
  return at < 0 ? names.length - 1 : at;
}

function readCall(
  line: string,
  { contract, number }: { contract: Contract; number: number },
): Returned {
  const [, name, inside] = line.match(/^\s*(?:\w+\.)?(\w+)\s*\((.*)\)\s*[;,]?\s*$/) ?? [];
  const args = name ? parseNotation(inside) : undefined;
  try {
    if (!args) throw new Misfit("write one call, as name(value, value), with values as in JSON");
    const call = [name, ...args.map(({ value }) => value)];
    fitCase([[call]], { ...contract, parameters: [] });
    return call;
  } catch (error) {
    if (error instanceof Misfit) error.message = `line ${number}: ${error.message}`;
    throw error;
  }
}

/** Blames a field by its position, or else the one of the contract's that the message names. */
function blaming<T>(field: number | Contract, read: () => T): T {
  try {
    return read();
  } catch (error) {
    if (!(error instanceof Misfit)) throw error;
    const { message } = error;
    throw new FieldMisfit(
      typeof field === "number" ? field : fieldNamedIn(message, field),
      message,
    );
  }
}
