import type { Context } from "../support/context.ts";
import { UserError } from "../support/errors.ts";

type Sandbox = typeof import("./sandbox.ts");

/** By environment, which decides the answer and is shared by the variants of a context. */
const working = new WeakMap<Context["env"], Sandbox>();

/** The sandbox, loaded only for runs that want it. It refuses where it cannot work. */
export async function loadSandbox(context: Context): Promise<Sandbox> {
  const problem = await whyNoSandbox(context);
  if (problem === undefined) return working.get(context.env)!;
  throw new UserError(
    `The sandbox cannot work, so nothing was run: ${problem}. See docs/sandbox.md.`,
  );
}

/** Once the sandbox has worked, it is not tried again. */
export async function whyNoSandbox(context: Context): Promise<string | undefined> {
  if (working.has(context.env)) return undefined;
  const sandbox: Sandbox = await import(import.meta.resolve("./sandbox.ts"));
  const problem = await sandbox.sandboxProblem(context);
  if (problem === undefined) working.set(context.env, sandbox);
  return problem;
}
