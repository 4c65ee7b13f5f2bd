/** Puts the pieces of a statement together as Markdown that reads back as the same text. */

/** `text` and `code` are literal, `maths` is TeX, and the others are Markdown already. */
export interface Piece {
  kind: "text" | "code" | "maths" | "inline" | "block";
  text: string;
}

export function block(text: string): Piece {
  return { kind: "block", text };
}

/** Paragraphs and other blocks, none of them empty. */
export function blocksOf(pieces: Piece[]): string[] {
  return eachRun(pieces, (run) => [block(paragraph(joined(run)))])
    .map(({ text }) => text).filter(Boolean);
}

export function lineOf(pieces: Piece[]): string {
  const flat = pieces.map((piece): Piece =>
    piece.kind === "block" ? { kind: "inline", text: ` ${piece.text} ` } : piece
  );
  return joined(flat).replace(/ *\n\s*/g, " ").trim();
}

/** Emphasis can neither span paragraphs nor begin or end with a blank. */
export function emphasised(pieces: Piece[], mark: string): Piece[] {
  return eachRun(pieces, (run) => [{
    kind: "inline",
    text: joined(run).replace(/\S(?:[^]*\S)?/, (words) => mark + words + mark),
  }]);
}

export function listOf(items: string[][], { isNumbered }: { isNumbered: boolean }): Piece {
  const lines = items.map((blocks, index) => {
    const marker = isNumbered ? `${index + 1}. ` : "- ";
    return marker + blocks.join("\n\n").replace(/\n(?=.)/g, `\n${" ".repeat(marker.length)}`);
  });
  return block(lines.join("\n"));
}

export function tableOf(rows: string[][]): Piece {
  if (rows.length === 0) return block("");
  const width = rows.reduce((most, row) => Math.max(most, row.length), 0);
  const [head, ...body] = rows.map((row) => row.map((cell) => cell.replaceAll("|", "\\|")));
  const fullHead = Array.from({ length: width }, (_, column) => head[column] ?? "");
  const lines = [fullHead, fullHead.map(() => "---"), ...body];
  return block(lines.map((cells) => `| ${cells.join(" | ")} |`).join("\n"));
}

/** Changes each stretch between two blocks. */
function eachRun(pieces: Piece[], change: (run: Piece[]) => Piece[]): Piece[] {
  const changed: Piece[] = [];
  let run: Piece[] = [];
  for (const piece of pieces) {
    if (piece.kind !== "block") run.push(piece);
    else {
      changed.push(...change(run), piece);
      run = [];
    }
  }
  return [...changed, ...change(run)];
}

function joined(run: Piece[]): string {
  const merged: Piece[] = [];
  for (const { kind, text } of run) {
    const last = merged.at(-1);
    if (last?.kind === kind && kind !== "maths") last.text += text;
    else if (text) merged.push({ kind, text });
  }
  return merged.map(({ kind, text }, at) => {
    if (kind === "text") return text.replace(/\s+/g, " ").replace(/[\\`*_$[\]<&~]/g, "\\$&");
    if (kind === "code") return codeSpan(text.replaceAll("\n", " "));
    if (kind === "inline") return text;
    // Before a digit, one dollar sign would be taken for a price.
    const dollars = /^\d/.test(merged[at + 1]?.text ?? "") ? "$$$" : "$";
    return dollars + text + dollars;
  }).join("");
}

function codeSpan(text: string): string {
  const longest = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
  const [ticks, gap] = ["`".repeat(longest + 1), longest > 0 ? " " : ""];
  return ticks + gap + text + gap + ticks;
}

/** Its line ends are forced breaks, and no line may look like the start of a list or a heading. */
function paragraph(text: string): string {
  return text.split("\n").map((line) => line.trim()).filter(Boolean)
    .map((line) => line.replace(/^(?=[-+>#=])|(?<=^\d+)(?=[.)])/, "\\")).join("\\\n");
}
