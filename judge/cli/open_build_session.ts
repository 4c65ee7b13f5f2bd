import { BuildSession, type SessionOptions } from "../build/build_session.ts";
import { remark } from "../report/output.ts";
import { clearStatusLine } from "../report/prompt.ts";
import type { Context } from "../support/context.ts";

/** A session that says on standard error when it makes an aid, unless the command prints JSON. */
export function openBuildSession(
  { flags, context }: { flags: { json?: boolean }; context: Context },
  { onSaid, ...options }: Omit<SessionOptions, "say"> & { onSaid?(): void } = {},
): BuildSession {
  const say = (line: string): void => {
    if (flags.json) return;
    clearStatusLine();
    remark(line);
    onSaid?.();
  };
  return new BuildSession(context, { ...options, say });
}

/** For a command with `count` katas or attempts before it. An aid pays off by the third build. */
export function forBatchOf(count: number): Omit<SessionOptions, "say"> {
  return { patience: count >= 3 ? 0 : 2, keepsWarm: true };
}

/** For a command that waits for edits. */
export const FOR_EDITS: Omit<SessionOptions, "say"> = { keepsWarm: true, getsReady: true };
