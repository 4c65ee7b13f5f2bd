/**
 * What a language's recorder writes: a line of JSON for the source's `Scope`s, one for each `Step`,
 * and a last one with the `Cut` if it stopped the program. Types only, for the page shares them.
 */

/** Where a recorder writes, and its bounds. */
export interface Recording {
  file: string;
  steps: number;
  bytes: number;
  /** How many calls may be under way at once. */
  depth: number;
  /** How many items of one list, or characters of one string, are written. */
  items: number;
  /** How many items of all lists and objects are looked at in one step. */
  values: number;
}

export type Cut = "steps" | "bytes" | "depth" | "time";

/** An integer, a string, anything else that has no parts as its language prints it, or an object. */
export type Recorded = number | string | { text: string } | { id: number };

export interface RecordedObject {
  kind: "list" | "tuple" | "set" | "map" | "instance";
  /** Its class, unless that is the language's plain one for the kind. */
  type?: string;
  items: Recorded[];
  /** A map's keys, or the names of an instance's fields. */
  keys?: Recorded[];
  /** How many items were left out. */
  more?: number;
}

/** One call that is under way. The outermost frame is the file's top level, and has the id 0. */
export interface Frame {
  id: number;
  name: string;
  /** Its function's first line. */
  start: number;
  line: number;
  /** How many of the variables, which come first, are its parameters. */
  parameters: number;
  variables: [name: string, value: Recorded][];
}

/** A moment of the run. It holds only what differs from the step before. */
export interface Step {
  /** A `line` is about to run. The others have just happened. */
  event: "call" | "line" | "return" | "yield" | "throw";
  /** How many frames there are, and those that differ, by their place from the outermost. */
  depth: number;
  frames: Record<number, Frame>;
  objects: Record<number, RecordedObject>;
  /** What is returned, yielded or thrown. */
  value?: Recorded;
  /** How many bytes have gone to standard output and to standard error so far. */
  written: [stdout: number, stderr: number];
}

/** A function, loop or block that has variables of its own. */
export interface Scope {
  /** Its first and last line. */
  from: number;
  to: number;
  /** The `start` of the frames that run it. */
  start: number;
  names: string[];
}
