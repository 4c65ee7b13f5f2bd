/** Whole statements, shipped and in each imported format, show nothing of their source's markup. */
import assert from "node:assert/strict";
import { globSync } from "node:fs";
import { join } from "node:path";
import { leftOversInPage, leftOversInTerminal } from "../bench/support/left_overs.ts";
import { statementOf } from "../judge/kata/statement_of.ts";
import { markdownLines } from "../judge/report/markdown.ts";
import { readContext } from "../judge/support/context.ts";
import { pdfPicture } from "../judge/web/pdf_picture.ts";
import { loadKata } from "../judge/workspace/load_kata.ts";
import { Desk, FIXTURES, needing, ROOT } from "./harness.ts";
import { launchChromium, needingChromium, openTab, serve } from "./web_harness.ts";

const PACKAGES = join(FIXTURES, "statements");
const FORMATS = {
  codeforces: {
    pictures: 0,
    reads: [
      "Lanterns time limit per test: 2 seconds A street",
      "Pick 1 ≤ l ≤ r ≤ n and",
      "glow is ∑_(i=1)^n ⌊ a_i/2 ⌋ mod (10^9+7).",
      "costs $5, and is ~~never~~ always lit: f(i) = 1 if a_i > 0.",
      "≤ 2*10^5. Input The first line has n (1 ≤ n ≤ 10^5).",
    ],
  },
  google: {
    pictures: 2,
    reads: [
      "Hedge Maze Practice Round 2031 Problem A maze of 2^(N-1) rows has 2^N-1 hedges.",
      "H_(i+1). # is a wall",
      "[picture: a drawing] 1. Enter at the top. 2. Leave",
      "output Case #x: y.",
      "Sample 1 #.# → Case #1: 2",
    ],
  },
  latex: {
    pictures: 1,
    reads: [
      "Tide Tables The sea keeps time. — A harbour sign",
      "Tromsø has n berths — see Figure 1.",
      "~~never~~ always late, by at most 5,000 minutes",
      "[picture: img/pier.pdf] Figure 1: The «long» pier",
      "(1 ≤ n ≤ 10^5) and d (d ≤ 5000). • n lines, each high_tide or low--tide.",
      "You have 3 seconds, and 50% of",
    ],
  },
  markdown: {
    pictures: 1,
    reads: [
      "Ferry A ferry^1 calls at up to 2 · 10^6 islands, and at 12 ports.^2",
      "in all ∑_i f_i. Sample 1",
      "n ≤ 2000000 2 a word that fits [^a]+ ^1 Electric. ^2 On weekdays, 1/2 of them.",
    ],
  },
};

const context = readContext(new AbortController().signal);
const statementIn = async (folder) => statementOf(await loadKata(folder, context));
const leftOvers = (markdown) => [...leftOversInPage(markdown), ...leftOversInTerminal(markdown)];

Deno.test("left-overs are found, outside code and prices", () => {
  const markdown = "$ x \\le 2, (picture) {{n}} <sub> $\\unheard$ `$a \\b` for $5.";
  assert.deepEqual(leftOversInPage(markdown).map(({ kind }) => kind), [
    "$",
    "\\le",
    "(picture",
    "{{n}}",
    "<sub>",
    "Unsupported function name: \\unheard",
  ]);
});

Deno.test("every shipped statement, editorial and lesson is shown without left-overs", async () => {
  const texts = new Map();
  for (const path of globSync(["katas/*/editorial.md", "lessons/*.md"], { cwd: ROOT })) {
    texts.set(path, Deno.readTextFileSync(join(ROOT, path)));
  }
  for (const path of globSync("katas/*/README.md", { cwd: ROOT })) {
    texts.set(path, await statementIn(join(ROOT, path, "..")));
  }
  assert.ok(texts.size > 300);
  const found = [...texts].flatMap(([path, text]) =>
    leftOvers(text).map(({ context }) => `${path}: ${context}`)
  );
  assert.deepEqual(found, []);
});

Deno.test("a statement in each format reads as it was written", async () => {
  for (const [format, { reads }] of Object.entries(FORMATS)) {
    const markdown = await statementIn(join(PACKAGES, format));
    assert.deepEqual(leftOvers(markdown), [], format);
    const text = markdownLines(markdown, { paint: (_, text) => text, width: 200 }).join(" ")
      .replace(/\s+/g, " ");
    assert.ok(text.startsWith(reads[0]), text);
    for (const passage of reads) {
      assert.ok(text.includes(passage), `${passage}\nis not in\n${text}`);
    }
  }
});

Deno.test(needing("a PDF figure is drawn, or says why it is not", "pdftocairo"), async () => {
  const figure = join(PACKAGES, "latex/statement/img/pier.pdf");
  assert.match(await pdfPicture(figure, context), /viewBox="0 0 90 30"[^]*<path/);
  assert.match(await pdfPicture(figure, { ...context, env: {} }), /pier.pdf.*Install Poppler/);
  assert.match(await pdfPicture(figure, { ...context, sandbox: true }), /under --sandbox/);
  assert.match(await pdfPicture(import.meta.filename!, context), /damaged/);
});

Deno.test(
  needingChromium("the page typesets and illustrates each format, within 320 px"),
  async () => {
    using desk = new Desk({ katas: PACKAGES });
    await using site = await serve(desk);
    await using browser = await launchChromium();
    const { page, complaints } = await openTab(browser);
    await page.setViewportSize({ width: 320, height: 640 });
    const style = (selector, property) =>
      page.locator(selector).evaluate((mark, name) => getComputedStyle(mark)[name], property);

    for (const [format, { pictures }] of Object.entries(FORMATS)) {
      await page.goto(site.url(`/katas/${format}`));
      await page.locator(".prose math").first().waitFor();
      const shown = await page.locator(".prose").first().evaluate(async (prose) => ({
        pictures: (await Promise.all([...prose.querySelectorAll("img")].map((img) => img.decode())))
          .length,
        rawFormulas: prose.querySelectorAll(".maths:not(:has(math))").length,
        overflow: prose.scrollWidth - prose.clientWidth,
        samples: prose.querySelectorAll("pre button").length,
      }));
      assert.deepEqual(shown, { pictures, rawFormulas: 0, overflow: 0, samples: 1 }, format);
      if (format === "codeforces") {
        assert.equal(await style(".tml-overline", "borderTopWidth"), "1px");
        assert.equal(await style(".tml-underline", "borderBottomWidth"), "1px");
      } else if (format === "latex") {
        assert.match(await style(".tml-cancel", "backgroundImage"), /gradient/);
      }
    }
    assert.deepEqual(complaints, []);
  },
);
