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

/** Those of `katas` that answer to `typed`. One that has it as its name comes first. */
export function answeringTo<T extends Named>(typed: string, katas: T[]): T[] {
  const wanted = bareName(typed);
  if (wanted === "") return [];
  const named = katas.filter(({ name }) => bareName(name) === wanted);
  const others = katas.filter((kata) => {
    const number = numberOf(kata) ?? "";
    // A title is often pasted with its number: "200. Number of Islands".
    return !named.includes(kata) && [kata.title, ...kata.aliases ?? []].map(bareName)
      .some((alias) => alias === wanted || (alias !== number && number + alias === wanted));
  });
  return [...named, ...others];
}
