/** Statements of problem packages, from their files to what the terminal and the page show. */
import assert from "node:assert/strict";
import { Random } from "@judge";
import { htmlToMarkdown } from "../judge/formats/kattis/html_to_markdown.ts";
import { markdownLines } from "../judge/report/markdown.ts";
import { markdownHtml } from "../judge/web/markdown_html.ts";
import { Desk } from "./harness.ts";

const { raw } = String;
const terminal = (html) =>
  markdownLines(htmlToMarkdown(html), { paint: (_, text) => text, width: 500 }).join("\n");
const page = (html) => markdownHtml(htmlToMarkdown(html), "p").replaceAll("\n", "");

Deno.test("an HTML statement keeps its meaning in the terminal", () => {
  const forms = [
    [raw`$$$1 \le T \le 100 $$$, $$$2*10^5$$$, $$$1\le\mathbf{N}$$$`, "1 ≤ T ≤ 100, 2*10^5, 1≤N"],
    [raw`$$$x\text{ if }a\bmod b$$$ costs $5 or 6$`, "x if a mod b costs $5 or 6$"],
    [raw`\(a \oplus b\), $\Pr[\alpha]$ and $5`, "a ⊕ b, Pr[α] and $5"],
    [raw`so $$$$0 \overset{f}{\to} \color{red}{1}$$$$`, "so\n\n0 →[f] 1"],
    ["2<sup>N-1</sup>, 2<sup>N</sup>-1, H<sub>i+1</sub>", "2^(N-1), 2^N-1, H_(i+1)"],
    ["2<sup>2<sup>k</sup></sup> <b>K<sub>i</sub></b>5", "2^(2^k) K_i5"],
    ["<code>Case #$$$x$$$: y<sub>1</sub> *</code>", "Case #x: y_1 *"],
    ["<p># is a wall<p>1. a_b_c &notin; [x](y)", "# is a wall\n\n1. a_b_c ∉ [x](y)"],
    ["<img src=a_b.png>", "[picture: a_b.png]"],
    ["<ol start=3><li>a<li>b</ol>", "3. a\n4. b"],
    ["<pre><div>1 2</div><div>3</div>4<br>5</pre>", "    1 2\n    3\n    4\n    5"],
  ];
  for (const [html, expected] of forms) assert.equal(terminal(html), expected);
});

Deno.test("an HTML statement keeps its pictures, tables and emphasis in the page", () => {
  assert.equal(page("2<sup>N-1</sup> H<sub>i+1</sub>"), "<p>2<sup>N-1</sup> H<sub>i+1</sub></p>");
  assert.equal(
    page('<img src="img/a%20b.png" alt="A [grid]">'),
    '<p><img src="/katas/p/pictures/img/a%20b.png" alt="A [grid]"></p>',
  );
  assert.equal(
    page("<table><tr><th colspan=2>a<th>b<tr><td rowspan=2>c<td>d|e<td>f<tr><td>g<td>h</table>")
      .replace(/<\/t[dh]>/g, ";").replace(/<\/tr>/g, "/").replace(/<.*?>/g, ""),
    "a;;b;/c;d|e;f;/;g;h;/",
  );
  assert.equal(
    page("<b>N</b><sup>2</sup>"),
    "<p><strong>N</strong><sup><span>^</span>2</sup></p>",
  );
});

Deno.test("whatever the emphasis, the text reads as it was written", () => {
  const pieces = "<b> </b> <i> </i> a 1 . ( * _ # ` &lt; \\ ! ".split(" ").map((s) => s || " ");
  const random = new Random(3);
  for (let round = 0; round < 2000; round++) {
    const html = random.ints(8, 0, pieces.length - 1).map((at) => pieces[at]).join("");
    if (html.includes("\\(")) continue;
    const text = html.replace(/<.*?>/g, "").replaceAll("&lt;", "<").replace(/ +/g, " ").trim();
    assert.equal(terminal(html), text, html);
  }
});

Deno.test("a package's statement has one title, runnable samples and its time limit", async () => {
  using desk = new Desk();
  const statement = "p/problem_statement/problem.html";
  desk.write({
    "p/problem.yaml": "name: Two Walls",
    "p/data/secret/1.in": "1\n",
    "p/data/secret/1.ans": "1\n",
    [statement]: `<h3>Round 1</h3><h1>Two walls</h1><p><b>Time limit:</b> 7 seconds.<h3>Sample</h3>
      <div class="sample-input"><i class="material-icons">copy</i><pre>1</pre></div>
      <div class="sample-output"><pre>2</pre></div>`,
  });
  const shown = await desk.json(["show", "./p"]);
  assert.equal(shown.timeLimitMs, 7000);
  assert.equal(
    shown.statement.trim(),
    "# Two Walls\n\n## Round 1\n\n**Time limit:** 7 seconds.\n\n## Sample\n\n" +
      "```input\n1\n```\n\n```output\n2\n```",
  );
  desk.write({ [statement]: "<div>".repeat(100_000) });
  assert.match((await desk.json(["show", "./p"])).statement, /is in this file:[^]*problem\.html/);
});
