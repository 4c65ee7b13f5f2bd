import { harmless } from "../check/visible.ts";
import { DIFFICULTIES, type KataSummary } from "../kata/kata.ts";
import { remark } from "../report/output.ts";
import { didYouMean } from "../support/suggest.ts";
import type { FlagValues } from "./flags.ts";

export const FILTER_FLAGS = {
  tag: { value: "TAG", repeats: true, help: "only katas with this tag; may be repeated" },
  difficulty: { value: "LEVEL", choices: DIFFICULTIES, help: "only easy, medium or hard katas" },
} as const;

export function filtered(
  katas: KataSummary[],
  { tag: typed = [], difficulty }: FlagValues<typeof FILTER_FLAGS>,
): KataSummary[] {
  const tagsOf = ({ tags }: KataSummary): string[] => tags.map((tag) => tag.toLowerCase());
  const wanted = typed.map((tag) => tag.toLowerCase());
  const known = [...new Set(katas.flatMap(tagsOf))].sort();
  const unknown = wanted.find((tag) => !known.includes(tag));
  if (unknown !== undefined) {
    const advice = didYouMean(unknown, known) || ` The tags are ${known.join(", ")}.`;
    remark(harmless(`No kata has the tag "${unknown}".${advice}`));
  }
  return katas.filter((kata) => wanted.every((tag) => tagsOf(kata).includes(tag)))
    .filter((kata) => !difficulty || kata.difficulty === difficulty);
}
