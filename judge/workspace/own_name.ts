/**
 * Attempts, own cases and history go by a kata's name. A problem that is judged in place takes its
 * folder's name, unless that is another problem's, as with `abc100/a` and `abc101/a`.
 */
import { basename, dirname } from "node:path";
import { fileContent, slice } from "../check/content.ts";
import { problemFolder } from "../formats/plain/plain_cases.ts";
import { isHandout } from "../kata/handout.ts";
import { importedFolder } from "../kata/imported.ts";
import type { Kata } from "../kata/kata.ts";
import type { Context } from "../support/context.ts";
import { ignoringErrors } from "../support/errors.ts";
import { isFolder } from "../support/files.ts";
import { decode } from "../support/text.ts";
import { type Claim, claimedNames, claimOn, writeClaim } from "./claims.ts";
import { listedFolder, standInName } from "./collection.ts";

const MARK_BYTES = 200;

/** The folder that has used this name in place. */
export function claimantOf(name: string, context: Context): string | undefined {
  return claimOn(name, context)?.folder;
}

function claimOf({ name, folder, cases: [first] }: Kata): Claim {
  const files = first?.source.kind === "files" ? [first.source.input, first.source.expected] : [];
  const starts = first?.source.kind === "listed"
    ? [first.source.input, first.source.expected].map((text) => text?.slice(0, MARK_BYTES))
    : files.map((file) => ignoringErrors(() => decode(slice(fileContent(file!), 0, MARK_BYTES))));
  return { name, folder: Deno.realPathSync(problemFolder(folder)), mark: starts.join() };
}

function listedAs(name: string, context: Context): string | undefined {
  const found = listedFolder(name, context);
  return found && Deno.realPathSync(found);
}

function isInPlace({ folder }: Kata, context: Context): boolean {
  return ![context.collection, importedFolder(context)].includes(dirname(folder));
}

/** The name that `kata` has stored something under, here or before it was moved. */
export function usedName(kata: Kata, context: Context): string | undefined {
  const { folder, mark } = claimOf(kata);
  if (claimantOf(kata.name, context) === folder) return kata.name;
  const claims = claimedNames(context).flatMap((name) => claimOn(name, context) ?? []);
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
  if (!isInPlace(kata, context)) {
    return { ...kata, name: standInName(kata.folder, context) ?? kata.name };
  }
  const used = usedName(kata, context);
  if (used) return { ...kata, name: used };
  const folder = Deno.realPathSync(problemFolder(kata.folder));
  const longer = `${basename(dirname(folder))}-${kata.name}`;
  for (let tries = 0;; tries++) {
    const name = [kata.name, longer][tries] ?? `${longer}-${tries}`;
    const listed = mayShare && tries === 0 && !isHandout(kata)
      ? undefined
      : listedAs(name, context);
    if ((listed ?? folder) === folder && !claimantOf(name, context)) return { ...kata, name };
  }
}

/** Call before storing anything under a kata's name. */
export function claimName(kata: Kata, context: Context): void {
  const isStandIn = standInName(kata.folder, context) !== undefined;
  if (!isStandIn && !isInPlace(kata, context)) return;
  const known = claimOn(kata.name, context);
  const claim = claimOf(kata);
  const isNeeded = known
    ? JSON.stringify(known) !== JSON.stringify(claim)
    : isStandIn || !listedAs(kata.name, context);
  if (isNeeded) writeClaim(claim, context);
}
