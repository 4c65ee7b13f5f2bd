/** Turns a statement in LaTeX into Markdown. A command that it does not know stays in sight. */
import * as markup from "../markup.ts";
import { block, blocksOf, lineOf, literal, type Piece } from "../markup.ts";
import { Cursor, isText, type Node, parseLatex, split } from "./parse_latex.ts";
import {
  ACCENTS,
  ENVIRONMENT_ARGUMENTS,
  LAYOUT,
  SWITCHES,
  SYMBOLS,
  TYPEFACES,
  withLigatures,
} from "./vocabulary.ts";

/** The file that `\includegraphics{name}` means, if the page can show it. */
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
    const parts: (Piece | Piece[])[] = [];
    for (let node; (node = cursor.next());) {
      if (node.kind === "command") parts.push(this.#command(node.name, { cursor, place }));
      else if (node.kind === "group") parts.push(this.#group(node, place));
      else if (node.kind === "maths") parts.push(this.#maths(node, place));
      else if (node.kind === "text") {
        const { text } = node;
        parts.push(literal(place.isCode ? text.replaceAll("~", " ") : withLigatures(text), place));
      } else if (node.isBlock) parts.push(markup.codeBlock(node.text));
      else parts.push(literal(node.text, { isCode: true }));
    }
    return parts.flat();
  }

  /** As a file name or a label is meant. */
  #plain(nodes: Node[]): string {
    return this.pieces(nodes, { isCode: true }).map(({ text }) => text).join("").trim();
  }

  #command(name: string, { cursor, place }: { cursor: Cursor; place: Place }): Piece | Piece[] {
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
      case "epigraph":
        return [...this.#aside(cursor.argument(), ""), ...this.#aside(cursor.argument(), "— ")];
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
    return isCode ? pieces : markup.emphasised(pieces, mark);
  }

  #bracketed(nodes: Node[], place: Place): Piece[] {
    return [literal(" ("), ...this.pieces(nodes, place), literal(")")];
  }

  #aside(nodes: Node[], prefix: string): Piece[] {
    return [block(""), literal(prefix), ...this.pieces(nodes, {}), block("")];
  }

  #picture(nodes: Node[]): Piece {
    const name = this.#plain(nodes);
    const file = this.#findPicture(name);
    if (file) return markup.picture(encodeURI(file.toWellFormed()), file);
    return block(`(picture: ${lineOf([literal(name)])})`);
  }

  #maths({ tex, isDisplay }: Extract<Node, { kind: "maths" }>, place: Place): Piece {
    const text = tex.replace(/(?<!\\)%.*|\\nonumber/g, "")
      .replace(/\\label\{([^{}]*)\}/g, (_, label: string) => {
        this.#labels.set(label, String(++this.#counts.Equation));
        return `\\quad (${this.#counts.Equation})`;
      });
    return markup.formula(text, { ...place, isDisplay });
  }

  #group({ name, nodes }: Extract<Node, { kind: "group" }>, place: Place): Piece[] {
    if (name === "") return this.pieces(nodes, place);
    const kind = name.replace("*", "");
    const cursor = new Cursor(nodes);
    if (ENVIRONMENT_ARGUMENTS.has(kind)) cursor.option();
    cursor.argument(name === "tabular*" ? 2 : ENVIRONMENT_ARGUMENTS.get(kind) ?? 0);
    const content = cursor.rest();
    if (/^(itemize|enumerate|description)$/.test(kind)) {
      return [markup.listOf(this.#items(content, place), kind === "enumerate" ? { first: 1 } : {})];
    }
    if (/^(tabularx?|longtable)$/.test(kind)) return [this.#table(content, place)];
    if (kind === "tikzpicture") return [block("(a drawing: it needs LaTeX to be shown)")];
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

  #table(nodes: Node[], place: Place): Piece {
    const rows = split(nodes, (node) => node.kind === "command" && node.name === "\\");
    return markup.tableOf(rows.map((row) => {
      const cursor = new Cursor(row);
      cursor.option();
      return split(cursor.rest(), (node) => isText(node, "&")).map((cell) => {
        const at = cell.findIndex((node) => node.kind === "command" && node.name === "multicolumn");
        const columns = at < 0 ? 1 : Number(this.#plain(cell.slice(at + 1, at + 2)));
        return { text: lineOf(this.pieces(cell, place)), columns };
      });
    }));
  }
}
