import { parse } from "node:path";
import type { Context } from "../support/context.ts";
import { entriesOf } from "../support/files.ts";

export type Status = "new" | "tried";

/** Tells where the user stands with each kata. */
export function statusReader({ workspace }: Context): Promise<(kata: string) => Status> {
  const files = entriesOf(workspace).filter(({ isFolder }) => !isFolder);
  const tried = new Set(files.map(({ name }) => parse(name).name.toLowerCase()));
  return Promise.resolve((kata) => tried.has(kata.toLowerCase()) ? "tried" : "new");
}
