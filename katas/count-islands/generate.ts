import { type GenerateArgs, lines } from "@judge";

/** `size` is about the number of squares. */
export function generate({ random, size, group, shape }: GenerateArgs): string {
  const rows = size <= 30 ? random.int(1, Math.ceil(size / 2)) : Math.round(Math.sqrt(size));
  const columns = Math.min(group === "customary" ? 300 : 500, Math.ceil(size / rows));
  const landShare = random.int(40, 70) / 100;
  const isLand = (row: number, column: number): boolean => {
    if (shape === "worst") return true;
    if (shape === "winding") return row % 2 === 0 || column === (row % 4 === 1 ? columns - 1 : 0);
    return random.chance(landShare);
  };
  const chart = Array.from(
    { length: rows },
    (_, row) =>
      Array.from({ length: columns }, (_, column) => isLand(row, column) ? "#" : ".").join(""),
  );
  return lines([rows, columns], ...chart);
}
