/** Between a kata's own text and what the page's form holds. */
import { harmless } from "../check/visible.ts";
import { typedIn } from "../engine/case_data.ts";
import type { KataCode } from "../engine/kata_code.ts";
import { laidOut } from "../engine/laid_out.ts";
import type { Kata } from "../kata/kata.ts";
import { withLine } from "../languages/hook_protocol.ts";
import { type CallForm, formsOf } from "../signature/call_form.ts";
import { brokenBound } from "../signature/check_bounds.ts";
import { valueNames } from "../signature/contract.ts";
import { InputMismatch } from "../signature/read_fields.ts";
import {
  fieldLabels,
  FieldMisfit,
  fieldNamedIn,
  readTypedFields,
  writeTypedFields,
} from "../signature/typed_fields.ts";
import { UserError } from "../support/errors.ts";
import { decode, encode, normalise, singleSpaced } from "../support/text.ts";
import type { FormName, LabelledInput, ReadInput, TypedInput } from "./protocol.ts";

/** What was typed or pasted as a candidate would get it, unless the statement does not allow it. */
export async function validInput(typed: string, code: KataCode): Promise<string> {
  const input = await ownText(typed, code).catch(refuseMismatch);
  const refusal = await code.validate({ input, group: "hard" });
  if (!refusal) return input;
  throw new UserError(`The statement does not allow this input: ${harmless(withLine(refusal))}.`);
}

/** Throws `error`, reworded for the user if it says that an input does not fit. */
export function refuseMismatch(error: unknown): never {
  if (!(error instanceof InputMismatch)) throw error;
  throw new UserError(`This does not fit the kata's call: ${harmless(error.message)}.`);
}

/** A text, the kata's own or in call notation, as fields. It stays a text if they would change it. */
export async function asFields(
  text: string,
  { code, form: preferred = "customary" }: { code: KataCode; form?: FormName },
): Promise<LabelledInput> {
  const hasFields = hasSignature(code.kata);
  const asText: LabelledInput = { form: "text", texts: [text], labels: [], hasFields };
  if (!hasFields || preferred === "text") return asText;
  const forms = formsOf(code.kata, code.callable);
  for (const form of new Set([preferred, "customary", "solution"] as const)) {
    const { contract, readCase, writeCase } = forms[form];
    try {
      const input = await ownText(text, code);
      const texts = writeTypedFields(await readCase(input), contract);
      const again = await writeCase(readTypedFields(texts, contract));
      if (singleSpaced(again) === singleSpaced(input)) {
        return { form, texts, labels: fieldLabels(contract), hasFields };
      }
    } catch (error) {
      if (!(error instanceof InputMismatch || error instanceof UserError)) throw error;
    }
  }
  return asText;
}

/** The text that fields stand for, or what is wrong with one. The kata's validator comes later. */
export async function fromFields({ form, texts }: TypedInput, code: KataCode): Promise<ReadInput> {
  if (form === "text" || !hasSignature(code.kata)) return { input: texts.join("\n") };
  try {
    return { input: await written(texts, { form: formsOf(code.kata, code.callable)[form], code }) };
  } catch (error) {
    if (!(error instanceof InputMismatch)) throw error;
    const field = error instanceof FieldMisfit ? error.field : texts.length - 1;
    return { refusal: { field, message: harmless(error.message) } };
  }
}

async function written(
  texts: string[],
  { form, code }: { form: CallForm; code: KataCode },
): Promise<string> {
  const { contract, isCustomary } = form;
  const values = readTypedFields(texts, contract);
  const broken = brokenBound(values, {
    contract,
    bounds: isCustomary ? contract.bounds : contract.hardBounds,
  });
  const refusal = broken && new FieldMisfit(fieldNamedIn(broken, contract), broken);
  if (refusal && !isCustomary) throw refusal;
  const input = await Promise.try(async () => await laidOut(await form.writeCase(values), code))
    .catch((error) => Promise.reject(refusal || error));
  // Past the customary bounds lies the bonus tier, as far as the kata allows.
  if (refusal && await code.validate({ input, group: "hard" })) throw refusal;
  if (isCustomary) return input;
  // The text has its own rules: in it, a list that is too long runs into the next field.
  const meant = writeTypedFields(values, contract);
  const names = valueNames(contract);
  const read = await Promise.try(() => form.readCase(input)).catch((error) => {
    if (!(error instanceof InputMismatch)) throw error;
    return Math.max(0, names.indexOf(error.message.match(/^at "(\w+)"/)?.[1] ?? ""));
  });
  const field = typeof read === "number"
    ? read
    : writeTypedFields(read, contract).findIndex((text, at) => text !== meant[at]);
  if (field < 0) return input;
  throw new FieldMisfit(
    field,
    `${names[field]} does not fit the kata's input: check its length, and its spaces and line ends`,
  );
}

async function ownText(typed: string, code: KataCode): Promise<string> {
  // Only line ends are trimmed where a signature is the format: a last string may be blank.
  const whole = decode(normalise(encode(typed)));
  const text = code.kata.contract && !code.kata.signature
    ? whole.replace(/\n?$/, "\n")
    : `${whole.trimEnd()}\n`;
  return (await typedIn(encode(text), code))?.input ?? text;
}

function hasSignature({ signature, contract }: Kata): boolean {
  return Boolean(signature ?? contract);
}
