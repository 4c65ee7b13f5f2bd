import type { GenerateArgs } from "@judge";

interface Values {
  s: string;
  wordDict: string[];
}

/**
 * `size` is the length of `s`. In the worst shape both halves split in very many ways, but no word
 * covers the letter between them. A `sentence` always splits.
 */
export function generate({ random, size, shape }: GenerateArgs): Values {
  const isSmall = size <= 20;
  const longest = isSmall ? 4 : 20;
  const count = isSmall ? random.int(1, 5) : Math.floor(size * 10 / 3);
  const words = new Set<string>();
  if (shape === "worst") {
    for (let length = 1; length <= longest; length++) words.add("a".repeat(length));
    while (words.size < count) words.add(`${random.word(longest - 2, "abc")}bb`);
    const s = `${"a".repeat(Math.floor(size / 2))}b`.padEnd(size, "a");
    return { s, wordDict: random.shuffle([...words]) };
  }
  const draw = (length: number): string => random.word(length, isSmall ? "ab" : "abcz");
  while (words.size < count) words.add(draw(random.int(isSmall ? 1 : 5, longest)));
  const wordDict = [...words];
  let s = "";
  while (s.length < size) s += random.pick(wordDict);
  if (shape !== "sentence") return { s: s.slice(0, size), wordDict };
  s = "";
  while (size - s.length > longest) s += random.pick(wordDict);
  const last = draw(size - s.length);
  return { s: s + last, wordDict: words.has(last) ? wordDict : [last, ...wordDict].slice(0, 1000) };
}
