/** Stands between a case's text and a function's host, which deals in values: see docs/hosts.md. */
import { join } from "node:path";
import { type Content, contentOf, slice } from "../check/content.ts";
import type { Caller, Outcome } from "../process/program.ts";
import type { CallForm } from "../signature/call_form.ts";
import type * as Bounds from "../signature/check_bounds.ts";
import { decodeResult, encodeSteps } from "../signature/host_messages.ts";
import { BrokenShape } from "../signature/node_shapes.ts";
import { InputMismatch } from "../signature/read_fields.ts";
import type { Returned, Value } from "../signature/value.ts";
import { isCached, trimShelf } from "../support/cache.ts";
import { ignoringErrors } from "../support/errors.ts";
import { writeAtomically } from "../support/files.ts";
import { sha256 } from "../support/hash.ts";
import { decode, encode } from "../support/text.ts";

const NOTHING = contentOf(new Uint8Array());

/** Reading a smaller case costs less than looking it up. */
const KEPT_FROM_BYTES = 32_768;
/** Changes with the bytes that hosts read, so that none is given an older judge's. */
const WIRE_VERSION = 1;

/** Where large cases' host input is kept, and all that it depends on beside the case. */
export interface Keeping {
  shelf: string;
  key: unknown;
}

export function callerFor(form: CallForm, keeping?: Keeping): Caller {
  // Where the result is printed without the case, a kept case need never be read.
  const canKeep = keeping && form.contract.kind !== "design";
  return async (input, { isFixture } = {}) => {
    let read: Promise<Value[]> | undefined;
    const values = (): Promise<Value[]> => read ??= Promise.try(() => form.readCase(decode(input)));
    const prepare = async (): Promise<Uint8Array> => {
      const steps = encodeSteps(await values(), form.contract);
      const bytes = new Uint8Array(1 + steps.length);
      bytes[0] = Number(
        Boolean(isFixture && form.isCustomary) && await isPastBounds(await values(), form),
      );
      bytes.set(steps, 1);
      return bytes;
    };
    const prepared = canKeep && isFixture && input.length >= KEPT_FROM_BYTES
      ? await kept(input, { ...keeping, prepare })
      : await prepare();
    return {
      form,
      values,
      isPastBounds: prepared[0] === 1,
      stdin: prepared.subarray(1),
      outcomeOf: async (record) => await outcomeOf(record, { form, values: await read ?? [] }),
    };
  };
}

async function kept(
  input: Uint8Array,
  { shelf, key, prepare }: Keeping & { prepare(): Promise<Uint8Array> },
): Promise<Uint8Array> {
  const path = join(shelf, await sha256(JSON.stringify([WIRE_VERSION, key, await sha256(input)])));
  if (isCached(path)) return Deno.readFileSync(path);
  const prepared = await prepare();
  // It only saves time, so a cache that cannot be written costs no verdict.
  ignoringErrors(() => {
    writeAtomically(path, prepared);
    trimShelf(shelf);
  });
  return prepared;
}

async function isPastBounds(values: Value[], { contract }: CallForm): Promise<boolean> {
  const { brokenBound }: typeof Bounds = await import(
    import.meta.resolve("../signature/check_bounds.ts")
  );
  return brokenBound(values, { contract, bounds: contract.bounds }) !== undefined;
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
