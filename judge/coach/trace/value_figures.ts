import type { Recorded, RecordedObject } from "../../languages/trace_record.ts";
import type { Figure, GridFigure, Mark, Pointer } from "../../signature/figure.ts";
import { nodeOf } from "./nodes.ts";
import { firstPointers, type Pointing } from "./pointers.ts";
import { idOf, keyOf, type Moment } from "./replay.ts";
import { steadyWindow } from "./steady_window.ts";
import { valueText } from "./value_text.ts";

const MOST = { items: 48, rows: 12, columns: 16, entries: 30, depth: 3 };
/** After this many boxes, a step's remaining values are text, so that drawing stays quick. */
const MOST_BOXES = 300;
const SHADED = /^([1#X]|true)$/i;

type GridPointer = NonNullable<GridFigure["pointers"]>[number];

interface Options {
  /** What stood in its place at the step before. */
  was: Recorded | undefined;
  pointing?: Pointing[];
  /** How many indices the source gives it anywhere. That keeps it in one shape from step to step. */
  dimensions?: number;
  /** It is one of the case's grids, and is shaded as that is. */
  grid?: { shaded?: string };
  /** The ids of the objects that it is inside. */
  around?: number[];
}

/** Makes the figures of one step's values, other than nodes. */
export class ValueFigures {
  readonly #moment: Moment;
  readonly #before: Moment;
  #room = MOST_BOXES;

  constructor({ moment, before }: { moment: Moment; before: Moment }) {
    this.#moment = moment;
    this.#before = before;
  }

  of(value: Recorded, options: Options): Figure {
    const { was, pointing = [], dimensions, around = [] } = options;
    const object = this.#moment.objectOf(value);
    const pointers = firstPointers(pointing);
    if (typeof value === "string" && value !== "" && (dimensions || pointers.length > 0)) {
      return this.#characters(value, { pointers, mark: markIf(value !== was) });
    }
    const isShort = around.length > 0 && object?.kind === "list" && object.items.length <= 3 &&
      object.items.every((item) => idOf(item) === undefined) && pointers.length === 0;
    const isText = !object || isShort || (object.kind === "tuple" && pointers.length === 0) ||
      this.#room <= 0 || around.length >= MOST.depth || around.includes(idOf(value)!) ||
      nodeOf(value, this.#moment);
    if (isText) return this.#scalar(value, { was, width: around.length > 0 ? 30 : 120 });

    const old = this.#before.objectOf(was);
    const inside = { ...options, around: [...around, idOf(value)!] };
    // Where items have gone, those that are left have only moved.
    const isWhole = old?.kind !== object.kind || sizeOf(old) > sizeOf(object);
    const pair = { object, old: isWhole ? undefined : old };
    const figure = object.keys
      ? this.#entries(pair, inside)
      : this.#grid(pair, inside) ?? this.#items(pair, inside);
    return { ...figure, mark: markIf(isWhole) };
  }

  #scalar(value: Recorded, { was, width }: Options & { width: number }): Figure {
    this.#room--;
    return {
      kind: "scalar",
      text: this.#text(value, width),
      mark: markIf(this.#differs(value, was)),
    };
  }

  #text(value: Recorded, width: number): string {
    return valueText(value, { moment: this.#moment, width });
  }

  #differs(value: Recorded, was: Recorded | undefined): boolean {
    if (idOf(value) === undefined || was === undefined) return keyOf(value) !== keyOf(was);
    if (nodeOf(value, this.#moment)) return keyOf(value) !== keyOf(was);
    return this.#text(value, 120) !== valueText(was, { moment: this.#before, width: 120 });
  }

  #characters(text: string, { pointers, mark }: { pointers: Pointer[]; mark?: Mark }): Figure {
    const all = [...text];
    const { before, end, after } = steadyWindow(all.length, {
      at: pointers[0]?.at,
      most: MOST.items,
    });
    this.#room -= end - before;
    const items = all.slice(before, end).map((text): Figure => ({ kind: "scalar", text }));
    return { kind: "list", items, before, after, pointers, mark };
  }

  #items({ object, old }: Pair, { pointing = [], around }: Options): Figure {
    const { kind, items, more = 0 } = object;
    const had = new Map(
      kind === "set" ? old?.items.map((item) => [this.#textBefore(item), item]) : [],
    );
    const wasAt = (at: number): Recorded | undefined =>
      !old ? items[at] : kind === "set" ? had.get(this.#text(items[at], 120)) : old.items[at];
    const pointers = firstPointers(pointing);
    const changed = items.findIndex((item, at) => this.#differs(item, wasAt(at)));
    const { before, end, after } = steadyWindow(items.length, {
      at: changed >= 0 && old ? changed : pointers[0]?.at,
      most: this.#moment.objectOf(items[0])?.items[3] === undefined ? MOST.items : MOST.rows,
    });
    const drawn = items.slice(before, end).map((item, at) => {
      const inner = pointing.filter(([row]) => row?.at === before + at).map((each) =>
        each.slice(1)
      );
      const figure = this.of(item, { was: wasAt(before + at), pointing: inner, around });
      return old ? figure : { ...figure, mark: undefined };
    });
    return {
      kind: kind === "set" ? "set" : "list",
      items: drawn,
      before,
      after: after + more,
      pointers,
    };
  }

  #textBefore(value: Recorded): string {
    return valueText(value, { moment: this.#before, width: 120 });
  }

  #entries(
    { object: { kind, type = "", keys, items, more = 0 }, old }: Pair,
    { around }: Options,
  ): Figure {
    const had = new Map(old?.keys?.map((key, at) => [keyOf(key), old.items[at]]));
    const wasAt = (at: number): Recorded | undefined => old ? had.get(keyOf(keys![at])) : items[at];
    const all = [...items.keys()];
    const changed = all.filter((at) => at >= MOST.entries && this.#differs(items[at], wasAt(at)));
    const kept = [...all.slice(0, MOST.entries), ...changed.slice(0, 3)];
    const values = kept.map((at) => this.of(items[at], { was: wasAt(at), around }));
    const after = items.length + more - kept.length;
    if (kind === "instance") {
      const fields = kept.map((at, row): [string, Figure] => [String(keys![at]), values[row]]);
      return { kind: "object", name: type, fields, after };
    }
    const keyAt = (at: number): Figure => ({ kind: "scalar", text: this.#text(keys![at], 30) });
    return { kind: "map", entries: kept.map((at, row) => [keyAt(at), values[row]]), after };
  }

  /** For rows of one length that hold plain values. */
  #grid(
    { object, old }: Pair,
    { pointing = [], dimensions, grid }: Options,
  ): GridFigure | undefined {
    const isTable = dimensions === 2 || grid !== undefined;
    const rowOf = (value: Recorded | undefined, moment: Moment): Recorded[] | undefined => {
      const row = moment.objectOf(value);
      if (typeof value === "string") return isTable ? [...value] : undefined;
      return row?.kind === "list" && !row.more ? row.items : undefined;
    };
    const rows = object.items.map((item) => rowOf(item, this.#moment));
    const width = rows[0]?.length ?? 0;
    const isGrid = object.kind === "list" && width >= (isTable ? 1 : 4) &&
      rows.every((row) => row?.length === width && row.every((cell) => idOf(cell) === undefined));
    if (!isGrid) return undefined;

    const oldRows = old?.items.map((item) => rowOf(item, this.#before));
    const isChanged = (row: number, column: number): boolean =>
      oldRows !== undefined && oldRows[row]?.[column] !== rows[row]![column] &&
      keyOf(oldRows[row]?.[column]) !== keyOf(rows[row]![column]);
    const pointers = gridPointers(pointing, rows);
    const changes = rows.map((cells, row) =>
      cells!.findIndex((_, column) => isChanged(row, column))
    );
    const changedRow = changes.findIndex((column) => column >= 0);
    const focus = changedRow < 0 ? pointers[0] : { row: changedRow, column: changes[changedRow] };
    const down = steadyWindow(rows.length, { at: focus?.row, most: MOST.rows });
    const across = steadyWindow(width, { at: focus?.column, most: MOST.columns });
    this.#room -= (down.end - down.before) * (across.end - across.before);
    return {
      kind: "grid",
      rows: rows.slice(down.before, down.end).map((cells, row) =>
        cells!.slice(across.before, across.end).map((cell, column) => {
          const text = typeof cell === "string" && cell.length === 1 ? cell : this.#text(cell, 12);
          const mark = markIf(isChanged(down.before + row, across.before + column));
          const isShaded = grid?.shaded
            ? text === grid.shaded
            : typeof cell !== "number" && SHADED.test(text);
          return { text, mark, isShaded };
        })
      ),
      before: down.before,
      after: down.after + (object.more ?? 0),
      columns: { before: across.before, after: across.after },
      pointers,
    };
  }
}

/** `old` is absent where no single item is to be marked. */
interface Pair {
  object: RecordedObject;
  old: RecordedObject | undefined;
}

/** Each index is named at its row or column. A cell where two of them meet comes first. */
function gridPointers(pointing: Pointing[], rows: (Recorded[] | undefined)[]): GridPointer[] {
  const cells = pointing.flatMap(([row, column]) =>
    row && column && rows[row.at]?.[column.at] !== undefined
      ? [{ name: `${row.name},${column.name}`, row: row.at, column: column.at }]
      : []
  );
  const along = (axis: 0 | 1): Pointer[] => firstPointers(pointing.map((each) => each.slice(axis)));
  return [
    ...cells,
    ...along(0).map(({ name, at }) => ({ name, row: at })),
    ...along(1).map(({ name, at }) => ({ name, column: at })),
  ];
}

function sizeOf({ items, more = 0 }: RecordedObject): number {
  return items.length + more;
}

function markIf(isChanged: boolean): Mark | undefined {
  return isChanged ? "changed" : undefined;
}
