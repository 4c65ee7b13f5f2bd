import { type GenerateArgs, lines } from "@judge";

export function generate({ random, size, shape }: GenerateArgs): string {
  const lastHouse = size < 10 ? 5 * size : 20 * size;
  const walks = Array.from(
    { length: size },
    () =>
      shape === "worst"
        ? [random.int(1, size), lastHouse - random.int(0, size)]
        : random.ints(2, 1, lastHouse).sort((a, b) => a - b),
  );
  return lines(size, walks);
}
