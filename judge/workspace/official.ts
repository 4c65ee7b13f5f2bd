import { join } from "node:path";
import * as v from "valibot";
import type { Case, Kata } from "../kata/kata.ts";
import { sha256Schema } from "../kata/settings.ts";
import type { Context } from "../support/context.ts";
import { isFile } from "../support/files.ts";
import { closedObject, readJson } from "../support/json.ts";

const fileName = v.pipe(
  v.string(),
  v.regex(/^\w[\w.-]*$/, "must be a plain file name of letters, digits, _ . and -"),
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
});

/** A scored kata's `official.json`: where its contest's inputs are, and how the contest went. */
export type Official = v.InferOutput<typeof officialSchema>;

export function readOfficial(kata: Kata): Official | undefined {
  const path = join(kata.folder, "official.json");
  return isFile(path) ? readJson(path, officialSchema) : undefined;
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
