import { type GenerateArgs, lines } from "@judge";

export function generate({ random, size, shape }: GenerateArgs): string {
  const spacing = size <= 100 ? 3 : 4000;
  const watches = Array.from({ length: size }, (_, slot) => {
    // With a slot for each watch, nothing merges, and the list of spells is as long as it can be.
    const start = shape === "worst" ? slot * spacing : random.int(0, size * spacing);
    return [start, start + random.int(1, shape === "worst" ? spacing - 1 : 2 * spacing)];
  });
  return lines(size, random.shuffle(watches));
}
