import { harmless } from "../check/visible.ts";
import { DIFFICULTIES, type KataSummary } from "../kata/kata.ts";
import { tagFor } from "../kata/search.ts";
import { remark } from "../report/output.ts";
import { didYouMean } from "../support/suggest.ts";
import type { FlagValues } from "./flags.ts";

export const FILTER_FLAGS = {
  tag: { value: "TAG", repeats: true, help: "only katas with this tag; may be repeated" },
  difficulty: { value: "LEVEL", choices: DIFFICULTIES, help: "only easy, medium or hard katas" },
  topic: { value: "TOPIC", help: "only katas of this topic of the roadmap" },
  track: { value: "TRACK", help: "only katas on this track, such as short" },
} as const;

export function filtered(
  katas: KataSummary[],
  { tag: tags = [], difficulty, topic, track }: FlagValues<typeof FILTER_FLAGS>,
): KataSummary[] {
  const having = (
    typed: string,
    { kind, of }: { kind: string; of(kata: KataSummary): string[] },
  ): (kata: KataSummary) => boolean => {
    const known = [...new Set(katas.flatMap(of))].sort();
    const word = typed.toLowerCase();
    const wanted = [word, tagFor(word)].find((each) => known.includes(each));
    if (wanted === undefined) {
      const all = known.length > 0 ? ` The ${kind}s are ${known.join(", ")}.` : "";
      remark(harmless(`No kata has the ${kind} "${word}".${didYouMean(word, known) || all}`));
    }
    return (kata) => wanted !== undefined && of(kata).includes(wanted);
  };
  const tagsOf = ({ tags }: KataSummary): string[] => tags.map((tag) => tag.toLowerCase());
  const tests = tags.map((tag) => having(tag, { kind: "tag", of: tagsOf }));
  if (topic) tests.push(having(topic, { kind: "topic", of: ({ topic }) => topic ? [topic] : [] }));
  if (track) tests.push(having(track, { kind: "track", of: ({ tracks = [] }) => tracks }));
  if (difficulty) tests.push((kata) => kata.difficulty === difficulty);
  return katas.filter((kata) => tests.every((fits) => fits(kata)));
}
