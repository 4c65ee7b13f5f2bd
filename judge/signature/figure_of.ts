/** A typed value as a figure, cut around its marks. */
import type { ValueType } from "./contract.ts";
import type {
  Figure,
  GraphFigure,
  GridFigure,
  IntervalsFigure,
  Mark,
  StringFigure,
} from "./figure.ts";
import type { EdgesLook, Look } from "./looks.ts";
import { notationOf } from "./notation.ts";
import type { Value } from "./value.ts";
import type { Marks } from "./value_marks.ts";
import { treeFigure } from "./tree_figure.ts";
import { type Window, windowAround } from "./window.ts";

const MOST = {
  items: 24,
  innerItems: 12,
  rows: 8,
  columns: 12,
  gridRows: 10,
  nodes: 16,
  edges: 32,
};
const [MOST_CHARACTERS, MOST_INNER_CHARACTERS] = [160, 32];
/** In a grid of only one of these pairs, the first is shaded. */
const SHADES = [["1", "0"], ["X", "O"], ["#", "."]];

export interface Drawn {
  type: ValueType;
  look?: Look;
  /** Where it differs, and what that is marked with. */
  marks?: Marks;
  mark?: Mark;
  /** The value that it is compared with. */
  other?: Value;
  /** The case's values by name. */
  scope?: Record<string, Value>;
  /** Of a linked list, the position that it leads back to. Of a tree, names for its values. */
  cycle?: number;
  names?: [string, Value][];
  /** Of intervals. */
  range?: [number, number];
  isInner?: boolean;
}

export function figureOf(value: Value, drawn: Drawn): Figure {
  const { type, look, marks, isInner } = drawn;
  const mark = marks && !marks.items ? drawn.mark : undefined;
  if (typeof value === "string") return stringFigure(value, drawn);
  if (!Array.isArray(value)) return { kind: "scalar", text: notationOf(value), mark };
  const special = type.kind === "tree"
    ? treeFigure(value, { ...drawn, other: marks?.items && drawn.other })
    : type.kind === "linked" || type.kind === "random"
    ? chainFigure(value, drawn)
    : type.kind === "graph"
    ? neighboursFigure(value as number[][], drawn)
    : look?.kind === "edges"
    ? edgesFigure(value as Value[][], { ...look, scope: drawn.scope })
    : look?.kind === "grid"
    ? gridFigure(value as Value[][], drawn)
    : look && intervalsFigure((look.kind === "interval" ? [value] : value) as number[][], drawn);
  if (special) return { ...special, mark };
  // What must be cut anyway is cut to a line or two.
  const isShort = !isInner && value.length <= MOST.items;
  const most = Array.isArray(value[0]) ? MOST.rows : isShort ? MOST.items : MOST.innerItems;
  const { before, end, after } = windowAround(value.length, { at: marks?.focus, most });
  const items = value.slice(before, end).map((item, at) =>
    figureOf(item, {
      type: type.kind === "list" ? type.of : { kind: "int" },
      marks: marks?.items?.get(before + at),
      mark: drawn.mark,
      other: (drawn.other as Value[] | undefined)?.[before + at],
      isInner: true,
    })
  );
  return { kind: "list", items, before, after, mark };
}

/** One axis for all of a case's intervals, if there are few enough to show them all. */
export function rangeOf(
  values: (Value | undefined)[],
  looks: (Look | undefined)[],
): Drawn["range"] {
  const ends = values.flatMap((value, at) =>
    looks[at]?.kind.startsWith("interval") && Array.isArray(value) ? value.flat() as number[] : []
  );
  return ends.length > 0 && ends.length <= 200 ? [Math.min(...ends), Math.max(...ends)] : undefined;
}

/** The text of the cells that are shaded in a grid of these. */
export function shadedIn(texts: string[]): string | undefined {
  return SHADES.find((pair) => texts.every((text) => pair.includes(text)))?.[0];
}

function markAt({ marks, mark }: Pick<Drawn, "marks" | "mark">, at: number): Mark | undefined {
  return marks?.items?.has(at) ? mark : undefined;
}

function stringFigure(value: string, { marks, mark, isInner }: Drawn): StringFigure {
  const characters = [...value];
  const most = isInner ? MOST_INNER_CHARACTERS : MOST_CHARACTERS;
  const { before, end, after } = windowAround(characters.length, { at: marks?.focus, most });
  const text = characters.slice(before, end).join("");
  return { kind: "string", text, before, after, span: marks?.span, mark: marks && mark };
}

function chainFigure(items: Value[], drawn: Drawn): Figure {
  const { marks, cycle = -1, isInner } = drawn;
  const most = isInner ? MOST.innerItems : MOST.nodes;
  const { before, end, after } = windowAround(items.length, { at: marks?.focus, most });
  const nodes = items.slice(before, end).map((item, at) => {
    const [value, random] = Array.isArray(item) ? item : [item];
    return {
      text: notationOf(value),
      random: random as number ?? undefined,
      mark: markAt(drawn, before + at),
    };
  });
  return { kind: "linked", nodes, before, after, cycle: cycle < 0 ? undefined : cycle };
}

function gridFigure(grid: Value[][], { marks, mark }: Drawn): GridFigure | undefined {
  const width = grid[0]?.length;
  if (!width || grid.some(({ length }) => length !== width)) return undefined;
  const rows = windowAround(grid.length, { at: marks?.focus, most: MOST.gridRows });
  const at = marks?.items?.get(marks.focus!)?.focus;
  const columns = windowAround(width, { at, most: MOST.columns });
  const part = <T>(items: T[], { before, end }: Window): T[] => items.slice(before, end);
  const texts = part(grid, rows).map((row) =>
    part(row, columns).map((cell) => String(cell).slice(0, MOST_INNER_CHARACTERS))
  );
  const shaded = shadedIn(texts.flat());
  const cells = texts.map((row, down) => {
    const inRow = marks?.items?.get(rows.before + down);
    return row.map((text, across) => ({
      text,
      isShaded: text === shaded,
      mark: inRow && (inRow.items?.has(columns.before + across) ?? true) ? mark : undefined,
    }));
  });
  return { kind: "grid", rows: cells, before: rows.before, after: rows.after, columns };
}

export function intervalsFigure(
  pairs: number[][],
  drawn: Omit<Drawn, "type">,
): IntervalsFigure | undefined {
  const isInterval = ([start, end, extra]: Value[]): boolean =>
    typeof start === "number" && typeof end === "number" && start <= end && extra === undefined;
  if (!pairs.every(isInterval)) return undefined;
  const { before, end, after } = windowAround(pairs.length, {
    at: drawn.marks?.focus,
    most: MOST.gridRows,
  });
  const items = pairs.slice(before, end)
    .map(([start, end], at) => ({ start, end, mark: markAt(drawn, before + at) }));
  return { kind: "intervals", items, before, after, range: drawn.range };
}

/** A part of a graph would be another graph, so a large one stays a list. */
export function edgesFigure(
  rows: Value[][],
  { hasArrows, count, first, scope, ...drawn }: EdgesLook & Omit<Drawn, "type">,
): GraphFigure | undefined {
  if (rows.length > MOST.edges) return undefined;
  const named = [...new Set(rows.flatMap((row) => row.slice(0, 2)))];
  const total = count === undefined ? named.length : scope![count] as number;
  const least = first ?? (named.includes(0) ? 0 : named.includes(total) ? 1 : undefined);
  const isKnown = count !== undefined && least !== undefined && total <= MOST.nodes;
  const all = isKnown ? Array.from({ length: total }, (_, at): Value => least + at) : named;
  const fits = all.length <= Math.min(total, MOST.nodes) &&
    named.every((node) => all.includes(node));
  if (!fits || all.length === 0) return undefined;
  return {
    kind: "graph",
    nodes: all.map((node) => ({ text: String(node).slice(0, MOST_INNER_CHARACTERS) })),
    edges: rows.map(([from, to, label], at) => ({
      from: all.indexOf(from),
      to: all.indexOf(to),
      label: label?.toString(),
      mark: markAt(drawn, at),
    })),
    isDirected: hasArrows,
    after: total - all.length,
  };
}

/** Where every link has its reverse, the two are one line. */
function neighboursFigure(rows: number[][], drawn: Drawn): GraphFigure | undefined {
  if (rows.length > MOST.nodes || rows.flat().length > 2 * MOST.edges) return undefined;
  const links = rows.flatMap((row, from) => row.map((to) => ({ from, to: to - 1 })));
  const countOf = (from: number, to: number): number =>
    rows[from].filter((each) => each === to + 1).length;
  const isDirected = links.some(({ from, to }) => countOf(from, to) !== countOf(to, from));
  const other = drawn.marks?.items && drawn.other as number[][] | undefined;
  return {
    kind: "graph",
    nodes: rows.map((_, at) => ({ text: String(at + 1), mark: markAt(drawn, at) })),
    edges: links.filter(({ from, to }) => isDirected || from <= to).map((link) => ({
      ...link,
      mark: other && !other[link.from]?.includes(link.to + 1) ? drawn.mark : undefined,
    })),
    isDirected,
  };
}
