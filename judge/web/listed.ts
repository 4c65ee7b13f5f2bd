/** Katas as the page lists them. The kata of an open round gives away nothing of its method. */
import { join } from "node:path";
import type { KataSummary } from "../kata/kata.ts";
import type { Step } from "../practice/roadmap.ts";
import { RoundFile } from "../practice/round_file.ts";
import type { Context } from "../support/context.ts";
import { isFile } from "../support/files.ts";
import type { Listed } from "./protocol.ts";

const VEIL = { tags: [], topic: undefined, place: undefined, tracks: [], followUpTo: undefined };

/** Takes the topic, the tags and the place on the path from the round's kata, and leaves the rest. */
export function veiler(context: Context): (kata: KataSummary) => KataSummary {
  const round = new RoundFile(context).read();
  return (kata) => kata.name === round?.kata ? { ...kata, ...VEIL } : kata;
}

export function listed(kata: Step): Listed {
  const { name, title, difficulty, tags, topic, place, tracks, aliases, followUpTo, status } = kata;
  const playable = isFile(join(kata.folder, "play.ts"));
  const placed = { topic, place, tracks, aliases, followUpTo };
  return { name, title, difficulty, tags, ...placed, status, playable };
}
