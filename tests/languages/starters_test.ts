/** A starter is completed to hand back one of its arguments, so a case checks reading and printing. */
import assert from "node:assert/strict";
import { LANGUAGES } from "../../judge/languages/built_in.ts";
import { abilityOf } from "../../judge/languages/language.ts";
import { parseSignature } from "../../judge/signature/parse.ts";
import { starterFor } from "../../judge/workspace/starter_for.ts";
import { ownKata } from "../add_kata.ts";
import { Desk } from "../harness.ts";

const INPUT =
  "n: int, type: long, x: float, flags: bool[2], string: string, unused: int, grid: char[n][n+1], " +
  "rows: int[n][], heads: linked(n)[2], root: tree(7), title: line, log: line[*]";
const ARGUMENTS = "n, type, x, flags, string, grid, rows, heads, root, title, log";
const CASE =
  "2 -9007199254740991 0.25\ntrue false é 0\n#.#\n.#.\n1 2 3\n\n-4\n5 6 7 8\n1 null 2 3 4 null 5 a  title\none two\nthree";

// A field, its type as a result, and how that is printed. Every build reads all the fields.
const RESULTS = [
  ["log", "line[]", "one two\nthree"],
  ["root", "tree", "1 null 2 3 4 null 5"],
  ["heads", "linked[]", "5 6\n7 8"],
  ["grid", "char[][]", "#.#\n.#."],
  ["flags", "bool[]", "true false"],
  ["x", "float", "0.25"],
];

const PLACEHOLDERS = {
  typescript: /return .*;/,
  javascript: /(?<= {2})return .*;/,
  python: /return .*/,
  c: /return result;/,
  cpp: /return \{\};/,
  rust: /Default::default\(\)/,
  go: /var result .*\n\treturn result/,
  java: /return .*;/,
  kotlin: /return .*/,
  perl: /return .*;/,
};

async function assertReadsAndPrints(language) {
  const mode = (await abilityOf(language, "starter")).typed ? "program" : "function";
  using desk = new Desk({ katas: "katas" });
  // Optimising would take most of this test's time.
  const build = language.build?.filter((word) => !/^-O\d?$/.test(word));
  desk.write({ "attempts/languages.json": JSON.stringify({ [language.id]: { build } }) });
  for (const [name, returns, expected] of RESULTS) {
    const signature = { input: INPUT, arguments: ARGUMENTS, returns };
    const starter = await starterFor({
      title: "T \\u coding: x\\",
      signature: parseSignature(signature),
    }, { ...language, mode });
    const handingBack = `return ${language.id === "perl" ? "$" : ""}${name}${
      /python|go/.test(language.id) ? "" : ";"
    }`;
    const file = `${name}.${language.extensions[0]}`;
    desk.write({
      ...ownKata({
        "kata.json": JSON.stringify({ signature, compare: { mode: "exact" } }),
        "fixtures/1.in": CASE,
        "fixtures/1.out": expected,
      }),
      [file]: starter.replace(PLACEHOLDERS[language.id], () => handingBack)
        .replace("<bits/stdc++.h>", "<iostream>\n#include <iomanip>\n#include <vector>"),
    });
    const report = await desk.json(["own", file]);
    assert.equal(report.verdict, "AC", `${returns}: ${JSON.stringify(report)}`);
  }
}

for (const language of LANGUAGES.filter(({ id }) => id in PLACEHOLDERS)) {
  Deno.test(`the ${language.name} starter reads and prints every type`, () =>
    assertReadsAndPrints(language));
}
