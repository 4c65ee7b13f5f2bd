/** A version 1 signature does not say where its lines end, though the kata's validator may care. */
import { readFields } from "../signature/read_fields.ts";
import type { Signature } from "../signature/signature.ts";
import { ignoringErrors } from "../support/errors.ts";
import { readText } from "../support/files.ts";
import type { KataCode } from "./kata_code.ts";

const LARGEST_SAMPLE = 2 ** 16;

/** An input that was written from values: as it is, or if that is refused, in the first sample's lines. */
export async function laidOut(input: string, code: KataCode): Promise<string> {
  const { signature, cases: [first] } = code.kata;
  if (!signature || (first?.source.kind !== "listed" && first?.source.kind !== "files")) {
    return input;
  }
  const { kind, input: written } = first.source;
  const likeSample = ignoringErrors(() => {
    const sample = kind === "listed" ? written : readText(written, LARGEST_SAMPLE);
    const endsLine = endsOfFields(sample, signature).map((end) =>
      /^[ \t]*(\r?\n|$)/.test(sample.slice(end))
    );
    return endsOfFields(input, signature).map((end, at, ends) => {
      const text = input.slice(ends[at - 1] ?? 0, end).trim();
      return text && text + (endsLine[at] ? "\n" : " ");
    }).join("");
  }) ?? input;
  return likeSample !== input && await code.validate({ input, group: "hard" }) ? likeSample : input;
}

function endsOfFields(text: string, signature: Signature): number[] {
  const ends = new Map<string, number>();
  readFields(text, signature, {
    wideIntegers: true,
    onRead: ({ field, end }) => ends.set(field, end),
  });
  return [...ends.values()];
}
