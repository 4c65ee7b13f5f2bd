import { type GenerateArgs, lines } from "@judge";

export function generate({ random, size, shape }: GenerateArgs): string {
  const reach = size <= 100 ? size : 1e9;
  const [lone, ...paired] = random.distinctInts(Math.ceil(size / 2), -reach, reach);
  // A search for partners is slowest when they are far apart and the lone number comes last.
  const inOrder = paired.concat(random.shuffle(paired), lone);
  return lines(inOrder.length, shape === "worst" ? inOrder : random.shuffle(inOrder));
}
