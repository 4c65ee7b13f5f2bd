import { basename } from "node:path";
import type { Kata } from "../kata/kata.ts";
import { readSettings } from "../kata/settings.ts";
import type { Context } from "../support/context.ts";
import { type Entry, entryNamed } from "../support/files.ts";
import type { Format, Loader, Summarised } from "./format.ts";
import { kattis } from "./kattis/format.ts";
import { native } from "./native/format.ts";
import { plain } from "./plain/format.ts";

const FORMATS: Format[] = [kattis, native, plain];

export function formatOf(entries: Entry[]): Format {
  const withClaim = (claim: string): Format | undefined =>
    FORMATS.find((format) => format.detect(entries) === claim);
  return withClaim("certain") ?? withClaim("likely") ?? withClaim("possible")!;
}

export function readSummary(folder: string, entries: Entry[]): Summarised {
  const own = formatOf(entries).summarise(folder, entries);
  const settings = readSettings(entryNamed(entries, "kata.json"));
  const name = (own.name ?? basename(folder)) || "cases";
  const { difficulty = null, tags = own.tags ?? [] } = settings;
  const { topic, place, tracks, aliases, followUpTo } = settings;
  const title = own.title || name;
  const summary = {
    name,
    folder,
    title,
    difficulty,
    tags,
    topic,
    place,
    tracks,
    aliases,
    followUpTo,
  };
  return { entries, settings, summary };
}

export async function loadFolder(
  folder: string,
  { entries, context }: { entries: Entry[]; context: Context },
): Promise<Kata> {
  const { load }: { load: Loader } = await import(formatOf(entries).loader);
  return await load(readSummary(folder, entries), context);
}
