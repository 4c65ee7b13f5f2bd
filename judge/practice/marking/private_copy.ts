import { basename, dirname, join, relative } from "node:path";
import { languageOf, loadLanguages } from "../../languages/language_table.ts";
import { MAX_SOURCE_BYTES } from "../../languages/plan.ts";
import { isCached, makeCached, shelfOf, trimShelf } from "../../support/cache.ts";
import type { Context } from "../../support/context.ts";
import { ignoringErrors, UserError } from "../../support/errors.ts";
import { isWithin, MIB, readBytes } from "../../support/files.ts";
import { sha256 } from "../../support/hash.ts";

const INCLUDED = /\.(h|hh|hpp|inc|json)$/i;
const MAX_COPY_BYTES = 16 * MIB;

/**
 * Copies an attempt, with the sources `beside` and below it, to where nobody else's file is in reach
 * of an import. The place follows from the content, so that a second marking finds its builds.
 */
export async function privateCopy(
  file: string,
  { beside, context }: { beside: string[]; context: Context },
): Promise<string> {
  if (Deno.lstatSync(file).isSymlink) {
    throw new UserError(`${file} is a symbolic link, which may lead to another person's file.`);
  }
  const languages = loadLanguages(context);
  const files = new Map([[basename(file), readBytes(file, MAX_SOURCE_BYTES)]]);
  let room = MAX_COPY_BYTES;
  for (const path of beside) {
    const isSource = languageOf(path, languages) || INCLUDED.test(path);
    if (!isSource || !isWithin(path, dirname(file)) || !Deno.lstatSync(path).isFile) continue;
    const bytes = ignoringErrors(() => readBytes(path, Math.min(room, MAX_SOURCE_BYTES)));
    if (bytes) files.set(relative(dirname(file), path), bytes);
    room -= bytes?.length ?? 0;
  }
  const hashes = await Promise.all(
    [...files].map(async ([name, bytes]) => name + await sha256(bytes)),
  );
  const shelf = shelfOf("class", context);
  const entry = join(
    shelf,
    (await sha256([dirname(file), ...hashes.sort()].join("\0"))).slice(0, 32),
  );
  // A folder that looks like a kata may see its siblings, so it is given none.
  const placeIn = (top: string, name: string): string => join(top, "files", name);
  if (!isCached(entry)) {
    await makeCached(entry, (draft) => {
      for (const [name, bytes] of files) {
        Deno.mkdirSync(dirname(placeIn(draft, name)), { recursive: true });
        Deno.writeFileSync(placeIn(draft, name), bytes);
      }
    });
    trimShelf(shelf);
  }
  return placeIn(entry, basename(file));
}
