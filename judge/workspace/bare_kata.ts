import { basename, dirname, join, parse } from "node:path";
import { load } from "../formats/plain/load.ts";
import type { Kata } from "../kata/kata.ts";
import { readSettings } from "../kata/settings.ts";
import type { Context } from "../support/context.ts";
import { entriesOf, entryNamed, isFolder } from "../support/files.ts";
import { sha256 } from "../support/hash.ts";

/**
 * A kata with no cases, for a source file or a folder that belongs to no problem. Its `folder` is
 * where counterexamples go, under a command word, which is no kata's name.
 */
export async function bareKata(path: string, context: Context): Promise<Kata> {
  const name = isFolder(path) ? basename(path) : parse(path).name;
  // Without it, abc100/a/main and abc101/a/main would share their counterexamples.
  const place = (await sha256(Deno.realPathSync(dirname(path)))).slice(0, 6);
  const folder = join(context.workspace, "stress", `${basename(dirname(path))}-${name}-${place}`);
  const entries = entriesOf(path).filter((entry) => entry.name.toLowerCase() === "kata.json");
  const summary = { name, folder, title: name, difficulty: null, tags: [] };
  const settings = readSettings(entryNamed(entries, "kata.json"));
  return { ...await load({ entries, summary, settings }, context), isBare: true };
}
