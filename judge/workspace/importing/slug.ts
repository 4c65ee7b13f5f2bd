import { join } from "node:path";
import { CASE_FOLDERS } from "../../formats/plain/plain_cases.ts";
import { IMPORTED, importedFolder } from "../../kata/imported.ts";
import { RESERVED_NAMES, YIELDING_WORDS } from "../../kata/reserved_names.ts";
import type { Context } from "../../support/context.ts";
import { statOf } from "../../support/files.ts";
import { kataFolders } from "../collection.ts";
import { claimantOf } from "../own_name.ts";

const MAX_LENGTH = 60;

/** `text` as a kata's name: lower-case letters, digits and hyphens. It may come out empty. */
export function slugOf(text: string): string {
  return text.slice(0, 1000).normalize("NFKD").replace(/[\p{M}'’]/gu, "").toLowerCase()
    .replace(/[^a-z0-9]+/g, "-").replace(/^-/, "").slice(0, MAX_LENGTH).replace(/-$/, "");
}

/** Why a new kata cannot be called `name`, if it cannot. `own` is what it has been judged as. */
export function nameTaken(
  name: string,
  context: Context,
  { own }: { own?: string } = {},
): string | undefined {
  const reserved = [...RESERVED_NAMES, ...CASE_FOLDERS, IMPORTED];
  if (reserved.includes(name) || (YIELDING_WORDS.includes(name) && name !== own)) {
    return "is a reserved word";
  }
  if (statOf(join(importedFolder(context), name))) return "has been imported already";
  const claimant = claimantOf(name, context);
  if (claimant && name !== own?.toLowerCase()) {
    return `is the name under which ${claimant} was judged`;
  }
  const isShipped = kataFolders(context).some((each) => each.name.toLowerCase() === name);
  return isShipped ? "is a kata of the collection" : undefined;
}
