import type { GenerateArgs } from "@judge";

/**
 * `size` is the length of `s2`. In the shape "planted" a part of it is an anagram of `s1`, and in
 * "whole" all of it. In the worst shape every window is half of `s2`, and is wrong by one letter.
 */
export function generate({ random, size, shape }: GenerateArgs): { s1: string; s2: string } {
  const shuffled = (text: string): string => random.shuffle([...text]).join("");
  if (shape === "worst") {
    const half = random.word(Math.ceil(size / 2), "abcdefghijklmnopqrstuvwxy");
    return { s1: shuffled(`${half.slice(1)}z`), s2: half.padEnd(size, half) };
  }
  const word = (length: number): string =>
    size <= 12 ? random.word(length, "abc") : random.word(length);
  const s2 = word(size);
  if (shape === "whole") return { s1: shuffled(s2), s2 };
  const length = random.int(1, Math.ceil(size / 2));
  if (shape !== "planted") return { s1: word(length), s2 };
  const start = random.int(0, size - length);
  return { s1: shuffled(s2.slice(start, start + length)), s2 };
}
