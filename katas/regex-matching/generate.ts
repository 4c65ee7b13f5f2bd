import type { GenerateArgs } from "@judge";

/**
 * `size` bounds both lengths. The shape "matching" spells the string from the pattern. In the worst
 * shape many stars can share out the string, and a letter that it lacks comes after them.
 */
export function generate({ random, size, shape }: GenerateArgs): { s: string; p: string } {
  if (shape === "worst" && size >= 4) {
    const stars = Array.from(
      { length: Math.floor((size - 3) / 2) },
      (_, at) => at % 2 ? ".*" : "a*",
    );
    return { s: "a".repeat(size), p: `${stars.join("")}b.*` };
  }
  let [s, p] = ["", ""];
  while (p.length < size && s.length < size) {
    const symbol = random.pick("ab.");
    const isStarred = p.length + 2 <= size && random.chance(0.5);
    const repeats = isStarred ? Math.min(random.int(0, 3), size - s.length) : 1;
    s += random.word(repeats, symbol === "." ? "ab" : symbol);
    p += isStarred ? `${symbol}*` : symbol;
  }
  if (s === "" || (shape !== "matching" && random.chance(0.6))) {
    s = random.word(random.int(1, size), "ab");
  }
  return { s, p };
}
