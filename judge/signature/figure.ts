/**
 * A value as plain data, ready to be drawn by `web/client/values/`. Whoever makes one cuts it to
 * size, and all of it is drawn. Positions count in the whole value, with what was left out.
 */
export type Figure =
  | ScalarFigure
  | StringFigure
  | ListFigure
  | GridFigure
  | LinkedFigure
  | TreeFigure
  | GraphFigure
  | IntervalsFigure
  | MapFigure
  | ObjectFigure;

/** `wanted` and `wrong` are the two sides of a difference. `changed` also serves to point out. */
export type Mark = "wanted" | "wrong" | "changed";

interface Marked {
  mark?: Mark;
}

/** How many items were left out at each end. */
export interface Cut {
  before?: number;
  after?: number;
}

/** A name under an item. It may stand outside the list, as one past its end does. */
export interface Pointer {
  name: string;
  at: number;
}

/** Shown as it is, so a string in a list brings its own quotes. */
export interface ScalarFigure extends Marked {
  kind: "scalar";
  text: string;
}

/** Without quotes. Positions and cuts count code points. */
export interface StringFigure extends Marked, Cut {
  kind: "string";
  text: string;
  /** The part that the mark is on, if not all. */
  span?: [start: number, end: number];
}

/** A set has no positions. */
export interface ListFigure extends Marked, Cut {
  kind: "list" | "set";
  items: Figure[];
  pointers?: Pointer[];
}

export interface Cell extends Marked {
  text: string;
  /** Such as land among water. */
  isShaded?: boolean;
}

/** Its own cut is that of the rows. */
export interface GridFigure extends Marked, Cut {
  kind: "grid";
  rows: Cell[][];
  columns?: Cut;
  /** At a cell, or with one of the two positions at a whole row or column. */
  pointers?: { name: string; row?: number; column?: number }[];
}

export interface FigureNode extends Marked {
  text: string;
  /** Of the variables that hold it. */
  names?: string[];
}

export interface LinkedFigure extends Marked, Cut {
  kind: "linked";
  /** `random` is the position that a second link leads to. */
  nodes: (FigureNode & { random?: number })[];
  /** The position that the last node leads back to. */
  cycle?: number;
}

export interface TreeNode extends FigureNode {
  /** `null` is a gap, as for a missing left child. */
  children?: (TreeNode | null)[];
  /** How many nodes below it were left out. */
  more?: number;
}

export interface TreeFigure extends Marked {
  kind: "tree";
  root: TreeNode | null;
  /** How many nodes were left out that are not below `root`. */
  before?: number;
}

/** `from` and `to` are positions in the graph's `nodes`. */
export interface Edge extends Marked {
  from: number;
  to: number;
  label?: string;
}

export interface GraphFigure extends Marked, Pick<Cut, "after"> {
  kind: "graph";
  nodes: FigureNode[];
  edges: Edge[];
  isDirected?: boolean;
}

export interface IntervalsFigure extends Marked, Cut {
  kind: "intervals";
  items: ({ start: number; end: number } & Marked)[];
  /** The ends of the axis, for figures that are to be compared. */
  range?: [number, number];
  pointers?: Pointer[];
}

export interface MapFigure extends Marked, Pick<Cut, "after"> {
  kind: "map";
  entries: [key: Figure, value: Figure][];
}

export interface ObjectFigure extends Marked, Pick<Cut, "after"> {
  kind: "object";
  /** Its class. */
  name: string;
  fields: [name: string, value: Figure][];
}
