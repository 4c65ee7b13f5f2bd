import type { KataSummary } from "./kata.ts";

/** The tag of what `export --handout` writes: a kata with samples, and no reference. */
export const HANDOUT = "handout";
/** The tag of a handout whose checker was kept back. */
export const UNCHECKED = "no-checker";

export const UNCHECKED_NOTE: string =
  "Several answers may be right, but this handout has no checker: " +
  "any answer other than the sample's is reported as wrong.";

export function isHandout({ tags }: Pick<KataSummary, "tags">): boolean {
  return tags.includes(HANDOUT);
}
