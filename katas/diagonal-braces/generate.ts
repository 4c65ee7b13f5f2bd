import type { GenerateArgs } from "@judge";

/**
 * `size` is the number of digits. The worst shape has every frame. In `pell`, the largest frame's
 * diagonal is over a whole length by as little as it can be.
 */
export function generate(
  { random, size, shape }: GenerateArgs,
): { smallest: string; largest: string } {
  if (shape === "worst") return { smallest: "1", largest: "9".repeat(size) };
  if (shape === "pell") {
    let [side, next] = [1n, 5n];
    while (String(next).length <= size) [side, next] = [next, 6n * next - side];
    return { smallest: String(side / 3n + 1n), largest: String(side) };
  }
  const draw = (): string => random.int(1, 9) + random.word(size - 1, "0123456789");
  const [smallest, largest] = [draw(), draw()].sort();
  return { smallest, largest };
}
