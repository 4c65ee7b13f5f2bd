import type { ValueType } from "./contract.ts";
import { NODE_SHAPES } from "./node_shapes.ts";
import { notationOf } from "./notation.ts";
import type { Returned, Value } from "./value.ts";

const [MOST_LINES, MOST_COLUMNS, MOST_NODES] = [12, 60, 31];

/** A small tree or grid as lines of text. Anything else has none. */
export function drawingOf(value: Returned, type: ValueType): string[] {
  if (!Array.isArray(value) || value.length < 2 || value.length > 2 * MOST_NODES) return [];
  const lines = type.kind === "tree"
    ? treeLines(value)
    : type.kind === "list"
    ? gridLines(value, type.of)
    : [];
  return lines.length <= MOST_LINES && lines.every(({ length }) => length <= MOST_COLUMNS)
    ? lines
    : [];
}

function gridLines(rows: Returned[], row: ValueType): string[] {
  if (row.kind !== "list" || !/^(int|long|char)$/.test(row.of.kind) || !rows.every(Array.isArray)) {
    return [];
  }
  const { length } = rows[0];
  // Rows of two numbers are pairs, which read well enough as they are.
  if (
    length < (row.of.kind === "char" ? 1 : 3) || length > MOST_COLUMNS ||
    rows.some((each) => each.length !== length)
  ) return [];
  const cells = rows.map((each) =>
    each.map((cell) => typeof cell === "string" ? cell : notationOf(cell))
  );
  const width = Math.max(...cells.flat().map((cell) => cell.length));
  return cells.map((each) => each.map((cell) => cell.padStart(width)).join(" "));
}

/** Each node has its own columns, in order from left to right, and a line joins it to its children. */
function treeLines(levelOrder: Returned[]): string[] {
  const { values, fields } = NODE_SHAPES.tree.build(levelOrder as Value[], 0);
  const lines: string[] = [];
  let column = 0;
  const put = (depth: number, { at, text }: { at: number; text: string }): void => {
    lines[depth] = (lines[depth] ?? "").padEnd(at) + text;
  };
  /** Returns the column of the node's middle. */
  const draw = (node: number, depth: number): number => {
    const [left, right] = fields.map((links) => links[node] as number);
    const label = notationOf(values[node]);
    const from = left >= 0 ? draw(left, depth + 1) : undefined;
    const start = column;
    column += label.length + 1;
    put(
      depth,
      from === undefined
        ? { at: start, text: label }
        : { at: from, text: "┌".padEnd(start - from, "─") + label },
    );
    if (right >= 0) {
      const to = draw(right, depth + 1);
      lines[depth] += "┐".padStart(to + 1 - start - label.length, "─");
    }
    return start + (label.length >> 1);
  };
  if (values.length > 0) draw(0, 0);
  return lines;
}
