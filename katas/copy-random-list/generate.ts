import type { GenerateArgs } from "@judge";

/** `size` is the number of nodes. In the worst shape the random links lead into the last tenth. */
export function generate({ random, size, shape }: GenerateArgs): { head: (number | null)[][] } {
  const largest = size <= 40 ? Math.ceil(size / 3) : 10_000;
  const target = (): number | null => {
    if (shape === "worst") return random.int(Math.floor(size * 0.9), size - 1);
    return random.chance(0.2) ? null : random.int(0, size - 1);
  };
  return { head: random.ints(size, -largest, largest).map((value) => [value, target()]) };
}
