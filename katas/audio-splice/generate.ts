import type { GenerateArgs } from "@judge";

/** `size` is the track's length. In the worst shape the clip is half of that, and both are loud. */
export function generate(
  { random, size, shape }: GenerateArgs,
): { track: number[]; clip: number[] } {
  if (shape === "worst") {
    return { track: random.ints(size, 500, 1000), clip: random.ints(Math.ceil(size / 2), 0, 1000) };
  }
  const loudest = size > 40 ? 1000 : 9;
  return {
    track: random.ints(size, 0, loudest),
    clip: random.ints(random.int(1, size), 0, loudest),
  };
}
