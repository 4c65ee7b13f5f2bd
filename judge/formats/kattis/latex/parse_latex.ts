/**
 * Reads LaTeX into a tree. It never refuses: what is left open ends where its surroundings do.
 *
 * unified-latex is not used. Its parser takes quadratic time on an unclosed option or `verbatim`,
 * overflows the stack on deep nesting, and drops the rest of the line after `\url{a%20b}`. Its
 * converter would triple the first download, and makes a dash of the `--` that a program must print.
 */

export type Node =
  | { kind: "text"; text: string }
  | { kind: "command"; name: string }
  /** Braces have the name "", and an environment has its own. */
  | { kind: "group"; name: string; nodes: Node[] }
  | { kind: "maths"; tex: string; isDisplay: boolean }
  | { kind: "verbatim"; text: string; isBlock: boolean };

const MAX_DEPTH = 50;
const MAX_EXPANSIONS = 10_000;

const TOKEN = new RegExp(
  [
    /%.*(?:\n[ \t]*(?=\S))?/,
    /\\begin\{(?<raw>[vV]erbatim\*?|lstlisting|comment)\}(?:\[.*\])?(?<block>[^]*?)(?:\\end\{\k<raw>\}|$)/,
    /\\(?:verb\*?|lstinline)(?<mark>[^a-zA-Z\s{[])(?<verb>.{0,500}?)\k<mark>/,
    /\\(?:url|lstinline)\{(?<address>[^{}]*)\}/,
    /\\begin\{(?<layout>(?:equation|displaymath|align|eqnarray|gather|multline)\*?)\}(?<lines>[^]*?)(?:\\end\{\k<layout>\}|$)/,
    /\$\$(?<dollars>(?:[^$\\]|\\[^]|\$(?!\$))+)\$\$/,
    /\\\[(?<brackets>(?:[^\\]|\\[^[\]])+)\\\]/,
    /\$(?<dollar>(?:[^$\\]|\\[^])+)\$/,
    /\\\((?<parentheses>(?:[^\\]|\\[^()])+)\\\)/,
    /\\begin\{(?<begin>[\w*]+)\}|(?<open>\{)/,
    /\\end\{(?<end>[\w*]+)\}|(?<close>\})/,
    /\\(?<word>[a-zA-Z]+)\*?[ \t]*(?:\n[ \t]*(?=\S))?|\\(?<sign>[^])/,
    /(?<gap>\n\s*\n)/,
    /(?<text>[^\\{}$%&[\]\n]+|[^])/,
  ].map(({ source }) => source).join("|"),
  "g",
);
const DEFINITION =
  /^[ \t]*\\(?:(?:re)?newcommand\*?|def)\{?\\([a-zA-Z]+)\}?\{((?:[^{}]|\{[^{}]{0,50}\}){0,100})\}/gm;

export function parseLatex(latex: string): Node[] {
  const open = [{ name: "", nodes: [] as Node[] }];
  for (const { groups: found = {} } of expanded(latex.replace(/\r\n?/g, "\n")).matchAll(TOKEN)) {
    const { nodes } = open.at(-1)!;
    if ((found.begin ?? found.open) && open.length < MAX_DEPTH) {
      const group = { name: found.begin ?? "", nodes: [] };
      nodes.push({ kind: "group", ...group });
      open.push(group);
    } else if (found.end ?? found.close) {
      const at = open.findLastIndex(({ name }) => name === (found.end ?? ""));
      if (at > 0) open.length = at;
    } else {
      const leaf = leafOf(found);
      if (leaf) nodes.push(leaf);
    }
  }
  return open[0].nodes;
}

function leafOf(found: Record<string, string | undefined>): Node | undefined {
  const { raw, block = "", layout, lines, text } = found;
  const name = found.gap ? "par" : found.word ?? found.sign;
  const verb = found.verb ?? found.address;
  const inline = found.dollar ?? found.parentheses;
  const rows = layout?.match(/^(align|eqnarray)/) ? "aligned" : "gathered";
  const display = lines?.match(/&|\\\\/)
    ? `\\begin{${rows}}${lines}\\end{${rows}}`
    : lines ?? found.dollars ?? found.brackets;
  if (name) return { kind: "command", name };
  if (text) return { kind: "text", text };
  if (verb) return { kind: "verbatim", text: verb, isBlock: false };
  if (raw && raw !== "comment") return { kind: "verbatim", text: block, isBlock: true };
  if (inline ?? display) return { kind: "maths", tex: (inline ?? display)!, isDisplay: !inline };
}

/** Statements name their bounds, as in `\newcommand{\maxn}{10^5}`. A macro with arguments stays. */
function expanded(latex: string): string {
  const macros = new Map<string, string>();
  let left = MAX_EXPANSIONS;
  return latex.replace(DEFINITION, (_, name: string, body: string) => {
    macros.set(name, body);
    return "";
  }).replace(
    /\\([a-zA-Z]+|[^])/g,
    (command, name: string) => macros.has(name) && left-- > 0 ? macros.get(name)! : command,
  );
}

/** Walks a list of nodes, and takes a command's arguments from it. */
export class Cursor {
  readonly #nodes: Node[];
  #at = 0;

  constructor(nodes: Node[]) {
    this.#nodes = nodes;
  }

  next(): Node | undefined {
    return this.#nodes[this.#at++];
  }

  rest(): Node[] {
    const rest = this.#nodes.slice(this.#at);
    this.#at = this.#nodes.length;
    return rest;
  }

  /** What is between `[` and `]`, if that comes next. */
  option(): Node[] | undefined {
    if (!isText(this.#nodes[this.#at], "[")) return undefined;
    const near = this.#nodes.slice(this.#at + 1, this.#at + 30);
    const length = near.findIndex((node) => isText(node, "]"));
    if (length < 0) return undefined;
    this.#at += length + 2;
    return near.slice(0, length);
  }

  /** What is between braces, if they come next. */
  braces(): Node[] | undefined {
    const node = this.#nodes[this.#at];
    if (node?.kind !== "group" || node.name !== "") return undefined;
    this.#at++;
    return node.nodes;
  }

  /** The last of `count` arguments, past any options. */
  argument(count = 1): Node[] {
    let last: Node[] = [];
    for (let taken = 0; taken < count; taken++) {
      while (this.option());
      last = this.braces() ?? [];
    }
    return last;
  }
}

export function isText(node: Node | undefined, text: string): boolean {
  return node?.kind === "text" && node.text === text;
}

/** The parts of `nodes` between those that `isDivider` picks. */
export function split(nodes: Node[], isDivider: (node: Node) => boolean): Node[][] {
  const parts: Node[][] = [[]];
  for (const node of nodes) {
    if (isDivider(node)) parts.push([]);
    else parts.at(-1)!.push(node);
  }
  return parts;
}
