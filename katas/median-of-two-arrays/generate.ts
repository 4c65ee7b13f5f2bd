import type { GenerateArgs } from "@judge";

/** `size` is the longer length. In the worst shape both lists have it. */
export function generate(
  { random, size, shape }: GenerateArgs,
): { nums1: number[]; nums2: number[] } {
  const reach = size <= 8 ? 6 : 10 ** 6;
  const lengths = random.shuffle([size, shape === "worst" ? size : random.int(0, size)]);
  const [nums1, nums2] = lengths.map((length) =>
    random.ints(length, -reach, reach).sort((a, b) => a - b)
  );
  return { nums1, nums2 };
}
