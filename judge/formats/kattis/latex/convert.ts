/** Turns a statement in LaTeX into Markdown. A command that it does not know stays in sight. */
import { fenced } from "../markup.ts";
import { Cursor, isText, type Node, parseLatex, split } from "./parse.ts";
import { block, blocksOf, emphasised, lineOf, listOf, type Piece, tableOf } from "./pieces.ts";
import {
  ACCENTS,
  ENVIRONMENT_ARGUMENTS,
  LAYOUT,
  SWITCHES,
  SYMBOLS,
  TYPEFACES,
  withLigatures,
} from "./vocabulary.ts";

/** The file that `\includegraphics{name}` means, if a browser can show it. */
export type PictureFinder = (name: string) => string | undefined;

/** Switches nest without braces, so the parser's bound on depth does not hold them. */
const MAX_TYPEFACES = 8;

interface Place {
  /** In typewriter type, where every character is meant as it stands. */
  isCode?: boolean;
  typefaces?: number;
  /** What a caption here is the caption of. */
  float?: "Figure" | "Table";
}

export function latexToMarkdown(latex: string, findPicture: PictureFinder): string {
  const nodes = parseLatex(latex);
  const labels = new Map<string, string>();
  const pass = (): Piece[] => new Converter(labels, findPicture).pieces(nodes, {});
  // As in LaTeX, a first pass learns the labels that are referred to before they are set.
  if (latex.includes("\\label")) pass();
  return blocksOf(pass()).join("\n\n");
}

class Converter {
  readonly #labels: Map<string, string>;
  readonly #findPicture: PictureFinder;
  readonly #counts = { Figure: 0, Table: 0, Equation: 0 };
  /** What a label set now would stand for. */
  #latest = "";

  constructor(labels: Map<string, string>, findPicture: PictureFinder) {
    this.#labels = labels;
    this.#findPicture = findPicture;
  }

  pieces(nodes: Node[], place: Place): Piece[] {
    const cursor = new Cursor(nodes);
    const parts: Piece[][] = [];
    for (let node; (node = cursor.next());) {
      if (node.kind === "command") parts.push(this.#command(node.name, { cursor, place }));
      else if (node.kind === "group") parts.push(this.#group(node, place));
      else if (node.kind === "maths") parts.push([this.#maths(node, place)]);
      else if (node.kind === "text") {
        const { text } = node;
        parts.push(literal(place.isCode ? text.replaceAll("~", " ") : withLigatures(text), place));
      } else if (node.isBlock) parts.push([block(fenced(node.text).trim())]);
      else parts.push(literal(node.text, { isCode: true }));
    }
    return parts.flat();
  }

  /** As a file name or a label is meant. */
  #plain(nodes: Node[]): string {
    return this.pieces(nodes, { isCode: true }).map(({ text }) => text).join("").trim();
  }

  #command(name: string, { cursor, place }: { cursor: Cursor; place: Place }): Piece[] {
    if (TYPEFACES.has(name)) return this.#set(cursor.argument(), TYPEFACES.get(name)!, place);
    if (SWITCHES.has(name)) {
      if ((place.typefaces ?? 0) >= MAX_TYPEFACES) return [];
      return this.#set(cursor.rest(), SWITCHES.get(name)!, place);
    }
    if (SYMBOLS.has(name)) return literal(SYMBOLS.get(name)!, place);
    if (LAYOUT.has(name)) return cursor.argument(LAYOUT.get(name)!), [];
    if (ACCENTS.has(name)) {
      const letters = this.#plainAfter(cursor);
      const accented = letters.replace(/^\p{L}/u, `$&${ACCENTS.get(name)}`).normalize();
      return literal(accented === letters ? name + letters : accented, place);
    }
    if (/^((sub)*section|paragraph)$/.test(name)) {
      const title = this.pieces(cursor.argument(), place);
      this.#latest = title.map(({ text }) => text).join("");
      return [block(`${name === "section" ? "##" : "###"} ${lineOf(title)}`)];
    }
    switch (name) {
      case "par":
        return [block("")];
      case "\\":
      case "newline":
        cursor.option();
        return [{ kind: "inline", text: "\n" }];
      case "includegraphics":
        return [this.#picture(cursor.argument())];
      case "illustration":
        return [this.#picture(cursor.argument(2)), ...this.#aside(cursor.argument(), "")];
      case "caption":
        if (!place.float) return this.#aside(cursor.argument(), "");
        this.#latest = String(++this.#counts[place.float]);
        return this.#aside(cursor.argument(), `${place.float} ${this.#latest}: `);
      case "label":
        this.#labels.set(this.#plain(cursor.argument()), this.#latest);
        return [];
      case "ref":
      case "eqref": {
        const number = this.#labels.get(this.#plain(cursor.argument())) || "??";
        return literal(name === "ref" ? number : `(${number})`, place);
      }
      case "footnote":
        return this.#bracketed(cursor.argument(), place);
      case "href": {
        const address = cursor.argument();
        const text = this.pieces(cursor.argument(), place);
        return [...text, ...this.#bracketed(address, { isCode: true })];
      }
    }
    if (!/^[a-z]/i.test(name)) return literal(name, place);
    const content = cursor.braces();
    return content?.length ? this.pieces(content, place) : literal(`\\${name} `, place);
  }

  #plainAfter(cursor: Cursor): string {
    const next = cursor.next();
    return next?.kind === "text" ? withLigatures(next.text) : this.#plain(next ? [next] : []);
  }

  #set(nodes: Node[], mark: string, place: Place): Piece[] {
    const isCode = place.isCode || mark === "`";
    const pieces = this.pieces(nodes, { ...place, isCode, typefaces: (place.typefaces ?? 0) + 1 });
    return isCode ? pieces : emphasised(pieces, mark);
  }

  #bracketed(nodes: Node[], place: Place): Piece[] {
    return [...literal(" (", {}), ...this.pieces(nodes, place), ...literal(")", {})];
  }

  #aside(nodes: Node[], prefix: string): Piece[] {
    return [block(""), ...literal(prefix, {}), ...this.pieces(nodes, {}), block("")];
  }

  #picture(nodes: Node[]): Piece {
    const name = this.#plain(nodes);
    const file = this.#findPicture(name);
    const shown = lineOf(literal(file ?? name, {}));
    return block(file ? `![${shown}](<${encodeURI(file.toWellFormed())}>)` : `(picture: ${shown})`);
  }

  #maths({ tex, isDisplay }: Extract<Node, { kind: "maths" }>, place: Place): Piece {
    const text = tex.replace(/(?<!\\)%.*|\\nonumber/g, "")
      .replace(/\\label\{([^{}]*)\}/g, (_, label: string) => {
        this.#labels.set(label, String(++this.#counts.Equation));
        return `\\quad (${this.#counts.Equation})`;
      })
      // Markdown would end the maths at a dollar sign within it.
      .replaceAll("\\$", "\\text{\\textdollar}").replace(/\$([^$]*)\$/g, "\\($1\\)")
      .replace(/\s+/g, " ").trim();
    if (place.isCode) return { kind: "code", text: text.replace(/\\math\w+\{(\w*)\}/g, "$1") };
    return isDisplay && text ? block(`$$${text}$$`) : { kind: "maths", text };
  }

  #group({ name, nodes }: Extract<Node, { kind: "group" }>, place: Place): Piece[] {
    if (name === "") return this.pieces(nodes, place);
    const kind = name.replace("*", "");
    const cursor = new Cursor(nodes);
    if (ENVIRONMENT_ARGUMENTS.has(kind)) cursor.option();
    cursor.argument(name === "tabular*" ? 2 : ENVIRONMENT_ARGUMENTS.get(kind) ?? 0);
    const content = cursor.rest();
    if (/^(itemize|enumerate|description)$/.test(kind)) {
      return [listOf(this.#items(content, place), { isNumbered: kind === "enumerate" })];
    }
    if (/^(tabularx?|longtable)$/.test(kind)) return [tableOf(this.#rows(content, place))];
    if (kind === "tikzpicture") return [block("(picture)")];
    const float = /figure$/.test(kind) ? "Figure" : /table$/.test(kind) ? "Table" : place.float;
    return [
      block(/^(Input|Output|Interaction)$/.test(kind) ? `## ${kind}` : ""),
      ...this.pieces(content, { ...place, float: kind === "subfigure" ? undefined : float }),
      block(""),
    ];
  }

  #items(nodes: Node[], place: Place): string[][] {
    return split(nodes, (node) => node.kind === "command" && node.name === "item").map((item) => {
      const cursor = new Cursor(item);
      const term = this.#set(cursor.option() ?? [], "**", place);
      return blocksOf([...term, ...this.pieces(cursor.rest(), place)]);
    }).filter((blocks) => blocks.length > 0);
  }

  #rows(nodes: Node[], place: Place): string[][] {
    return split(nodes, (node) => node.kind === "command" && node.name === "\\").map((row) => {
      const cursor = new Cursor(row);
      cursor.option();
      return split(cursor.rest(), (node) => isText(node, "&")).flatMap((cell) => {
        const at = cell.findIndex((node) => node.kind === "command" && node.name === "multicolumn");
        const span = at < 0 ? 1 : Math.min(20, Number(this.#plain(cell.slice(at + 1, at + 2))));
        const spanned = Array.from({ length: span - 1 }, () => "");
        return [lineOf(this.pieces(cell, place)), ...spanned];
      });
    }).filter((cells) => cells.some(Boolean));
  }
}

function literal(text: string, { isCode }: Place): Piece[] {
  return [{ kind: isCode ? "code" : "text", text }];
}
