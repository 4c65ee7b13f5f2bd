import { Buffer } from "node:buffer";
import {
  defaultTreeAdapter,
  type DefaultTreeAdapterTypes as Tree,
  parse,
  serializeOuter,
} from "parse5";
import * as markup from "./markup.ts";
import { block, blocksOf, lineOf, literal, type Piece } from "./markup.ts";

const MAX_DEPTH = 500;
const BLOCK = /^(p|div|section|center|blockquote|figure|figcaption|caption|hr|d[ltd]|li|t[rdh])$/;
const UNSEEN = /^(head|script|style)$/;
/** The buttons and headings around the samples of Google's contests. */
const DECORATION = /material-icons|copy-popup|io-table-header/;
const MARKS: Record<string, string> = {
  b: "**",
  strong: "**",
  i: "*",
  em: "*",
  u: "*",
  s: "~~",
  del: "~~",
  strike: "~~",
};
/** Codeforces says with classes what others say with tags. */
const TAGS_BY_CLASS = new Map([
  ["section-title", "h2"],
  ["title", "h4"],
  ["tex-font-style-tt", "tt"],
  ["tex-font-style-bf", "b"],
  ["tex-font-style-it", "i"],
  ["tex-font-style-underline", "u"],
  ["tex-font-style-striked", "s"],
]);
/** MathJax as Google and Codeforces set it up, where a single dollar sign is money. */
const TRIPLED = /\${4}(?:\$\$)?(?<display>[^$]+)\${4}(?:\$\$)?|\${3}(?<inline>(?:\\\$|[^$])+)\${3}/;
const USUAL =
  /(?:\$\$|\\\[)(?<display>[^$]{1,999}?)(?:\$\$|\\\])|(?:\$(?!\s)|\\\()(?<inline>[^$]{1,999}?)(?:(?<!\s)\$(?!\d)|\\\))/;

interface Place {
  maths: RegExp;
  isCode?: boolean;
  /** Where emphasis cannot be set: in a heading, a subscript or other emphasis. */
  isPlain?: boolean;
  sample?: string;
}

/** Undefined if the elements nest so deeply that parsing would take quadratic time. */
export function htmlToMarkdown(html: string): string | undefined {
  let depth = 0;
  const onItemPush = (): void => {
    if (++depth > MAX_DEPTH) throw new RangeError();
  };
  const treeAdapter = { ...defaultTreeAdapter, onItemPush, onItemPop: () => depth-- };
  try {
    const maths = html.includes("$$$") ? TRIPLED : USUAL;
    return blocksOf(within(parse(html, { treeAdapter }), { maths })).join("\n\n");
  } catch (error) {
    if (!(error instanceof RangeError)) throw error;
  }
}

function within({ childNodes }: Tree.ParentNode, place: Place): Piece[] {
  return childNodes.flatMap((node) => {
    if ("tagName" in node) return element(node, place);
    if (!("value" in node)) return [];
    // Each formula splits the text into what precedes it and the pattern's two groups.
    return node.value.split(place.maths).flatMap((text, at) => {
      if (!text) return [];
      return at % 3
        ? markup.formula(text, { ...place, isDisplay: at % 3 === 1 })
        : literal(text, place);
    });
  });
}

function element(node: Tree.Element, outer: Place): Piece[] {
  const { class: classes = "", src = "", alt, start } = attributesOf(node);
  const tag = /^(div|span)$/.test(node.tagName) && TAGS_BY_CLASS.get(classes) || node.tagName;
  const place = { ...outer, sample: classes.match(/\b(in|out)put\b/)?.[0] ?? outer.sample };
  const plain = (): Piece[] => within(node, { ...place, isPlain: true });
  if (UNSEEN.test(tag) || DECORATION.test(classes)) return [];
  if (/^h\d$/.test(tag)) return [block(`${tag < "h4" ? "##" : "###"} ${lineOf(plain())}`)];
  if (/^(code|tt|kbd|samp)$/.test(tag)) return within(node, { ...place, isCode: true });
  if (Object.hasOwn(MARKS, tag) && !place.isPlain && !place.isCode) {
    return markup.emphasised(plain(), MARKS[tag]);
  }
  if (classes === "property-title") return [...plain(), literal(": ")];
  switch (tag) {
    case "br":
      return [{ kind: "inline", text: "\n" }];
    case "img":
      return [markup.picture(src, alt || src)];
    case "svg":
      return [markup.picture(addressOfDrawing(node), "a drawing")];
    case "sub":
    case "sup":
      return [script(tag === "sup" ? "^" : "_", { pieces: plain(), place })];
    case "pre": {
      const cell = node.parentNode as Tree.Element;
      if (classes !== "io-content") return [markup.codeBlock(textOf(node), place.sample)];
      const isInput = below(cell.parentNode!, /^td$/)[0] === cell;
      const text = markup.codeBlock(textOf(node).trimEnd(), isInput ? "input" : "output");
      return [block(isInput ? "Input:" : "Output:"), text];
    }
    case "ul":
    case "ol": {
      const items: string[][] = [];
      for (const child of node.childNodes) {
        if (child.nodeName === "li") items.push([]);
        const blocks = blocksOf(within({ ...node, childNodes: [child] }, place));
        if (blocks.length > 0) items.push((items.pop() ?? []).concat(blocks));
      }
      return [markup.listOf(items, { first: tag === "ol" ? parseInt(start) || 1 : undefined })];
    }
    case "table": {
      // A table around code or other tables only lays them out.
      if (below(node, /^(pre|table)$/).length > 0) break;
      const rows = below(node, /^tr$/).map((row) =>
        below(row, /^t[dh]$/).map((cell) => {
          const { colspan, rowspan } = attributesOf(cell);
          return { text: lineOf(within(cell, place)), columns: +colspan, rows: +rowspan };
        })
      );
      const captions = below(node, /^caption$/).flatMap((caption) => element(caption, place));
      return [...captions, markup.tableOf(rows)];
    }
  }
  return BLOCK.test(tag) ? [block(""), ...within(node, place), block("")] : within(node, place);
}

/** A power such as 10^9 stays text. Anything else is maths, which shows how far it reaches. */
function script(sign: string, { pieces, place }: { pieces: Piece[]; place: Place }): Piece {
  const tex = pieces.map(({ kind, text }) =>
    kind === "maths" ? text : text.replace(/[{}%&#_$]/g, "\\$&")
  ).join("").trim();
  const isText = place.isCode ? /^\w$/.test(tex) : /^\^-?\d+$/.test(sign + tex) && !place.isPlain;
  return isText ? literal(sign + tex, place) : markup.formula(`{}${sign}{${tex}}`, {});
}

/** An inline SVG as an image, which runs no script. That is XML, and has to name its namespaces. */
function addressOfDrawing(svg: Tree.Element): string {
  const namespaces = [
    { name: "xmlns", value: "http://www.w3.org/2000/svg" },
    { name: "xmlns:xlink", value: "http://www.w3.org/1999/xlink" },
  ];
  const others = svg.attrs.filter(({ name }) => name !== "xmlns" && name !== "xlink");
  const xml = serializeOuter({ ...svg, attrs: [...namespaces, ...others] })
    .replaceAll("&nbsp;", "&#160;");
  return `data:image/svg+xml;base64,${Buffer.from(xml).toString("base64")}`;
}

function attributesOf({ attrs }: Tree.Element): Record<string, string> {
  return Object.fromEntries(attrs.map(({ name, value }) => [name, value]));
}

/** The outermost elements with such a tag. */
function below({ childNodes }: Tree.ParentNode, tag: RegExp): Tree.Element[] {
  return childNodes.filter((node) => "tagName" in node)
    .flatMap((node) => tag.test(node.tagName) ? node : below(node, tag));
}

function textOf(node: Tree.Node): string {
  if (!("childNodes" in node)) return "value" in node ? node.value : "";
  const [before, after] = { sup: ["^(", ")"], sub: ["_(", ")"] }[node.nodeName] ?? ["", ""];
  const end = /^(br|div)$/.test(node.nodeName) ? "\n" : after;
  return before + node.childNodes.map(textOf).join("") + end;
}
