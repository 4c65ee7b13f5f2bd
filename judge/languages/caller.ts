/** Stands between a case's text and a function's host, which deals in values: see docs/hosts.md. */
import { type Content, contentOf, slice } from "../check/content.ts";
import type { Caller, Outcome } from "../process/program.ts";
import { decodeResult, encodeArguments, resultLinks } from "../signature/host_messages.ts";
import { BrokenShape } from "../signature/node_shapes.ts";
import { printResult } from "../signature/print_result.ts";
import { readFields } from "../signature/read_fields.ts";
import type { Signature } from "../signature/signature.ts";
import { decode, encode } from "../support/text.ts";
import type { Callee } from "./language.ts";

const NOTHING = contentOf(new Uint8Array());

export function calleeFor({ returns }: Signature): Callee {
  return { links: resultLinks(returns) };
}

/** `wideIntegers` says that the language can hold integers past 2^53. */
export function callerFor(
  signature: Signature,
  { wideIntegers }: { wideIntegers?: boolean } = {},
): Caller {
  return (input) => {
    const values = readFields(decode(input), signature, { wideIntegers });
    return {
      stdin: encodeArguments(signature.parameters, values),
      outcomeOf: (record) => outcomeOf(record, signature),
    };
  };
}

function outcomeOf(record: Content, { returns }: Signature): Outcome {
  if (record.size <= 2) {
    return { reached: ([undefined, "loading", "calling"] as const)[record.size], output: NOTHING };
  }
  try {
    const { shape, text } = printResult(decodeResult(slice(record, 2), returns), returns);
    return { reached: shape, output: contentOf(encode(`${text}\n`)) };
  } catch (error) {
    // A host that is stopped as it writes leaves half a result.
    const fault = error instanceof BrokenShape ? error.message : "its result cannot be read";
    return { reached: "calling", output: NOTHING, fault };
  }
}
