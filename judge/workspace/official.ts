import { join } from "node:path";
import * as v from "valibot";
import { isBetter } from "../kata/is_better.ts";
import type { Case, Kata } from "../kata/kata.ts";
import { sha256Schema } from "../kata/settings.ts";
import type { Context } from "../support/context.ts";
import { KataError } from "../support/errors.ts";
import { isFile } from "../support/files.ts";
import { closedObject, readJson } from "../support/json.ts";

const fileName = v.pipe(
  v.string(),
  v.regex(/^\w[\w.-]*$/, "must be a plain file name of letters, digits, _ . and -"),
);

const rankingSchema = v.pipe(
  closedObject({
    teams: v.pipe(v.number(), v.integer("must be a whole number")),
    totals: v.record(
      v.pipe(v.string(), v.regex(/^[1-9]\d{0,8}$/, 'must be a rank in digits, such as "100"')),
      v.number(),
    ),
  }),
  v.check(({ totals }) => Object.keys(totals).length > 0, "must have the total of some rank."),
  v.check(
    ({ teams, totals }) => Object.keys(totals).every((rank) => Number(rank) <= teams),
    'has a rank beyond its number of "teams". Correct one of them.',
  ),
);

const officialSchema = closedObject({
  source: v.pipe(v.string(), v.url("must be the URL of a folder")),
  inputs: v.pipe(
    v.array(closedObject({ name: fileName, file: fileName, sha256: sha256Schema })),
    v.nonEmpty("must list at least one input."),
  ),
  standingsSource: v.optional(v.string()),
  standings: v.optional(
    v.array(closedObject({ label: v.string(), scores: v.record(v.string(), v.number()) })),
  ),
  ranking: v.optional(rankingSchema),
});

/** How many teams a contest had, and the totals at some of its ranks. */
export type Ranking = v.InferOutput<typeof rankingSchema>;

/** A scored kata's `official.json`: where its contest's inputs are, and how the contest went. */
export type Official = v.InferOutput<typeof officialSchema>;

export function readOfficial(kata: Kata): Official | undefined {
  const path = join(kata.folder, "official.json");
  if (!isFile(path)) return undefined;
  const official = readJson(path, officialSchema);
  const steps = Object.entries(official.ranking?.totals ?? {});
  const misplaced = steps
    .find(([, total], at) => at > 0 && isBetter(total, { than: steps[at - 1][1], kata }));
  if (!misplaced) return official;
  const problem = `"ranking.totals.${misplaced[0]}" is better than the total of the rank above it.`;
  throw new KataError(path, `${problem} Correct it, or "objective" in kata.json.`);
}

export function officialFolder(kata: Kata, { workspace }: Context): string {
  return join(workspace, kata.name, "official");
}

/** The official inputs as cases, once every one of them has been fetched. */
export function officialCases(kata: Kata, context: Context): Case[] | undefined {
  const cases = readOfficial(kata)?.inputs.map(({ name }) => ({
    name: `official/${name}`,
    group: "official",
    source: { kind: "files" as const, input: join(officialFolder(kata, context), `${name}.in`) },
  }));
  return cases?.every(({ source }) => isFile(source.input)) ? cases : undefined;
}
