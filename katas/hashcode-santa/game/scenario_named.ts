import { shortName } from "./words.ts";

function wordsOf(name: string): string[] {
  return name.toLowerCase().split(/[^\p{L}\p{N}]+/u).filter(Boolean);
}

/**
 * The scenario that an answer file is named after, by the rule of the `score` command: its full
 * name, as in `b_far_wreaths.v2.txt`, or else its first word, as in `b2.out` and `output_b.txt`.
 * A word between two spaces, as in `not a draft.out`, is part of a phrase and names nothing.
 */
export function scenarioNamed(file: string, names: string[]): string | undefined {
  const stem = file.replace(/\.[^.]*$/, "");
  const words = wordsOf(stem);
  const tags = wordsOf(stem.replace(/(?<= )\p{L}+(?= \p{L})/gu, ""));
  const ownWords = (name: string): string[] => wordsOf(shortName(name));
  const [spelledOut] = names
    .filter((name) => ` ${words.join(" ")} `.includes(` ${ownWords(name).join(" ")} `))
    .sort((first, second) => shortName(second).length - shortName(first).length);
  const fitting = [words.slice(0, 1), [words[0]?.replace(/(?<=\p{L})\d+$/u, "")], tags]
    .map((tried) => names.filter((name) => tried.includes(ownWords(name)[0])))
    .find((found) => found.length > 0);
  return spelledOut ?? (fitting?.length === 1 ? fitting[0] : undefined);
}
