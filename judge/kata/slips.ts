/** `wrong/slips.txt`: wrong solutions that are written as edits of the reference. */
import { basename } from "node:path";
import { type Line, type Section, sectionsOf } from "./sections.ts";

export interface Slip {
  name: string;
  /** That of its heading, or of its `problem`. */
  line: number;
  /** Such as `WA: The mistake.` */
  declaration: string;
  /** The reference after the edits. Absent where there is a `problem`. */
  source?: string;
  problem?: string;
}

interface Reference {
  path: string;
  text: string;
}

interface Edit {
  line: number;
  removed: string[];
  added: string[];
}

/** One faulty slip leaves the others usable. */
class SlipFault extends Error {
  readonly line: number;

  constructor(line: number, problem: string) {
    super(problem);
    this.line = line;
  }
}

export function parseSlips(
  text: string,
  { file, reference }: { file: string; reference: Reference },
): Slip[] {
  return sectionsOf(text, { file, example: "off-by-one" }).map((section) => {
    const { name, line } = section;
    try {
      return { name, line, ...slipOf(section, reference) };
    } catch (error) {
      if (!(error instanceof SlipFault)) throw error;
      return { name, line: error.line, declaration: "", problem: error.message };
    }
  });
}

function slipOf(
  { name, line, body }: Section,
  reference: Reference,
): Pick<Slip, "declaration" | "source"> {
  if (!/^\w[\w.-]*$/.test(name)) {
    throw new SlipFault(line, `"${name}" is no name for a slip. Use letters, digits and hyphens.`);
  }
  const lines = body.filter(({ text }) => text.trim());
  const first = lines.findIndex(({ text }) => /^[-+]/.test(text));
  if (first < 0) {
    throw new SlipFault(line, `${name} changes nothing. Add lines "- old text" and "+ new text".`);
  }
  const source = edited(reference, editsIn(lines.slice(first)));
  if (source === reference.text) {
    throw new SlipFault(line, `${name} leaves the reference as it is. Correct its "+" lines.`);
  }
  return { declaration: lines.slice(0, first).map(({ text }) => text.trim()).join(" "), source };
}

function editsIn(lines: Line[]): Edit[] {
  const edits: Edit[] = [];
  for (const { text, number } of lines) {
    const content = text.slice(1).replace(/^[ \t]/, "").trimEnd();
    const last = edits.at(-1);
    if (text[0] === "+" && last) last.added.push(content);
    else if (text[0] !== "-" || !content) {
      throw new SlipFault(
        number,
        'this is no part of an edit. Write "- old text", then "+ new text".',
      );
    } else if (last?.added.length === 0) last.removed.push(content);
    else edits.push({ line: number, removed: [content], added: [] });
  }
  if (edits.at(-1)!.added.length > 0) return edits;
  throw new SlipFault(
    edits.at(-1)!.line,
    'nothing replaces this text. Add "+ new text" after it, or a bare "+" to delete it.',
  );
}

function edited(reference: Reference, edits: Edit[]): string {
  const spans = edits.map((edit) => ({ ...edit, ...spanOf(edit, reference) }))
    .sort((a, b) => a.start - b.start);
  let [source, at] = ["", 0];
  for (const { line, start, end, added } of spans) {
    if (start < at) throw new SlipFault(line, "this edit overlaps another. Join the two.");
    source += reference.text.slice(at, start) + added.join("\n");
    at = end;
  }
  return source + reference.text.slice(at);
}

/** Old text of several lines matches however they are indented. */
function spanOf(
  { line, removed }: Edit,
  { path, text }: Reference,
): { start: number; end: number } {
  const pattern = removed.map((each, index) => RegExp.escape(index > 0 ? each.trimStart() : each))
    .join("[ \\t]*\\n\\s*");
  // A look-ahead, so that occurrences that overlap are counted.
  const found = [...text.matchAll(new RegExp(`(?=(${pattern}))`, "g"))];
  if (found.length === 1) {
    return { start: found[0].index, end: found[0].index + found[0][1].length };
  }
  const old = JSON.stringify(removed.join("\n"));
  const lines = new Set(
    found.slice(0, 8).map(({ index }) => text.slice(0, index).split("\n").length),
  );
  throw new SlipFault(
    line,
    found.length === 0
      ? `${old} is not in ${basename(path)}. Copy the text from there, as it is formatted now.`
      : `${old} occurs ${found.length} times in ${basename(path)} (line ${
        [...lines].join(", ")
      }). ` +
        "Quote more of it.",
  );
}
