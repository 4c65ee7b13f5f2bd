import { type GenerateArgs, lines } from "@judge";

export function generate({ random, size, group, shape }: GenerateArgs): string {
  const largest = group === "customary" ? 30_000 : 1e9;
  const reach = size <= 100 ? size : largest;
  const [lone, ...paired] = random.distinctInts(Math.ceil(size / 2), -reach, reach);
  // A search for partners is slowest when they are far apart and the lone number comes last.
  const inOrder = paired.concat(random.shuffle(paired), lone);
  return lines(inOrder.length, shape === "worst" ? inOrder : random.shuffle(inOrder));
}
