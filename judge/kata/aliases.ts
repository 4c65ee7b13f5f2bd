/** The other names of a kata: its title, and its customary slug, title and number. */
import type { KataSummary } from "./kata.ts";

type Named = Pick<KataSummary, "name" | "title" | "aliases">;

/** A name without its letter case, spacing, punctuation and leading zeros. */
export function bareName(name: string): string {
  return name.toLowerCase().replace(/[^a-z0-9\u00c0-\u1fff\u3040-\uffff]/g, "")
    .replace(/^0+(?=\d)/, "");
}

/** Its customary number. */
export function numberOf({ aliases }: Pick<Named, "aliases">): string | undefined {
  return aliases?.find((alias) => /^\d+$/.test(alias));
}

/** Looks up the katas that answer to what is typed. One that has it as its name comes first. */
export function aliasIndex<T extends Named>(katas: T[]): (typed: string) => T[] {
  const index = new Map<string, Set<T>>();
  const add = (key: string, kata: T): void => void index.getOrInsert(key, new Set()).add(kata);
  for (const kata of katas) add(bareName(kata.name), kata);
  for (const kata of katas) {
    const number = numberOf(kata);
    for (const alias of [kata.title, ...kata.aliases ?? []].map(bareName)) {
      add(alias, kata);
      // A title is often pasted with its number: "200. Number of Islands".
      if (number && alias !== number) add(number + alias, kata);
    }
  }
  index.delete("");
  return (typed) => [...index.get(bareName(typed)) ?? []];
}
