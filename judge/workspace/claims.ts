/** Which problem has stored something under a name, where its folder's place does not tell. */
import { join } from "node:path";
import type { Context } from "../support/context.ts";
import { ignoringErrors } from "../support/errors.ts";
import { entriesOf, writeAtomically } from "../support/files.ts";

const PREFIX = "name-";

export interface Claim {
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
  return join(claimsFolder(context), PREFIX + name.toLowerCase());
}

export function claimOn(name: string, context: Context): Claim | undefined {
  const claim = ignoringErrors(() => JSON.parse(Deno.readTextFileSync(claimFile(name, context))));
  return typeof claim?.name === "string" && typeof claim.folder === "string" ? claim : undefined;
}

/** In lower case. */
export function claimedNames(context: Context): string[] {
  return entriesOf(claimsFolder(context)).map(({ name }) => name.slice(PREFIX.length));
}

export function writeClaim(claim: Claim, context: Context): void {
  // If this fails, so does what is stored next, and that says why.
  ignoringErrors(() => writeAtomically(claimFile(claim.name, context), JSON.stringify(claim)));
}
