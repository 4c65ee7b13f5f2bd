import { type GenerateArgs, lines } from "@judge";

export function generate({ random, size, shape }: GenerateArgs): string {
  const alphabet = size <= 100 ? "abc" : "abcdefghijklmnopqrstuvwxyz";
  const longest = Math.min(size + 1, 6);
  // A shared start makes comparisons long, and puts every name below most of the prefixes.
  const word = (): string =>
    shape === "worst"
      ? "aa" + random.word(4, alphabet)
      : random.word(random.int(1, longest), alphabet);
  const names = Array.from({ length: size }, word);
  const prefixes = names.map(() => {
    const whole = random.chance(0.7) ? random.pick(names) : word();
    return whole.slice(0, random.int(1, whole.length));
  });
  return lines([size, size], names, prefixes);
}
