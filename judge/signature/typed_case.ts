/** Cases and answers that a person typed in a call's notation. */
import { type Contract, fieldsOf } from "./contract.ts";
import { fitCase, fitResult, Misfit } from "./fit.ts";
import { parseNotation } from "./notation.ts";
import { isSameName } from "./spelling.ts";
import type { Returned, Value } from "./value.ts";

/** Whether a text begins by naming one of the contract's fields or its class, as no plain input does. */
export function isNamedNotation(text: string, contract: Contract): boolean {
  const [, field, className] = text.match(/^\s*(?:input\s*:\s*)?(?:(\w+)\s*=|\[\s*["'](\w+))/i) ??
    [];
  if (contract.kind === "design") return className === contract.className;
  return field !== undefined && fieldsOf(contract).some(({ name }) => isSameName(name, field));
}

/** Reads named arguments, a value a line, or a design's two lists. Throws a `Misfit`. */
export function readTypedCase(text: string, contract: Contract): Value[] {
  const typed = parseNotation(text);
  if (!typed && /^\s*output\s*:/im.test(text)) {
    throw new Misfit('its "Output:" and what follows belong in the .out file beside it');
  }
  if (!typed) {
    throw new Misfit("a value is not written as in JSON: check its quotes, commas and brackets");
  }
  const values = typed.map(({ value }) => value);
  if (contract.kind === "design") return fitCase(designIn(values, contract), contract);
  if (typed.every(({ name }) => name === undefined)) return fitCase(values, contract);
  const fields = fieldsOf(contract);
  const stray = typed.find(({ name = "" }) =>
    !fields.some((field) => isSameName(field.name, name))
  );
  if (stray || typed.length > fields.length) {
    throw new Misfit(
      `the values should be ${fields.map(({ name }) => name).join(", ")}, each named once`,
    );
  }
  return fitCase(
    fields.map((field) => {
      const found = typed.find(({ name }) => isSameName(field.name, name!));
      if (found) return found.value;
      throw new Misfit(`${field.name} is missing`);
    }),
    contract,
  );
}

function designIn([names, args, ...rest]: Returned[], { className }: Contract): Returned[] {
  const fits = Array.isArray(names) && Array.isArray(args) && names.length === args.length &&
    names[0] === className && args.every(Array.isArray) && rest.length === 0;
  if (!fits) {
    throw new Misfit(
      `it should be a list of names that begins with "${className}", and a list of as many lists of arguments`,
    );
  }
  const [first, ...later] = args as Returned[][];
  return [...first, later.map((each, at) => [names[at + 1], ...each])];
}

/** The answer to such a case. A design's begins with a `null` for its constructor. */
export function readTypedResult(
  text: string,
  call: { contract: Contract; values: Value[] },
): Value {
  const [typed, extra] = parseNotation(text) ?? [];
  if (!typed || extra) throw new Misfit("it should be one value, written as in JSON");
  const { value } = typed;
  return fitResult(
    call.contract.kind === "design" && Array.isArray(value) ? value.slice(1) : value,
    call,
  );
}
