import { type GenerateArgs, lines } from "@judge";

export function generate({ random, size, shape }: GenerateArgs): string {
  const half = Math.ceil(size / 2);
  if (shape === "worst") return lines("a".repeat(size), "a".repeat(half));
  if (shape === "near-miss") {
    // At most places, a comparison from either end goes a long way before it fails.
    const run = "a".repeat(half >> 2);
    const phrase = `${run}b${run}`;
    return lines(phrase.padStart(size, "a"), phrase);
  }
  // Songs pieced together from starts of the phrase are full of overlaps and false starts.
  const phrase = random.word(random.int(1, Math.min(half + 1, 12)), "ab");
  let song = "";
  while (song.length < size) {
    song += random.chance(0.8) ? phrase.slice(0, random.int(1, phrase.length)) : random.pick("ab");
  }
  return lines(song.slice(0, size), phrase);
}
