import assert from "node:assert/strict";
import { Random } from "../library/random.ts";
import { encode } from "../support/text.ts";
import { contentOf } from "./content.ts";
import { excerptAround } from "./excerpt.ts";
import { firstDifference } from "./first_difference.ts";

const TOKENS = { mode: "tokens", ignoreCase: false };
const content = (text) => contentOf(typeof text === "string" ? encode(text) : text);
const difference = (expected, actual, comparison = {}) =>
  firstDifference(content(expected), content(actual), { ...TOKENS, ...comparison });
const passes = (...args) => difference(...args) === undefined;

Deno.test("what looks the same but differs is shown and named", () => {
  const cases = [
    ["3", "3\0", /3⟨NUL⟩ .*NUL byte/],
    ["1 2", "1\u00a02", /1⟨NBSP⟩2 .*no-break space/],
    ["3", "3 \u200b", /end of the output.*zero-width/],
    ["3", "\x1b[1m3", /colour/],
    ["a b", "a \ufeffb", /byte order mark/],
    ["é", Uint8Array.of(0xe9), /⟨0xE9⟩ .*not UTF-8/],
    ["\ufffd", Uint8Array.of(0xff), /⟨0xFF⟩/],
    ["YES", "Yes", /letter case/],
    ["-3", "−3", /U\+2212/],
    ["3", "3.0", /same value/],
    ["3", "", /expected 3, but there is no output/],
  ];
  for (const [expected, actual, reason] of cases) {
    assert.match(difference(expected, actual).reason, reason);
  }
});

Deno.test("a tolerance is absolute or relative, for decimal numbers that are not both integers", () => {
  const near = { tolerance: 1e-6 };
  const close = [
    ["0.5", "0.500001"],
    ["1000000.0", "1000001"],
    ["2", "2.0000001"],
    ["0.001", "1E-3"],
    ["0", "-0"],
    ["nan", "nan"],
  ];
  for (const [expected, actual] of close) {
    assert.ok(passes(expected, actual, near), `${expected} ${actual}`);
  }
  for (const actual of ["nan", "inf", "0x10", "", "16.0001", "1e999", "1_6", "16f"]) {
    assert.ok(!passes("16.0", actual, near), actual);
  }
  assert.ok(!passes("1000000000", "1000000001", near));
  assert.ok(!passes("9007199254740993", "9007199254740992", near));
  assert.ok(!passes("9007199254740993", "9007199254740992"));
});

Deno.test("ignoreCase folds A to Z and nothing else", () => {
  assert.ok(passes("Yes", "yES", { ignoreCase: true }));
  assert.ok(!passes("É", "é", { ignoreCase: true }));
});

Deno.test("every mode agrees with its definition on random texts", () => {
  const random = new Random(1);
  const clean = (text) => text.replace(/^\ufeff/, "").replaceAll("\r\n", "\n");
  const rows = (text) =>
    clean(text).split("\n").map((line) => line.split(/[ \t\r]+/).filter(Boolean).join(" "));
  const definitions = {
    tokens: (text) => rows(text).filter(Boolean).join(" "),
    lines: (text) => rows(text).join("\n").replace(/\n+$/, ""),
    unordered: (text) => rows(text).filter(Boolean).sort().join("\n"),
    exact: (text) => clean(text).replace(/\n$/, ""),
  };
  const piece = () => random.pick(["a", "a", "é", " ", "\t", "\n", "\n", "\r\n", "\u00a0"]);
  const text = () =>
    random.pick(["", "", "\ufeff"]) + Array.from({ length: random.int(0, 5) }, piece).join("");
  let accepted = 0;
  for (let round = 0; round < 3000; round++) {
    const [expected, actual] = [text(), text()];
    for (const [mode, meaning] of Object.entries(definitions)) {
      const found = difference(expected, actual, { mode });
      const isSame = meaning(expected) === meaning(actual);
      assert.equal(!found, isSame, JSON.stringify({ mode, expected, actual }));
      const shown = found ? excerptAround(content(actual), found.actual).lines : [];
      assert.ok(shown.every(({ number }) => number >= 1));
      if (!found) accepted++;
    }
  }
  assert.ok(accepted > 500);
});

Deno.test("unordered lines with a tolerance pass exactly when some order does", () => {
  const random = new Random(2);
  const orders = (items) =>
    items.length === 0
      ? [[]]
      : items.flatMap((item, at) => orders(items.toSpliced(at, 1)).map((rest) => [item, ...rest]));
  let accepted = 0;
  for (let round = 0; round < 500; round++) {
    const lines = () =>
      Array.from({ length: 3 }, () => `0.${random.int(1, 4)} 0.${random.int(1, 3)}`);
    const [expected, actual] = [lines(), lines()];
    const passesAs = (mode, order) =>
      passes(expected.join("\n"), order.join("\n"), { mode, tolerance: 0.11 });
    const someOrder = orders(actual).some((order) => passesAs("tokens", order));
    assert.equal(passesAs("unordered", actual), someOrder);
    if (someOrder) accepted++;
  }
  assert.ok(accepted > 50 && accepted < 450);
});

Deno.test("a change is found at its line and token wherever the buffer's edge falls", () => {
  const random = new Random(3);
  const wordAt = (at) => at === 20_000 ? "w".repeat(600_000) : random.word(random.int(1, 12));
  const words = Array.from({ length: 60_000 }, (_, at) => wordAt(at));
  const laidOut = (all, gap) => all.map((word, at) => word + (at % 10 === 9 ? "\n" : gap)).join("");
  assert.ok(passes(laidOut(words, " "), laidOut(words, " \t ")));
  for (const at of [0, 20_000, 59_999, ...random.ints(5, 0, 59_999)]) {
    const changed = words.with(at, words[at] + "!");
    const { reason } = difference(laidOut(words, " "), laidOut(changed, "  "));
    const place = `line ${Math.floor(at / 10) + 1}, token ${at % 10 + 1}:`;
    assert.ok(reason.startsWith(place) && reason.length < 200, reason);
  }
});
