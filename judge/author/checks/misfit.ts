/** Values that a signature's types cannot hold would fail right solutions in the typed languages. */
import { InputMismatch, readFields } from "../../signature/read_fields.ts";
import { layersOf, type Signature, type Type } from "../../signature/signature.ts";

const INT_LIMIT = 2 ** 31;

function holdsInts(type: Type): boolean {
  return ["int", "linked", "tree"].includes(layersOf(type).at(-1)!.kind);
}

function isTooWide(value: unknown): boolean {
  return typeof value === "number" && (value < -INT_LIMIT || value >= INT_LIMIT);
}

/** Why an input does not fit the signature, and the fix. */
export function inputMisfit(input: string, signature: Signature): string | undefined {
  try {
    const values = readFields(input, signature);
    for (const { name } of signature.fields.filter(({ type }) => holdsInts(type))) {
      const wide = ([values.get(name)] as unknown[]).flat(Infinity).find(isTooWide);
      if (wide) return `"${name}" holds ${wide}, too large for an int. Make it long in kata.json.`;
    }
  } catch (error) {
    if (!(error instanceof InputMismatch)) throw error;
    return `${error.message}. Correct the input, or kata.json.`;
  }
}

/** Why an answer does not fit the signature's result, and the fix. */
export function answerMisfit(answer: string, { returns }: Signature): string | undefined {
  const isLong = layersOf(returns).at(-1)!.kind === "long";
  for (const [word] of answer.matchAll(/-?\d{10,}/g)) {
    if (holdsInts(returns) && isTooWide(Number(word))) {
      return `${word} is too large for an int. Make "returns" long in kata.json.`;
    }
    if (isLong && Math.abs(Number(word)) > 2 ** 53) {
      return `${word} is beyond a long's 2^53. Make "returns" a string, or narrow the limits.`;
    }
  }
}
