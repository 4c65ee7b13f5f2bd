import type { GenerateArgs } from "@judge";

/**
 * `size` is the longer side. The target is in the grid in the shape "present". In the worst shape
 * it is the largest number that is not.
 */
export function generate(
  { random, size, shape }: GenerateArgs,
): { matrix: number[][]; target: number } {
  const other = shape === "worst" || size === 100 ? size : random.int(1, size);
  const [rows, columns] = random.shuffle([size, other]);
  const reach = size <= 5 ? rows * columns : 10 ** 4;
  const cells = random.distinctInts(rows * columns, -reach, reach).sort((a, b) => a - b);
  for (let at = 1; at < cells.length; at++) {
    if (at % columns > 0 && random.chance(0.1)) cells[at] = cells[at - 1];
  }
  const matrix = Array.from(
    { length: rows },
    (_, row) => cells.slice(row * columns, (row + 1) * columns),
  );
  if (shape !== "worst") {
    return { matrix, target: shape === "present" ? random.pick(cells) : random.int(-reach, reach) };
  }
  let target = reach;
  while (cells.includes(target)) target--;
  return { matrix, target };
}
