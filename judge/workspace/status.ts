import { parse } from "node:path";
import type { Context } from "../support/context.ts";
import { entriesOf } from "../support/files.ts";
import { orWarn, type Warn } from "./history_file.ts";
import { blankStanding, isDue, readStandings } from "./standings.ts";

export type Status = "new" | "tried" | "solved" | "due";

/** Tells where the user stands with each kata. Without a usable history, it goes by their files. */
export async function statusReader(
  context: Context,
  { warn }: { warn?: Warn } = {},
): Promise<(kata: string) => Status> {
  const files = entriesOf(context.workspace).filter(({ isFolder }) => !isFolder);
  const begun = new Set(files.map(({ name }) => parse(name).name.toLowerCase()));
  const standingOf = await readStandings(context).catch(orWarn(warn)) ?? blankStanding;
  return (kata) => {
    const standing = standingOf(kata);
    if (isDue(standing)) return "due";
    if (standing.solvedAt !== null) return "solved";
    return standing.triedAt !== null || begun.has(kata.toLowerCase()) ? "tried" : "new";
  };
}
