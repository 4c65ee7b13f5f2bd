import { harmless } from "../check/visible.ts";
import { type Context, withShortPaths } from "../support/context.ts";
import { remark } from "./output.ts";

/** Shows what went wrong without stopping the command, each message once. */
export function warner(context: Context): (message: string) => void {
  const shown = new Set<string>();
  return (message) => {
    if (!shown.has(message)) remark(`warning: ${harmless(withShortPaths(message, context))}`);
    shown.add(message);
  };
}
