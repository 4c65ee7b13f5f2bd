/** How a call's values stand to a kata's text, in which its cases, answers and other code are written. */
import { type Contract, contractOf } from "./contract.ts";
import { fitResult, Misfit } from "./fit.ts";
import { type PrintedResult, printResult } from "./print_result.ts";
import { readFields } from "./read_fields.ts";
import type { Signature } from "./signature.ts";
import { readCase, readResult, writeCase, writeResult } from "./text_form.ts";
import { type Returned, sortedTo, type Value } from "./value.ts";
import { readPrinted, writeFields } from "./version_1_text.ts";

type Later<T> = T | Promise<T>;

/** What does not fit throws an `InputMismatch`. */
export interface CallForm {
  contract: Contract;
  /** Whether a result must be of its type. Otherwise it is printed as it is, and the text decides. */
  checksTypes: boolean;
  /** Whether it is the customary call of a kata that has a wider one of its own. */
  isCustomary?: boolean;
  readCase(text: string): Later<Value[]>;
  writeCase(values: Value[]): Later<string>;
  readResult(text: string, values: Value[]): Later<Returned>;
  writeResult(result: Returned, values: Value[]): Later<PrintedResult>;
}

/** A kata's `convert.ts`: calls the function of that name. */
export type Convert = (name: string, args: { args: Value[]; result?: Returned }) => Promise<Value>;

/** For a function called `solution`, and for any other. They differ in a kata with a customary call. */
export function formsOf(
  { signature, contract }: { signature?: Signature; contract?: Contract },
  { convert, wideIntegers }: { convert?: Convert; wideIntegers?: boolean },
): { solution: CallForm; customary: CallForm } {
  const solution = signature ? version1Form(signature, wideIntegers) : version2Form(contract!);
  return {
    solution,
    customary: signature && contract ? customaryForm(contract, { solution, convert }) : solution,
  };
}

function version1Form(signature: Signature, wideIntegers?: boolean): CallForm {
  return {
    contract: contractOf(signature),
    checksTypes: false,
    readCase(text) {
      const fields = readFields(text, signature, { wideIntegers });
      return signature.parameters.map(({ name }) => fields.get(name)!);
    },
    writeCase: (values) => writeFields(values, signature),
    readResult: (text) => readPrinted(text, signature.returns),
    writeResult(result) {
      const { shape, text } = printResult(result, signature.returns);
      return { shape, text: `${text}\n` };
    },
  };
}

function version2Form(contract: Contract): CallForm {
  return {
    contract,
    checksTypes: true,
    readCase: (text) => readCase(text, contract),
    writeCase: (values) => writeCase(values, contract),
    readResult: (text, values) => readResult(text, { contract, values }),
    writeResult(result, values) {
      const fitted = fitResult(result, { contract, values });
      const hasLineEnd = (value: Value): boolean =>
        Array.isArray(value)
          ? value.some(hasLineEnd)
          : typeof value === "string" && /[\r\n]/.test(value);
      if (hasLineEnd(fitted)) throw new Misfit("a string in the result holds a line end");
      return { shape: "text", text: writeResult(fitted, { contract, values }) };
    },
  };
}

function customaryForm(
  contract: Contract,
  { solution, convert = (_, { args, result }) => Promise.resolve((result ?? args) as Value) }: {
    solution: CallForm;
    convert?: Convert;
  },
): CallForm {
  return {
    contract,
    checksTypes: true,
    isCustomary: true,
    readCase: async (text) =>
      await convert("toCall", { args: await solution.readCase(text) }) as Value[],
    writeCase: async (args) =>
      await solution.writeCase(await convert("fromCall", { args }) as Value[]),
    readResult: async (text, args) =>
      await convert("toResult", { args, result: await solution.readResult(text, args) }),
    async writeResult(given, args) {
      const result = sortedTo(contract.anyOrder ?? 0, fitResult(given, { contract, values: args }));
      return await solution.writeResult(await convert("fromResult", { args, result }), args);
    },
  };
}
