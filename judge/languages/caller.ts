/** Stands between a case's text and a function's host, which deals in values: see docs/hosts.md. */
import { type Content, contentOf, slice } from "../check/content.ts";
import type { Caller, Outcome } from "../process/program.ts";
import type { CallForm } from "../signature/call_form.ts";
import { decodeResult, encodeSteps } from "../signature/host_messages.ts";
import { BrokenShape } from "../signature/node_shapes.ts";
import { InputMismatch } from "../signature/read_fields.ts";
import type { Returned, Value } from "../signature/value.ts";
import { decode, encode } from "../support/text.ts";

const NOTHING = contentOf(new Uint8Array());

export function callerFor(form: CallForm): Caller {
  return async (input) => {
    const values = await form.readCase(decode(input));
    return {
      form,
      values,
      stdin: encodeSteps(values, form.contract),
      outcomeOf: (record) => outcomeOf(record, { form, values }),
    };
  };
}

async function outcomeOf(
  record: Content,
  { form, values }: { form: CallForm; values: Value[] },
): Promise<Outcome> {
  if (record.size <= 2) {
    return { reached: ([undefined, "loading", "calling"] as const)[record.size], output: NOTHING };
  }
  const failed = (verdict: "WA" | "RE", reason: string): Outcome => (
    { reached: "calling", output: NOTHING, fault: { verdict, reason } }
  );
  let returned: Returned;
  try {
    returned = decodeResult(slice(record, 2), form.contract);
  } catch (error) {
    if (error instanceof BrokenShape) return failed(form.checksTypes ? "WA" : "RE", error.message);
    // A host that is stopped as it writes leaves half a result.
    return failed("RE", "its result cannot be read");
  }
  try {
    const { shape, text } = await form.writeResult(returned, values);
    return { reached: shape, returned, output: contentOf(encode(text)) };
  } catch (error) {
    if (error instanceof InputMismatch) return { ...failed("WA", error.message), returned };
    throw error;
  }
}
