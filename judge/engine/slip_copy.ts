import { dirname, join } from "node:path";
import { isCached, shelfOf, trimShelf } from "../support/cache.ts";
import type { Context } from "../support/context.ts";
import { readText, writeAtomically } from "../support/files.ts";
import { sha256 } from "../support/hash.ts";

/**
 * Writes `edited` to the cache in place of the reference, with the files that it imports, and returns
 * its path. The path follows from the content, so builds and outputs are cached as a file's are.
 */
export async function slipCopy(
  edited: string,
  { sources: [reference, ...imports], context }: { sources: string[]; context: Context },
): Promise<string> {
  const files = [...imports.map((file) => [file, readText(file)]), [reference, edited]];
  const shelf = shelfOf("slips", context);
  const root = join(shelf, (await sha256(JSON.stringify(files))).slice(0, 32));
  const copy = join(root, reference);
  if (isCached(root) && isCached(copy)) return copy;
  // With this folder, the sandbox knows the copy for a kata's code, which may import a sibling's.
  Deno.mkdirSync(join(dirname(copy), "fixtures"), { recursive: true });
  for (const [file, text] of files) writeAtomically(join(root, file), text);
  trimShelf(shelf);
  return copy;
}
