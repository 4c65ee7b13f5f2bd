/** Thrown by a hook to refuse an input or an answer. Any other error is a fault of the kata. */
export class Rejection extends Error {
  override readonly name = "Rejection";
  /** The 1-based line at fault, where there is one. */
  readonly line: number | undefined;

  constructor(reason: string, line?: number) {
    super(reason);
    this.line = line;
  }
}

/**
 * Throws a `Rejection` with `reason` unless `condition` holds.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { ensure, Rejection } from "@judge";
 * assert.throws(() => ensure(1 > 2, "the list must rise"), Rejection);
 * ```
 */
export function ensure(condition: unknown, reason: string): asserts condition {
  if (!condition) throw new Rejection(reason);
}
