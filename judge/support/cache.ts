import { join } from "node:path";
import type { Context } from "./context.ts";
import { entriesOf, isFolder, MIB, remove, statOf } from "./files.ts";

const HOUR_MS = 3_600_000;
/** What each of the cache's shelves may hold. */
const SHELF_BYTES = 512 * MIB;

/** Whether a cache entry is there. Asking counts as using it, which keeps it from being trimmed. */
export function isCached(path: string): boolean {
  const used = statOf(path)?.mtime;
  if (!used) return false;
  if (Date.now() - used.getTime() > HOUR_MS / 2) Deno.utimeSync(path, new Date(), new Date());
  return true;
}

/** Makes a cache folder whole or not at all: `fill` writes to a draft, which is then renamed. */
export async function makeCached(folder: string, fill: (draft: string) => unknown): Promise<void> {
  const draft = `${folder}.${crypto.randomUUID().slice(0, 8)}.draft`;
  Deno.mkdirSync(draft, { recursive: true });
  try {
    await fill(draft);
    Deno.renameSync(draft, folder);
  } catch (error) {
    // Unless another judge has just made the same thing.
    if (!isFolder(folder)) throw error;
  } finally {
    remove(draft);
  }
}

export function shelfOf(name: string, { cache }: Context): string {
  return join(cache, name);
}

/**
 * Removes the least recently used entries until the shelf fits. Call it after adding one; it looks
 * once an hour, and spares what was used within the hour, since another judge may be running it.
 */
export function trimShelf(shelf: string, maxBytes: number = SHELF_BYTES): void {
  const ageOf = (path: string): number => Date.now() - (statOf(path)?.mtime?.getTime() ?? 0);
  const stamp = join(shelf, ".trimmed");
  if (ageOf(stamp) < HOUR_MS) return;
  Deno.writeTextFileSync(stamp, "\n");
  const entries = Array.from(Deno.readDirSync(shelf), ({ name }) => join(shelf, name))
    .map((path) => ({ path, age: ageOf(path) }))
    .sort((a, b) => a.age - b.age);
  let bytes = 0;
  for (const { path, age } of entries) {
    bytes += sizeOf(path);
    if (age < HOUR_MS || (bytes <= maxBytes && !path.endsWith(".draft"))) continue;
    try {
      // Renamed first, so that a judge killed halfway leaves no entry that only looks whole.
      Deno.renameSync(path, `${path}.draft`);
      remove(`${path}.draft`);
    } catch {
      // Another judge is trimming too.
    }
  }
}

function sizeOf(path: string): number {
  const info = statOf(path);
  if (!info?.isDirectory) return Math.max(info?.size ?? 0, 4096);
  return entriesOf(path).reduce((sum, entry) => sum + sizeOf(entry.path), 4096);
}
