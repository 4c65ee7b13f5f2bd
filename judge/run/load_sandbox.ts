import type { Context } from "../support/context.ts";
import { UserError } from "../support/errors.ts";

type Sandbox = typeof import("./sandbox.ts");

/** By environment, which decides the answer and is shared by the variants of a context. */
const working = new WeakMap<Context["env"], Sandbox>();

/** The sandbox, loaded only for runs that want it. It refuses where it cannot work. */
export async function loadSandbox(context: Context): Promise<Sandbox> {
  if (!working.has(context.env)) working.set(context.env, await load(context));
  return working.get(context.env)!;
}

async function load(context: Context): Promise<Sandbox> {
  const sandbox: Sandbox = await import(import.meta.resolve("./sandbox.ts"));
  const problem = await sandbox.sandboxProblem(context);
  if (problem === undefined) return sandbox;
  throw new UserError(
    `The sandbox cannot work, so nothing was run: ${problem}. See docs/sandbox.md.`,
  );
}
