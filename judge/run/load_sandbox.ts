import type { Context } from "../support/context.ts";
import { UserError } from "../support/errors.ts";

type Sandbox = typeof import("./sandbox.ts");

const checked = new WeakMap<Context, Promise<Sandbox>>();

/** The sandbox, loaded only for runs that want it. It refuses where it cannot work. */
export function loadSandbox(context: Context): Promise<Sandbox> {
  if (!checked.has(context)) checked.set(context, load(context));
  return checked.get(context)!;
}

async function load(context: Context): Promise<Sandbox> {
  const sandbox: Sandbox = await import(import.meta.resolve("./sandbox.ts"));
  const problem = await sandbox.sandboxProblem(context);
  if (problem === undefined) return sandbox;
  throw new UserError(
    `The sandbox cannot work, so nothing was run: ${problem}. See docs/sandbox.md.`,
  );
}
