/** A kata's Markdown as HTML that is safe to put in the page. HTML within it stays text. */
import { posix } from "node:path";
import type { Token } from "markdown-it";
import { markdownParser } from "../report/markdown_parser.ts";

export const PICTURE_TYPES: Record<string, string> = {
  ".svg": "image/svg+xml",
  ".png": "image/png",
  ".jpg": "image/jpeg",
  ".jpeg": "image/jpeg",
  ".gif": "image/gif",
  ".webp": "image/webp",
};

const SCRIPTS: Record<string, string> = { "^": "sup", _: "sub" };

const markdown = markdownParser();
const { escapeHtml } = markdown.utils;
// The page typesets these, and loads what it needs for that only where there are some.
markdown.renderer.rules.maths = (tokens: Token[], at: number): string => {
  const { content, markup } = tokens[at];
  // A lone subscript or superscript belongs to the word before it, and stays on its line.
  const [, sign, script] = content.match(/^\{\}([_^])\{([^\\{]*)\}$/) ?? [];
  if (sign) return `<${SCRIPTS[sign]}>${escapeHtml(script)}</${SCRIPTS[sign]}>`;
  return `<span class="maths${markup === "$" ? "" : " display"}">${escapeHtml(content)}</span>`;
};

// `10^9` is raised. Its caret stays, unseen, so that a copy does not read 109.
markdown.renderer.rules.text = (tokens: Token[], at: number): string =>
  escapeHtml(tokens[at].content).replace(/(?<!\s)\^(-?\d+)/g, "<sup><span>^</span>$1</sup>");

export function markdownHtml(text: string, kata: string): string {
  const tokens: Token[] = markdown.parse(text, {});
  for (const token of tokens) {
    // The page's policy allows no style attribute.
    const alignment = String(token.attrGet("style")).match(/^text-align:(\w+)$/)?.[1];
    if (alignment) token.attrs = [["class", `align-${alignment}`]];
    if (token.children) token.children = withLocalAddresses(token.children, kata);
  }
  return markdown.renderer.render(tokens, markdown.options, {});
}

function withLocalAddresses(tokens: Token[], kata: string): Token[] {
  const home = `/katas/${encodeURIComponent(kata)}`;
  for (const token of tokens) {
    const address = String(token.attrGet(token.type === "image" ? "src" : "href") ?? "");
    const isLocal = !/^([a-z][a-z0-9+.-]*:|\/)/i.test(address);
    if (token.type === "image" && isLocal) token.attrSet("src", `${home}/pictures/${address}`);
    if (token.type !== "link_open") continue;
    const sibling = posix.normalize(address).match(/^\.\.\/([^/.]+)(\/|\/readme\.md)?(#.*)?$/i);
    if (sibling) token.attrs = [["href", `/katas/${sibling[1]}`]];
    else if (/^(https?|mailto):/i.test(address)) {
      token.attrs = [["href", address], ["target", "_blank"], ["rel", "noreferrer"]];
    } else token.attrs = []; // The server has no such file to give, so it is no link.
  }
  return tokens;
}
