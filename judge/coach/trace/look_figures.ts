/** A variable that holds intervals or edges, drawn as a case's are. */
import type { Recorded } from "../../languages/trace_record.ts";
import type { Figure } from "../../signature/figure.ts";
import { edgesFigure, intervalsFigure } from "../../signature/figure_of.ts";
import type { Look } from "../../signature/looks.ts";
import type { Value } from "../../signature/value.ts";
import { valueMarks } from "../../signature/value_marks.ts";
import { firstPointers, type Pointing } from "./pointers.ts";
import { idOf, type Moment } from "./replay.ts";
import type { ObjectLooks } from "./trace.ts";

/** The window of a long list of intervals moves by this many at a time. */
const PAGE = 5;

interface Options {
  looks: ObjectLooks | undefined;
  moment: Moment;
  before: Moment;
  was: Recorded | undefined;
  pointing: Pointing[];
}

/** `needsList` if the drawing leaves out an order or a pointer. Nothing if the value no longer fits. */
export function lookFigure(
  value: Recorded,
  { looks, moment, before, was, pointing }: Options,
): { figure: Figure; needsList: boolean } | undefined {
  const look = looks?.byId[idOf(value) ?? -1];
  const rows = look && look.kind !== "grid" && rowsOf(value, { moment, look });
  if (!rows) return undefined;
  const old = rowsOf(was, { moment: before, look });
  // Where rows have gone, those that are left have only moved.
  const isWhole = !old || old.length > rows.length;
  const changes = isWhole ? undefined : valueMarks([old, rows], { anyOrder: 0, isSame: Object.is });
  const pointers = look.kind === "intervals" ? firstPointers(pointing) : [];
  const focus = changes?.[1].focus ?? pointers[0]?.at ?? 0;
  const marks = { items: changes?.[1].items, focus: focus - focus % PAGE };
  const drawn = { marks, mark: "changed", range: looks.range, scope: looks.scope } as const;
  const mark = isWhole ? "changed" : undefined;
  if (look.kind === "edges") {
    const isEdges = rows.every(({ length }) => length === 2 || length === 3);
    const graph = isEdges ? edgesFigure(rows, { ...look, ...drawn }) : undefined;
    return graph && { figure: { ...graph, mark }, needsList: true };
  }
  const bars = intervalsFigure(rows as number[][], drawn);
  const needsList = pointing.some((each) => each[look.kind === "interval" ? 0 : 1]);
  return bars && { figure: { ...bars, pointers, mark }, needsList };
}

/** A whole list of lists of plain values. One interval is one row. */
export function rowsOf(
  value: Recorded | undefined,
  { moment, look }: { moment: Moment; look?: Look },
): Value[][] | undefined {
  const itemsOf = (list: Recorded | undefined): Recorded[] | undefined => {
    const object = moment.objectOf(list);
    return /^(list|tuple)$/.test(object?.kind ?? "") && !object!.more ? object!.items : undefined;
  };
  const rows = (look?.kind === "interval" ? [value] : itemsOf(value))?.map(itemsOf);
  const isPlain = rows?.every((row) => row?.every((cell) => idOf(cell) === undefined));
  return isPlain ? rows!.map((row) => row!.map(plainValue)) : undefined;
}

function plainValue(cell: Recorded): Value {
  if (typeof cell !== "object") return cell;
  const { text } = cell as { text: string };
  if (/^(true|false)$/i.test(text)) return /^t/i.test(text);
  // A long integer would be rounded, and so stays text.
  return /^-?\d+\.\d+$/.test(text) ? Number(text) : text;
}
