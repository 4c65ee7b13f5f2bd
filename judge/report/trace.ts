/** A trace in the terminal: each line as it runs, and beside it what that changed. */
import { oneLine } from "../check/visible.ts";
import { type Moment, momentsOf } from "../coach/trace/replay.ts";
import { callText, changesBetween, outcomeText } from "../coach/trace/step_text.ts";
import { endingOf, type Trace } from "../coach/trace/trace.ts";
import { type Screen, textLines } from "./failure.ts";
import type { Colour } from "./style.ts";
import { wrap } from "./table.ts";

/** Deeper calls are numbered, and no further indented. */
const MOST_BARS = 6;

interface Row {
  /** The id of its frame, and how many calls that is inside. */
  frame: number;
  depth: number;
  line: number;
  /** In the place of the line's own text. */
  call?: string;
  notes: { parts: string[]; colour: Colour }[];
}

export function traceLines(trace: Trace, screen: Screen): string[] {
  const { paint, width } = screen;
  const source = trace.source.split("\n").map((text) => oneLine(text.trim()));
  const rows = rowsOf(momentsOf(trace), source);
  const barsOf = ({ depth, call }: Row): string => {
    const bars = Math.max(0, call ? depth - 1 : depth);
    return bars > MOST_BARS
      ? `${"│ ".repeat(MOST_BARS - 2)}${`${bars}`.padEnd(4)}`
      : "│ ".repeat(bars);
  };
  const codeOf = (row: Row): string => row.call ?? source[row.line - 1] ?? "";
  const digits = String(source.length).length;
  const longest = rows.reduce(
    (most, row) =>
      row.notes.length ? Math.max(most, barsOf(row).length + codeOf(row).length) : most,
    0,
  );
  const room = Math.max(width - digits - 4, 30);
  const column = Math.min(longest + 2, Math.floor(room * 0.7), 72);
  const lines = rows.flatMap((row) => {
    const bars = barsOf(row);
    const code = cut(codeOf(row), room - bars.length);
    const start = paint("dim", `  ${String(row.line || "").padStart(digits)}  ${bars}`);
    const below = paint("dim", " ".repeat(digits + 4) + bars.replace(/\d/g, " "));
    const notes = row.notes.flatMap(({ parts, colour }) =>
      filled(parts, room - column).map((text) => paint(colour, text))
    );
    const gap = column - bars.length - code.length;
    const beside = gap >= 2 && notes.length > 0 ? " ".repeat(gap) + notes.shift() : "";
    return [
      start + (row.call ? paint("bold", code) : code) + beside,
      ...notes.map((note) => below + " ".repeat(Math.max(2, column - bars.length)) + note),
    ];
  });
  const ending = endingOf(trace);
  return [...lines, ...ending ? ["", ...textLines(ending, { ...screen, colour: "yellow" })] : []];
}

function rowsOf(moments: Moment[], lines: string[]): Row[] {
  const rows: Row[] = [];
  moments.forEach((moment, at) => {
    const { step: { event, printed }, stack } = moment;
    const rowAt = (place: number): Row => {
      const { id, line } = stack[place];
      return rows[rows.push({ frame: id, depth: place, line, notes: [] }) - 1];
    };
    /** A note goes to the line that is running, which is shown again after a call. */
    const note = (place: number, said: Row["notes"][number]): void => {
      const last = rows.at(-1);
      const isLast = last?.frame === stack[place].id && last.line === stack[place].line &&
        !last.call;
      (isLast ? last : rowAt(place)).notes.push(said);
    };
    const top = stack.length - 1;
    if (event === "call") rowAt(top).call = callText(stack[top], { moment, width: 40 });
    else if (event === "line") rowAt(top);
    else if (top > 0 || event === "throw") {
      note(top, { parts: [outcomeText(moment)!], colour: event === "throw" ? "red" : "green" });
    }
    const next = moments[at + 1];
    const shared = next
      ? stack.findLastIndex(({ id }, place) => next.stack[place]?.id === id)
      : top;
    const place = Math.max(shared, 0);
    const changes = next ? changesBetween([moment, next], { place, lines }) : [];
    if (changes.length > 0) note(place, { parts: changes, colour: "cyan" });
    for (const text of printed?.replace(/\n$/, "").split("\n") ?? []) {
      note(stack[place].line ? place : top, {
        parts: [`prints ${oneLine(text)}`],
        colour: "yellow",
      });
    }
  });
  return rows;
}

/** On one line if they fit, and else each on lines of its own. */
function filled(parts: string[], width: number): string[] {
  if (parts.join(", ").length <= width) return [parts.join(", ")];
  // A linked list or a string may be one long word.
  const pieces = new RegExp(`.{1,${width}}`, "gu");
  return parts.flatMap((text) => text.length > width ? wrap(text, width) : text)
    .flatMap((line) => line.match(pieces) ?? []);
}

function cut(text: string, width: number): string {
  return text.length > width ? `${text.slice(0, width - 1)}…` : text;
}
