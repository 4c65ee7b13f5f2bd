/** CSV that a spreadsheet opens as it is meant, in a file that holds nothing of the user's. */
import { dirname, join } from "node:path";
import { isCached, shelfOf, trimShelf } from "../support/cache.ts";
import type { Context } from "../support/context.ts";
import { ignoringErrors, UserError } from "../support/errors.ts";
import { isFolder, MIB, writeAtomically } from "../support/files.ts";
import { sha256 } from "../support/hash.ts";

const MAX_TABLE_BYTES = 64 * MIB;
/** What a spreadsheet would take for a formula, a number, a date or a truth value. */
const NOT_TEXT =
  /^(?!\p{L})|^(true|false)\s*$|^(jan|feb|m[aä]r|apr|ma[iy]|jun|jul|aug|sep|o[ck]t|nov|de[cz])\p{L}*[-\s./,]*\d/iu;

/** Without a byte order mark, Excel would not read it as UTF-8. */
export function csvOf(rows: (string | number | null)[][]): string {
  const field = (value: string | number | null): string => {
    if (typeof value !== "string") return String(value ?? "");
    const text = NOT_TEXT.test(value) ? `'${value}` : value;
    return /[",;\t\r\n]/.test(text) ? `"${text.replaceAll('"', '""')}"` : text;
  };
  return `\ufeff${rows.map((row) => `${row.map(field).join(",")}\r\n`).join("")}`;
}

/** Refuses a file unless it is empty, or a table that the judge wrote and nobody has edited. */
export async function requireReplaceable(path: string, context: Context): Promise<void> {
  const info = ignoringErrors(() => Deno.lstatSync(path));
  if (!info) {
    if (isFolder(dirname(path))) return;
    throw new UserError(`${dirname(path)}: there is no such folder. Check --csv.`);
  }
  const isSmall = info.isFile && info.size <= MAX_TABLE_BYTES;
  if (
    isSmall && (info.size === 0 || isCached(await receiptFor(Deno.readFileSync(path), context)))
  ) {
    return;
  }
  throw new UserError(
    `${path} exists, and is not a table as the judge wrote it. Give --csv another name, or remove it.`,
  );
}

export async function saveCsv(
  path: string,
  { text, context }: { text: string; context: Context },
): Promise<void> {
  await requireReplaceable(path, context);
  writeAtomically(path, text);
  writeAtomically(await receiptFor(text, context), "");
  trimShelf(shelfOf("tables", context));
}

async function receiptFor(content: string | Uint8Array, context: Context): Promise<string> {
  return join(shelfOf("tables", context), await sha256(content));
}
