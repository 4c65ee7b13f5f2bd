/** A case may be typed in a call's notation. It then becomes the kata's own text. */
import { type CallForm, formsOf } from "../signature/call_form.ts";
import { brokenBound } from "../signature/check_bounds.ts";
import { fieldsOf } from "../signature/contract.ts";
import { notationOf, parseNotation } from "../signature/notation.ts";
import { InputMismatch } from "../signature/read_fields.ts";
import { isNamedNotation, readTypedCase, readTypedResult } from "../signature/typed_case.ts";
import type { Value } from "../signature/value.ts";
import type { KataCode } from "./kata_code.ts";
import { laidOut } from "./laid_out.ts";

export interface TypedCase {
  input: string;
  /** The kata's text for an answer that is typed in the same way. */
  answer(typed: string): Promise<string>;
  /** The reverse. */
  typedAnswer(text: string): Promise<string>;
}

/** `undefined` if `text` is the kata's standard input. Throws an `InputMismatch` if it does not fit. */
export async function typedCase(
  text: string,
  code: KataCode,
  { isNotation = false } = {},
): Promise<TypedCase | undefined> {
  const { customary, solution } = formsOf(code.kata, code.callable);
  const named = [customary, solution].find(({ contract }) => isNamedNotation(text, contract));
  if (named) return await asText(readTypedCase(text, named.contract), { form: named, code });
  if (!isNotation && !await isValueALine(text, { form: customary, code })) return undefined;
  return await asText(readTypedCase(text, customary.contract), { form: customary, code });
}

async function isValueALine(
  text: string,
  { form, code }: { form: CallForm; code: KataCode },
): Promise<boolean> {
  const lines = text.split("\n").filter((line) => line.trim());
  const count = fieldsOf(form.contract).length;
  const isOneLine = lines.length === 1 && text.includes(",") &&
    parseNotation(text)?.length === count;
  const isOneEach = lines.length === count &&
    lines.every((line) => parseNotation(line)?.length === 1);
  if (!isOneLine && !isOneEach) return false;
  const isRefusedAsInput = async (): Promise<boolean> =>
    await code.validate({ input: text, group: "hard" }) !== undefined;
  try {
    readTypedCase(text, form.contract);
  } catch (error) {
    if (!(error instanceof InputMismatch)) throw error;
    // Brackets that are no plain input either were meant as values, and deserve that message.
    return /^\s*\[/m.test(text) && await isRefusedAsInput();
  }
  if (!code.kata.signature) return true;
  // What a version 1 kata takes as its input has always meant that.
  if (code.kata.files.validate) return await isRefusedAsInput();
  return await Promise.try(() => form.readCase(text)).then(() => false, () => true);
}

async function asText(
  values: Value[],
  { form, code }: { form: CallForm; code: KataCode },
): Promise<TypedCase> {
  const { contract } = form;
  const input = await laidOut(await form.writeCase(values), code);
  // The kata's validator would speak of its own encoding, which the user did not type.
  const broken = form.isCustomary && brokenBound(values, { contract, bounds: contract.bounds });
  if (broken && await code.validate({ input, group: "hard" })) throw new InputMismatch(broken);
  return {
    input,
    async answer(typed) {
      try {
        return (await form.writeResult(readTypedResult(typed, { contract, values }), values)).text;
      } catch (error) {
        if (!(error instanceof InputMismatch) || /^\s*["'[]/.test(typed)) throw error;
        // The answer may be in the kata's own text all the same.
        await Promise.try(() => form.readResult(typed, values)).catch(() => Promise.reject(error));
        return typed;
      }
    },
    async typedAnswer(text) {
      const result = await form.readResult(text, values);
      return `${notationOf(contract.kind === "design" ? [null, ...result as Value[]] : result)}\n`;
    },
  };
}
