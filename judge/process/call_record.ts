/**
 * What a function's host writes to the result file: a line as it begins to load the attempt, one as
 * it begins the call, one for the result's shape, and then the result. So a run that was cut short
 * still says how far it got.
 */
import { type Content, contentFrom, slice } from "../check/content.ts";
import type { Shape } from "../signature/print_result.ts";
import { decode } from "../support/text.ts";

export interface CallRecord {
  /** The last thing that the host wrote, if it got as far as the attempt. */
  reached?: "loading" | "calling" | Shape;
  result: Content;
}

export function readCallRecord(record: Content): CallRecord {
  const head = decode(slice(record, 0, 32)).match(/^(\w+\n){1,3}/)?.[0] ?? "";
  const reached = head.split("\n").at(-2) as CallRecord["reached"];
  return { reached, result: contentFrom(record, head.length) };
}
