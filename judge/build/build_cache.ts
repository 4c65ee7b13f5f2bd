import { join } from "node:path";
import { runTool } from "../process/child.ts";
import { mayExecute } from "../process/libc.ts";
import { isExecutable } from "../process/which.ts";
import { isCached, shelfOf, trimShelf } from "../support/cache.ts";
import type { Context } from "../support/context.ts";
import { ignoringErrors, isDiskFull, messageOf, UserError } from "../support/errors.ts";
import { isFile, isFolder, remove, statOf, writeAtomically } from "../support/files.ts";
import { sha256 } from "../support/hash.ts";

const MOVE_CACHE = "Set XDG_CACHE_HOME to another folder.";

export interface Built {
  folder: string;
  fingerprint: string;
  dependencies: string[];
}

export interface BuildRecipe {
  /** Everything that is known, before building, to decide the result. */
  inputs: unknown;
  /** Fills an empty folder, and returns the files that it read. */
  make(folder: string): Promise<string[]>;
  /** Given those files, the ones that a build could find now. A new one may hide another. */
  findable?(read: string[]): string[];
}

/**
 * Finds or makes a build. Which headers a source reads is known only after compiling it, so the key
 * has two steps: the inputs name a list of files, and the inputs with those files' content name the
 * build. A build appears by one rename and never changes, so judges can share the cache, or be
 * killed, at any moment.
 */
export async function cachedBuild(
  { inputs, make, findable }: BuildRecipe,
  context: Context,
): Promise<Built> {
  const unread = (read: string[]): string[] =>
    findable?.(read).filter((path) => !read.includes(path)) ?? [];
  const shelf = shelfOf("builds", context);
  const key = await sha256(JSON.stringify(inputs));
  const list = join(shelf, `${key.slice(0, 32)}.json`);
  const locate = async (dependencies: string[], salt = ""): Promise<Built> => {
    const contents = await Promise.all(
      dependencies.map((path) => isFile(path) ? sha256(Deno.readFileSync(path)) : "missing"),
    );
    const others = unread(dependencies).map((path) => [path, changedAt(path)]);
    const state = JSON.stringify([key, dependencies, contents, others, salt]);
    const fingerprint = (await sha256(state)).slice(0, 32);
    return { folder: join(shelf, fingerprint), fingerprint, dependencies };
  };

  const known: string[] | undefined = ignoringErrors(() =>
    isCached(list) ? JSON.parse(Deno.readTextFileSync(list)) : undefined
  );
  const cached = known && await locate(known);
  if (cached && isCached(cached.folder)) return cached;

  const draft = join(shelf, `${crypto.randomUUID()}.draft`);
  try {
    Deno.mkdirSync(draft, { recursive: true });
  } catch (error) {
    if (isDiskFull(messageOf(error))) throw error;
    const cause = messageOf(error).split(" (os error")[0];
    throw new UserError(`The cache, ${context.cache}, cannot be written (${cause}). ${MOVE_CACHE}`);
  }
  try {
    const began = Deno.statSync(draft).mtime!.getTime();
    const dependencies = await make(draft);
    let built = await locate(dependencies);
    // A file that was saved during the build may not be what the compiler saw: use this build once.
    if ([...dependencies, ...unread(dependencies)].some((path) => changedAt(path) >= began)) {
      built = await locate(dependencies, draft);
    }
    try {
      Deno.renameSync(draft, built.folder);
    } catch (error) {
      if (!isFolder(built.folder)) throw error;
    }
    writeAtomically(list, JSON.stringify(dependencies));
    trimShelf(shelf);
    return built;
  } finally {
    remove(draft);
  }
}

/** Throws if the cache's file system forbids running `file`, which was built there. */
export async function requireRunnable(file: string, context: Context): Promise<void> {
  if (mayExecute(file)) return;
  // The shell asks the kernel, where Deno's own `access` looks only at the file's mode.
  const question = ["/bin/sh", "-c", 'test -x "$0"', file];
  if (!isExecutable(file) || (await runTool(question, { context })).ok) return;
  throw new UserError(
    `The cache, ${context.cache}, is on a file system that runs no programs (noexec). ${MOVE_CACHE}`,
  );
}

/** Deno gives `ctime` in whole seconds, and a rename keeps an older `mtime`, so both count. */
function changedAt(path: string): number {
  const info = statOf(path);
  return info ? Math.max(info.mtime?.getTime() ?? 0, info.ctime?.getTime() ?? 0) : Infinity;
}
