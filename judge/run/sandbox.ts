import type { Context } from "../support/context.ts";

/** Why the sandbox cannot work on this machine, or `undefined` if it can. */
export function sandboxProblem(_context: Context): Promise<string | undefined> {
  return Promise.resolve(undefined);
}
