/** A cell's text, with a way to colour it after it has been padded. */
export type Cell = string | { text: string; paint(text: string): string };

export interface TableOptions {
  /** One letter a column: `l`eft or `r`ight. */
  align: string;
  widthOf?: (text: string) => number;
}

/** Lines of aligned columns. */
export function table(
  rows: Cell[][],
  { align, widthOf = (text) => text.length }: TableOptions,
): string[] {
  const textOf = (cell: Cell): string => typeof cell === "string" ? cell : cell.text;
  const widths: number[] = [];
  for (const row of rows) {
    row.forEach((cell, column) =>
      widths[column] = Math.max(widths[column] ?? 0, widthOf(textOf(cell)))
    );
  }
  return rows.map((row) =>
    row.map((cell, column) => {
      const padding = " ".repeat(widths[column] - widthOf(textOf(cell)));
      const painted = typeof cell === "string" ? cell : cell.paint(cell.text);
      return align[column] === "r" ? padding + painted : painted + padding;
    }).join("  ").trimEnd()
  );
}

/** A measure for `texts` that knows wide characters, loaded only if there may be some. */
export async function widthMeasure(texts: string[]): Promise<(text: string) => number> {
  if (texts.every((text) => /^[ -\u02ff]*$/.test(text))) return (text) => text.length;
  return (await import(import.meta.resolve("string-width"))).default;
}

/** Breaks `text` between words, into lines of at most `width` where its words allow. */
export function wrap(
  text: string,
  width: number,
  widthOf = (word: string) => word.length,
): string[] {
  const lines: string[] = [];
  let used = Infinity;
  for (const word of text.split(" ").filter(Boolean)) {
    const fits = used + 1 + widthOf(word) <= width;
    lines.push(fits ? `${lines.pop()} ${word}` : word);
    used = (fits ? used + 1 : 0) + widthOf(word);
  }
  return lines;
}

/** Blocks of lines, with a blank line between those that have any. */
export function paragraphs(blocks: string[][]): string[] {
  return blocks.filter((lines) => lines.length > 0).flatMap((lines) => ["", ...lines]).slice(1);
}
