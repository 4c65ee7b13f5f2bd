import type { GenerateArgs } from "@judge";

const LETTERS = "ABCDEFGHIJKLMNOPQRSTUVWXYZ";

/** `size` is the number of tasks. The worst shape is one letter with the longest cooldown. */
export function generate({ random, size, shape }: GenerateArgs): { tasks: string[]; n: number } {
  if (shape === "worst") return { tasks: [...random.word(size, "Z")], n: Math.min(100, size) };
  if (shape === "even") return { tasks: [...random.word(size, LETTERS)], n: 20 };
  const kinds = Math.min(26, 1 + Math.ceil(size / 3));
  const tasks = Array.from(
    { length: size },
    () => LETTERS[Math.min(...random.ints(2, 0, kinds - 1))],
  );
  return { tasks, n: random.int(0, Math.min(100, size, 2 * kinds)) };
}
