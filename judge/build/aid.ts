/**
 * An aid, such as a precompiled header, makes builds or runs faster and changes no result. Tools
 * record such a file's own path in it, so it is made in place, under a lock, and counts once its
 * receipt is there.
 */
import { join } from "node:path";
import { runTool } from "../process/child.ts";
import { isCached, shelfOf, trimShelf } from "../support/cache.ts";
import type { Context } from "../support/context.ts";
import { ignoringErrors } from "../support/errors.ts";
import { remove, statOf, writeAtomically } from "../support/files.ts";
import { sha256 } from "../support/hash.ts";
import { type BuildSession, sessionOf } from "./build_session.ts";

const RECEIPT = "receipt.json";
const RETRY_MS = 24 * 3_600_000;
/** Runs a command, and ends its group once the judge's end of the pipe closes, as when it is killed. */
const TETHERED = 'exec 3<&0; (read _ <&3; kill -9 0) >/dev/null 2>&1 & exec "$@" </dev/null 3<&-';

export interface Aid {
  /** Such as "a precompiled header". */
  name: string;
  /** All that decides its content, and never anything of an attempt's. */
  key: unknown;
  /**
   * Fills an empty folder, where `run` runs a command and throws if that fails. The aid is made anew
   * once a file that this returns has changed.
   */
  make(folder: string, run: (command: string[]) => Promise<void>): Promise<string[]>;
}

interface Receipt {
  failedAt?: number;
  stamps: [path: string, stamp: string][];
}

/** The aid's folder, if it is there or the command has it made now. */
export async function findAid(
  aid: Aid,
  context: Context,
  { onlyLook = false } = {},
): Promise<string | undefined> {
  if (!context.aids) return undefined;
  const key = (await sha256(JSON.stringify([aid.name, aid.key]))).slice(0, 32);
  const folder = join(shelfOf("aids", context), key);
  const session = sessionOf(context);
  let state = stateOf(folder);
  if (state === "absent" && session && !onlyLook) {
    await session.miss(key, () => makeOnce(aid, { folder, session, context }));
    state = stateOf(folder);
  }
  return state === "ready" ? folder : undefined;
}

/** For an aid that has turned out to be damaged. */
export function discardAid(folder: string): void {
  ignoringErrors(() => remove(join(folder, RECEIPT)));
}

function stateOf(folder: string): "ready" | "failed" | "absent" {
  const receipt: Receipt | undefined = ignoringErrors(() =>
    isCached(folder) ? JSON.parse(Deno.readTextFileSync(join(folder, RECEIPT))) : undefined
  );
  if (receipt?.failedAt) return Date.now() - receipt.failedAt < RETRY_MS ? "failed" : "absent";
  return receipt?.stamps.every(([path, stamp]) => stampOf(path) === stamp) ? "ready" : "absent";
}

function stampOf(path: string): string {
  const info = statOf(path);
  return `${info?.size} ${info?.mtime?.getTime()}`;
}

async function makeOnce(
  aid: Aid,
  { folder, session, context }: { folder: string; session: BuildSession; context: Context },
): Promise<void> {
  const { signal, options: { say, patience, keepsWarm } } = session;
  const shelf = shelfOf("aids", context);
  Deno.mkdirSync(shelf, { recursive: true });
  using lock = Deno.openSync(`${folder}.lock`, { create: true, write: true });
  while (!lock.tryLockSync(true)) {
    // Another judge is making it, which a command that is about to end need not wait for.
    if ((patience === undefined && !keepsWarm) || signal.aborted) return;
    await new Promise((wake) => setTimeout(wake, 100));
  }
  if (stateOf(folder) !== "absent") return;
  say(`Making ${aid.name}, to judge faster from now on. This happens once.`);
  remove(folder);
  Deno.mkdirSync(folder);
  // It is made of the judge's own text, by tools that the user has chosen, so it needs no sandbox.
  // A confined build sees next to no variables, and nor does this then.
  const env = context.sandbox ? { PATH: context.env.PATH } : context.env;
  const run = async (command: string[]): Promise<void> => {
    const options = { context: { ...context, env, signal }, cwd: folder, stdin: "piped" } as const;
    const { ok, stderr } = await runTool(["/bin/sh", "-c", TETHERED, "sh", ...command], options);
    if (!ok) throw new Error(stderr);
  };
  let receipt: Receipt;
  try {
    const files = await aid.make(folder, run);
    receipt = { stamps: files.map((path) => [path, stampOf(path)]) };
  } catch {
    remove(folder);
    if (signal.aborted) return;
    receipt = { failedAt: Date.now(), stamps: [] };
  }
  writeAtomically(join(folder, RECEIPT), JSON.stringify(receipt));
  trimShelf(shelf);
}
