type Word = string | number | bigint | boolean | null;

/**
 * Lays out an input: one line per argument, a list's items parted by spaces, and a list of lists
 * as one line each. An empty list is an empty line.
 *
 * ```ts
 * import assert from "node:assert/strict";
 * import { lines } from "@judge";
 * assert.equal(lines([3, 2], [[1, 2], [2, 3]], "end"), "3 2\n1 2\n2 3\nend\n");
 * ```
 */
export function lines(...rows: (Word | readonly Word[] | readonly (readonly Word[])[])[]): string {
  return rows.map((row) => layOut(row) + "\n").join("");
}

function layOut(row: unknown): string {
  if (!Array.isArray(row)) return String(row);
  return row.map(layOut).join(Array.isArray(row[0]) ? "\n" : " ");
}
