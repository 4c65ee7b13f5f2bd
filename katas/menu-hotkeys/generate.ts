import type { GenerateArgs } from "@judge";

/** `size` is the number of commands. The worst shape has long names first, which short ones displace. */
export function generate({ random, size, shape }: GenerateArgs): { commands: string[] } {
  const letters = "abcdefghijklmnopqrstuvwxyz".slice(
    0,
    size <= 10 ? 3 : Math.ceil(Math.sqrt(size)),
  );
  const name = (_: unknown, i: number): string => {
    if (shape !== "worst" || size <= 10) return random.word(random.int(2, 4), letters);
    return i < size / 8
      ? random.word(8, letters.slice(0, 20))
      : random.word(random.int(2, 3), letters);
  };
  return { commands: Array.from({ length: size }, name) };
}
