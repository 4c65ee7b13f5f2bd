import { stripVTControlCharacters } from "node:util";

/** A cell's text, which may be coloured already, or its text and a way to colour it. */
export type Cell = string | { text: string; paint(text: string): string };

export interface TableOptions {
  /** One letter a column: `l`eft or `r`ight. Left is the default. */
  align?: string;
  widthOf?: (text: string) => number;
}

/** Lines of aligned columns. */
export function table(
  rows: Cell[][],
  { align = "", widthOf = (text) => text.length }: TableOptions = {},
): string[] {
  const texts = rows.map((row) =>
    row.map((cell) => typeof cell === "string" ? cell : cell.paint(cell.text))
  );
  const measure = (text: string): number => widthOf(stripVTControlCharacters(text));
  const widths: number[] = [];
  for (const row of texts) {
    row.forEach((text, column) => widths[column] = Math.max(widths[column] ?? 0, measure(text)));
  }
  return texts.map((row) =>
    row.map((text, column) => {
      const padding = " ".repeat(widths[column] - measure(text));
      return align[column] === "r" ? padding + text : text + padding;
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
  let used = 0;
  for (const word of text.split(" ").filter(Boolean)) {
    const fits = lines.length > 0 && used + 1 + widthOf(word) <= width;
    lines.push(fits ? `${lines.pop()} ${word}` : word);
    used = (fits ? used + 1 : 0) + widthOf(word);
  }
  return lines;
}

export function indented(lines: string[]): string[] {
  return lines.map((line) => line && `  ${line}`);
}

/** Blocks of lines, with a blank line between those that have any. */
export function paragraphs(blocks: string[][]): string[] {
  return blocks.filter((lines) => lines.length > 0).flatMap((lines) => ["", ...lines]).slice(1);
}
