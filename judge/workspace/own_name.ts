/**
 * Attempts, own cases and history go by a kata's name. A problem that is judged in place takes its
 * folder's name, unless that is another problem's, as with `abc100/a` and `abc101/a`.
 */
import { basename, dirname, join } from "node:path";
import { fileContent, slice } from "../check/content.ts";
import { problemFolder } from "../formats/plain/plain_cases.ts";
import { importedFolder } from "../kata/imported.ts";
import type { Kata } from "../kata/kata.ts";
import type { Context } from "../support/context.ts";
import { ignoringErrors } from "../support/errors.ts";
import { entriesOf, isFolder, writeAtomically } from "../support/files.ts";
import { decode } from "../support/text.ts";

const MARK_BYTES = 200;

/** Which problem has stored something under a name. */
interface Claim {
  name: string;
  folder: string;
  /** The start of its first case, by which it is known after a move. */
  mark: string;
}

function claimsFolder({ workspace }: Context): string {
  return join(workspace, ".names");
}

/** In lower case, since attempts are found in any case. */
function claimFile(name: string, context: Context): string {
  return join(claimsFolder(context), `name-${name.toLowerCase()}`);
}

function readClaim(file: string): Claim | undefined {
  const claim = ignoringErrors(() => JSON.parse(Deno.readTextFileSync(file)));
  return typeof claim?.name === "string" && typeof claim.folder === "string" ? claim : undefined;
}

/** The folder that has used this name in place. */
export function claimantOf(name: string, context: Context): string | undefined {
  return readClaim(claimFile(name, context))?.folder;
}

function claimOf({ name, folder, cases: [first] }: Kata): Claim {
  const files = first?.source.kind === "files" ? [first.source.input, first.source.expected] : [];
  const starts = first?.source.kind === "listed"
    ? [first.source.input, first.source.expected].map((text) => text?.slice(0, MARK_BYTES))
    : files.map((file) => ignoringErrors(() => decode(slice(fileContent(file!), 0, MARK_BYTES))));
  return { name, folder: Deno.realPathSync(problemFolder(folder)), mark: starts.join() };
}

function listedAs(name: string, context: Context): string | undefined {
  const found = [context.collection, importedFolder(context)]
    .flatMap((home) => [join(home, name), join(home, name.toLowerCase())]).find(isFolder);
  return found && Deno.realPathSync(found);
}

function isInPlace({ folder }: Kata, context: Context): boolean {
  return ![context.collection, importedFolder(context)].includes(dirname(folder));
}

/** The name that `kata` has stored something under, here or before it was moved. */
export function usedName(kata: Kata, context: Context): string | undefined {
  const { folder, mark } = claimOf(kata);
  if (claimantOf(kata.name, context) === folder) return kata.name;
  const claims = entriesOf(claimsFolder(context)).flatMap(({ path }) => readClaim(path) ?? []);
  return (claims.find((claim) => claim.folder === folder) ??
    claims.find((claim) =>
      claim.mark === mark && basename(claim.folder) === basename(folder) && !isFolder(claim.folder)
    ))?.name;
}

/** `kata`, under a name of its own. A copy of a listed kata, if it `mayShare`, keeps that one's. */
export function withOwnName(
  kata: Kata,
  { mayShare, context }: { mayShare: boolean; context: Context },
): Kata {
  if (!isInPlace(kata, context)) return kata;
  const used = usedName(kata, context);
  if (used) return { ...kata, name: used };
  const folder = Deno.realPathSync(problemFolder(kata.folder));
  const longer = `${basename(dirname(folder))}-${kata.name}`;
  for (let tries = 0;; tries++) {
    const name = [kata.name, longer][tries] ?? `${longer}-${tries}`;
    const listed = mayShare && tries === 0 ? undefined : listedAs(name, context);
    if ((listed ?? folder) === folder && !claimantOf(name, context)) return { ...kata, name };
  }
}

/** Call before storing anything under a kata's name. */
export function claimName(kata: Kata, context: Context): void {
  if (!isInPlace(kata, context)) return;
  const file = claimFile(kata.name, context);
  const known = readClaim(file);
  const text = JSON.stringify(claimOf(kata));
  if (known ? JSON.stringify(known) === text : listedAs(kata.name, context)) return;
  // If this fails, so does what is stored next, and that says why.
  ignoringErrors(() => writeAtomically(file, text));
}
