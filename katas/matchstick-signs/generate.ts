import type { GenerateArgs } from "@judge";

/** `size` is the number of digits of `high`. The worst shape has the most states; `common` the most signs. */
export function generate(
  { random, size, shape }: GenerateArgs,
): { low: string; high: string; sticks: number; divisor: number } {
  const draw = (digits: number): string => random.int(1, 9) + random.word(digits - 1, "0123456789");
  const [low, high] = [draw(random.int(1, size)), draw(size)].sort((a, b) =>
    Number(BigInt(a) - BigInt(b))
  );
  if (shape === "worst") return { low, high, sticks: 5 * size + 2, divisor: 49 };
  if (shape === "common") {
    return { low: "1", high: "9".repeat(size), sticks: 5 * size - 1, divisor: 1 };
  }
  return { low, high, sticks: random.int(4 * size, 6 * size), divisor: random.int(1, 2 * size) };
}
