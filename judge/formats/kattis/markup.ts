/** Puts the pieces of a statement together as Markdown that reads back as the same text. */

/** `text` and `code` are literal, `maths` is TeX, and the others are Markdown already. */
export interface Piece {
  kind: "text" | "code" | "maths" | "inline" | "block";
  text: string;
  /** The stars that emphasise it, or the tildes that strike it out. */
  mark?: string;
}

const MAX_SPAN = 20;

export function block(text: string): Piece {
  return { kind: "block", text };
}

export function literal(text: string, { isCode }: { isCode?: boolean } = {}): Piece {
  return { kind: isCode ? "code" : "text", text };
}

export function fenced(text: string, name = ""): string {
  const fence = "`".repeat(Math.max(3, longestTicks(text) + 1));
  return `\n\n${fence}${name}\n${text.replace(/^\n|\n$/g, "")}\n${fence}\n\n`;
}

export function codeBlock(text: string, name?: string): Piece {
  return block(fenced(text, name).trim());
}

export function picture(address: string, description: string): Piece {
  const target = address.trim().replace(/[<>\\\s]/g, encodeURIComponent);
  return block(`![${lineOf([literal(description)])}](<${target}>)`);
}

/** In code, a formula that is only a name, as in `Case #x`, is part of the code. */
export function formula(tex: string, place: { isCode?: boolean; isDisplay?: boolean }): Piece {
  // Markdown would end the maths at a dollar sign within it.
  const text = tex.replaceAll("\\$", "\\text{\\textdollar}").replace(/\$([^$]*)\$/g, "\\($1\\)")
    .replace(/\s+/g, " ").trim().replace(/(?<!\\)\\$/, "");
  const name = text.replace(/\\math\w+\{(\w*)\}/g, "$1");
  if (place.isCode && !/[\\{]/.test(name)) return literal(name, place);
  return place.isDisplay && text ? block(`$$${text}$$`) : { kind: "maths", text };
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
  return eachRun(pieces, (run) => [{ kind: "inline", text: joined(run), mark }]);
}

/** Numbered from `first`, if that is given. */
export function listOf(items: string[][], { first }: { first?: number }): Piece {
  const lines = items.map((blocks, index) => {
    const marker = first ? `${first + index}. ` : "- ";
    return marker + blocks.join("\n\n").replace(/\n(?=.)/g, `\n${" ".repeat(marker.length)}`);
  });
  return block(lines.join("\n"));
}

/** Markdown has no cell that spans others, so those that it covers are left empty. */
export function tableOf(cells: { text: string; columns: number; rows?: number }[][]): Piece {
  const span = (count?: number): number => Math.min(MAX_SPAN, Math.max(1, Math.floor(count || 1)));
  const grid = cells.map((): string[] => []);
  cells.forEach((row, top) => {
    let left = 0;
    for (const { text, columns, rows } of row) {
      while (left in grid[top]) left++;
      for (const covered of grid.slice(top, top + span(rows))) {
        for (let at = 0; at < span(columns); at++) covered[left + at] = "";
      }
      grid[top][left] = text;
    }
  });
  const rows = grid.filter((row) => row.some(Boolean));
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
  for (const { kind, text, mark } of run) {
    const last = merged.at(-1);
    if (last?.kind === kind && /text|code/.test(kind)) last.text += text;
    else if (text) merged.push({ kind, text, mark });
  }
  const written = merged.map(({ kind, text }, at) => {
    if (kind === "text") return text.replace(/\s+/g, " ").replace(/[\\`*_$[\]<&~]/g, "\\$&");
    if (kind === "code") return codeSpan(text.replaceAll("\n", " "));
    if (kind === "inline") return text;
    // Before a digit, one dollar sign would be taken for a price.
    const dollars = /^\d/.test(merged[at + 1]?.text ?? "") ? "$$$" : "$";
    return dollars + text + dollars;
  });
  // Markdown would show the stars of emphasis that is squeezed against a word or more emphasis.
  return written.map((text, at) => {
    const mark = merged[at].mark;
    const isPrice = merged[at - 1]?.mark && written[at - 1].endsWith("$");
    if (!mark) return isPrice ? text.replace(/^\d/, "&#x3$&;") : text;
    const around = `${written[at - 1]?.at(-1) ?? " "}${text}${written[at + 1]?.[0] ?? " "}`;
    const isSqueezed = /^[^\s\p{P}\p{S}][\p{P}\p{S}]|[\p{P}\p{S}][^\s\p{P}\p{S}]$/u.test(around);
    const follows = merged[at - 1]?.mark && /^\S\S/.test(around);
    if (isSqueezed || follows) return text;
    return text.replace(/\S(?:[^]*\S)?/, (words) => mark + words + mark);
  }).join("");
}

function longestTicks(text: string): number {
  return (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 0);
}

function codeSpan(text: string): string {
  const longest = longestTicks(text);
  const [ticks, gap] = ["`".repeat(longest + 1), longest > 0 ? " " : ""];
  return ticks + gap + text + gap + ticks;
}

/** Its line ends are forced breaks, and no line may look like the start of a list or a heading. */
function paragraph(text: string): string {
  return text.split("\n").map((line) => line.trim()).filter(Boolean)
    .map((line) => line.replace(/^(?=[-+>#=])|(?<=^\d+)(?=[.)])/, "\\")).join("\\\n");
}
