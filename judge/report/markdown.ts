import type { Token } from "markdown-it";
import stringWidth from "string-width";
import { harmless } from "../check/visible.ts";
import type { Screen } from "./failure.ts";
import { markdownParser } from "./markdown_parser.ts";
import { plainMaths } from "./plain_maths.ts";
import type { Colour, Paint } from "./style.ts";
import { indented, table, wrap } from "./table.ts";

const parser = markdownParser();

/** Markdown as lines for a terminal. */
export function markdownLines(
  markdown: string,
  { paint, width }: Omit<Screen, "context">,
): string[] {
  const lines: string[] = [];
  const indents: string[] = [];
  let bullet = "";
  let heading = false;
  let rows: string[][] | undefined;
  const add = (block: string[]): void => {
    for (const line of block) {
      const margin = bullet ? indents.slice(0, -1).join("") + bullet : indents.join("");
      lines.push((margin + line).trimEnd());
      bullet = "";
    }
  };
  const gap = (): void => void (lines.at(-1) && lines.push(""));

  const tokens: Token[] = parser.parse(markdown, {});
  for (const [at, token] of tokens.entries()) {
    const { type } = token;
    if (type === "inline") {
      const text = inline(token.children ?? [], { paint, base: heading ? ["bold"] : [] });
      const room = width - indents.join("").length;
      if (rows) rows.at(-1)!.push(text);
      else add(text.split("\n").flatMap((part) => wrap(part, room, stringWidth)));
    } else if (type === "fence" || type === "code_block") {
      const code = harmless(token.content).trimEnd().split("\n");
      // With no words between them, an example's two blocks would look alike.
      const isAnswer = token.info === "output" && tokens[at - 1]?.info === "input";
      if (isAnswer) lines.pop();
      const margin = (row: number): string => isAnswer && row === 0 ? "  → " : "    ";
      add(code.map((line, row) => margin(row) + paint("cyan", line)));
    } else if (type === "list_item_open") {
      bullet = token.info ? `${token.info}. ` : "• ";
      indents.push(" ".repeat(bullet.length));
    } else if (type === "blockquote_open") indents.push("│ ");
    else if (type === "list_item_close" || type === "blockquote_close") indents.pop();
    else if (type === "heading_open" || type === "heading_close") heading = type === "heading_open";
    else if (type === "table_open") rows = [];
    else if (type === "tr_open") rows!.push([]);
    else if (type === "table_close") {
      add(indented(table(rows!, { widthOf: stringWidth })));
      rows = undefined;
    }
    const endsBlock = /^(fence|code_block|(heading|paragraph|table|\w+_list)_close)$/.test(type);
    if (endsBlock && !token.hidden) gap();
  }
  return lines.at(-1) === "" ? lines.slice(0, -1) : lines;
}

function inline(tokens: Token[], { paint, base }: { paint: Paint; base: Colour[] }): string {
  const styles = [...base];
  // Word by word, so that a style never spans a line break.
  const painted = (text: string, ...extra: Colour[]): string =>
    styles.length + extra.length === 0
      ? harmless(text)
      : harmless(text).replace(/\S+/g, (word) => paint([...styles, ...extra], word));
  return tokens.map((token) => {
    const style = ({ strong: "bold", em: "italic", a: "underline" } as const)[token.tag];
    if (style) return void (token.type.endsWith("_open") ? styles.push(style) : styles.pop());
    if (token.type === "code_inline") return painted(token.content, "cyan");
    // Not every terminal can strike text out, and unstruck it would say the opposite.
    if (token.tag === "s") return token.markup;
    if (token.type === "softbreak") return " ";
    if (token.type === "hardbreak") return "\n";
    if (token.type === "image") {
      const description = token.children?.map(({ content }) => content).join("");
      return painted(`[picture: ${description || token.attrGet("src")}]`, "dim");
    }
    return painted(token.type === "maths" ? plainMaths(token.content) : token.content);
  }).join("");
}
