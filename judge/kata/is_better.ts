import type { Kata } from "./kata.ts";

export function isBetter(score: number, { than, kata }: { than: number; kata: Kata }): boolean {
  return kata.objective === "min" ? score < than : score > than;
}
