import assert from "node:assert/strict";
import { Random } from "@judge";
import { markdownHtml } from "./markdown_html.ts";

const inline = (text: string) => markdownHtml(text, "beam").trim().replace(/^<p>|<\/p>$/g, "");

Deno.test("maths is set apart, and prices, code and escapes are not", () => {
  assert.equal(inline("$a_1 < b_1$"), '<span class="maths">a_1 &lt; b_1</span>');
  assert.equal(inline("$$\\{x\\}$$"), '<span class="maths display">\\{x\\}</span>');
  assert.equal(inline("$$$n$$$"), '<span class="maths">n</span>');
  assert.equal(inline("from $5 to $10"), "from $5 to $10");
  assert.equal(inline("`$a$` \\$b$"), "<code>$a$</code> $b$");
  assert.equal(inline("10^9, a ^ 2"), "10<sup><span>^</span>9</sup>, a ^ 2");
});

Deno.test("links lead to katas or outside, and pictures to the kata's folder", () => {
  assert.equal(inline("[a](../snooker/README.md)"), '<a href="/katas/snooker">a</a>');
  assert.equal(inline("[a](solution.ts)"), "<a>a</a>");
  const outside = '<a href="https://example.org/" target="_blank" rel="noreferrer">a</a>';
  assert.equal(inline("[a](https://example.org/)"), outside);
  assert.equal(inline("![a](<b c.svg>)"), '<img src="/katas/beam/pictures/b%20c.svg" alt="a">');
});

Deno.test("whatever the Markdown, the HTML has only the renderer's own tags and attributes", () => {
  const pieces = [
    ["<script>", "<b onclick=x>", "[a](", "![a](", "javascript:x", ")", '"', "$", "$$", "`"],
    ["\n", "\n\n", "```", "|a|\n|-:|\n", "2^3", "*", " ", "<", ">", "&lt;", "../x", "\\"],
  ].flat();
  const tag =
    /<\/?(p|a|img|em|strong|code|pre|span|sup|ul|li|hr|br|blockquote|table|thead|tbody|tr|th|td)( (class|alt|title|src|href(?!="javascript))="[^"<]*")*>/g;
  const random = new Random(6);
  for (let round = 0; round < 1000; round++) {
    const text = random.ints(12, 0, pieces.length - 1).map((at) => pieces[at]).join("");
    assert.doesNotMatch(markdownHtml(text, "beam").replace(tag, ""), /[<>]/, text);
  }
});
