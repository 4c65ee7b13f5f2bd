import MarkdownIt from "markdown-it";
import { readMaths } from "./read_maths.ts";

/** Reads Markdown with maths. HTML in it is text, and a picture may hold its own SVG. */
export function markdownParser(): InstanceType<typeof MarkdownIt> {
  const parser = new MarkdownIt({ html: false });
  parser.inline.ruler.before("escape", "maths", readMaths);
  const isHarmless = parser.validateLink.bind(parser);
  parser.validateLink = (address) =>
    address.startsWith("data:image/svg+xml;") || isHarmless(address);
  return parser;
}
