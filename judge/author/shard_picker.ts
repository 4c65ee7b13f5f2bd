import { UserError } from "../support/errors.ts";

/** Reads `I/N`, and returns what picks every Nth item, starting with the Ith. */
export function shardPicker(text: string): <T>(items: T[]) => T[] {
  const [shard, count] = text.match(/^(\d{1,6})\/(\d{1,6})$/)?.slice(1).map(Number) ?? [];
  if (!(shard >= 1 && shard <= count)) {
    throw new UserError(`--shard must be I/N with I from 1 to N, such as 2/4, not "${text}".`);
  }
  return (items) => items.filter((_, index) => index % count === shard - 1);
}
