import type { GenerateArgs } from "@judge";

/** `size` is the number of moves. In the worst shape each edit spans the middle third. */
export function generate(
  { random, size, shape }: GenerateArgs,
): { moves: string; edits: number[][] } {
  const third = Math.floor(size / 3);
  const edit = (): number[] =>
    shape === "worst"
      ? [random.int(0, third), size - 1 - random.int(0, third)]
      : random.ints(2, 0, size - 1).sort((a, b) => a - b);
  return {
    moves: random.word(size, "LR"),
    edits: Array.from({ length: Math.min(size, 50000) }, edit),
  };
}
