/** Finds what a statement's source left behind in what the page and the terminal show of it. */
import { type DefaultTreeAdapterTypes as Tree, parseFragment } from "parse5";
import { markdownLines } from "../../judge/report/markdown.ts";
import { markdownHtml } from "../../judge/web/markdown_html.ts";

/** The page's typesetter. Only `tests/deno.json` has it, so the import is hidden from `deno check`. */
const TYPESETTER = "temml";
const { default: temml } = await import(TYPESETTER);

/** A dollar sign before a whole amount is money. */
const LEFT_OVER =
  /\$(?!\d[\d,.]*(?:[\s,.;:)?!]|$))|\\[a-zA-Z]+|\((?:picture|a drawing)\b|\{\{[\w.]+\}\}|\[\^\w+\]|<\/?(?:p|b|i|br|img|sub|sup|div|span|table)\b[^<>]*>/g;

export interface LeftOver {
  /** Such as `$`, `\hbox` or `(picture`. */
  kind: string;
  context: string;
}

/** Code is passed over: there, every character is meant. */
export function leftOversInPage(markdown: string): LeftOver[] {
  const textOf = (node: Tree.Node): string => {
    if (!("childNodes" in node)) return "value" in node ? node.value : "";
    if (node.nodeName === "code") return "…";
    const text = node.childNodes.map(textOf).join("");
    const classes = "attrs" in node && node.attrs.find(({ name }) => name === "class")?.value;
    if (!classes || !classes.startsWith("maths")) return text;
    try {
      temml.renderToString(text, { displayMode: classes.endsWith("display"), throwOnError: true });
    } catch (error) {
      const kind = (error as Error).message.replace(/ at (position|end)[^]*/, "").trim();
      refused.push({ kind, context: text });
    }
    return "…";
  };
  const refused: LeftOver[] = [];
  return [...leftOversIn(textOf(parseFragment(markdownHtml(markdown, "kata")))), ...refused];
}

export function leftOversInTerminal(markdown: string): LeftOver[] {
  const lines = markdownLines(markdown, {
    paint: (style, text) => [style].flat().includes("cyan") ? "…" : text,
    width: 100,
  });
  return leftOversIn(lines.join("\n"));
}

function leftOversIn(text: string): LeftOver[] {
  return Array.from(text.matchAll(LEFT_OVER), ({ 0: kind, index }) => ({
    kind,
    context: text.slice(Math.max(0, index - 30), index + 40).replace(/\s+/g, " "),
  }));
}
