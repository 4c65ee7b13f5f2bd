/**
 * Damages good texts at random. Every parser must give a result or an error of its own, never a
 * crash. FUZZ_ROUNDS sets how long; the signature's parser is fuzzed beside its code.
 */
import assert from "node:assert/strict";
import { COMPARE_MODES } from "../judge/check/comparison.ts";
import { contentOf } from "../judge/check/content.ts";
import { excerptAround, headOf } from "../judge/check/excerpt.ts";
import { firstDifference } from "../judge/check/first_difference.ts";
import { loadFolder, readSummary } from "../judge/formats/formats.ts";
import { Random, Rejection } from "../judge/mod.ts";
import { readContext } from "../judge/support/context.ts";
import { UserError } from "../judge/support/errors.ts";
import { entriesOf } from "../judge/support/files.ts";
import { decode, encode, normalise } from "../judge/support/text.ts";
import { parseProblem, saveProblem } from "../judge/workspace/importing/companion.ts";
import { score } from "../katas/hashcode-santa/score.ts";
import { ownKata, tinyDesk } from "./add_kata.ts";

const ROUNDS = Number(Deno.env.get("FUZZ_ROUNDS") ?? 400);
const SPLINTERS = [
  "\n",
  "\r\n",
  "\r",
  " ",
  "\0",
  "\ufeff",
  "-",
  "0",
  "9".repeat(30),
  "1e999",
  "null",
  '"',
  ",",
  "[",
  "}",
  "../",
  "é",
  "\x1b",
]
  .map(encode).concat([Uint8Array.of(0xff, 0xfe), Uint8Array.of(0xc3)]);

function damaged(text, random) {
  let bytes = [...encode(text)];
  for (let edits = random.int(1, 3); edits > 0; edits--) {
    const at = random.int(0, bytes.length);
    const inserted = random.pick([[], random.pick(SPLINTERS), bytes.slice(at, at + 12)]);
    bytes = bytes.toSpliced(at, random.pick([0, 0, 1, 4]), ...inserted);
  }
  return Uint8Array.from(bytes);
}

/** Both outcomes have to occur, or the damage would be too light or too heavy to show anything. */
async function fuzz(text, { parse, isClear }) {
  const random = new Random(text.length);
  const outcomes = new Set();
  for (let round = 0; round < ROUNDS; round++) {
    const bytes = damaged(text, random);
    try {
      await parse(bytes);
      outcomes.add("read");
    } catch (error) {
      assert.ok(isClear(error), `${JSON.stringify(decode(bytes))}\n${error.stack}`);
      outcomes.add("refused");
    }
  }
  assert.equal(outcomes.size, 2);
}

const isUserError = (error) => error instanceof UserError;

Deno.test("damaged kata.json and generated.json", async () => {
  using desk = tinyDesk();
  const settings = {
    tags: ["a"],
    timeLimitMs: 5,
    compare: { tolerance: 0.1 },
    signature: { input: "n: int, x: int[n]", returns: "int" },
  };
  const texts = {
    "kata.json": settings,
    "fixtures/generated.json": { "secret/big": { seed: 1, size: 20 } },
  };
  for (const [name, value] of Object.entries(texts)) {
    desk.write(ownKata({ "kata.json": "{}" }));
    const parse = (bytes) =>
      desk.write({ [`katas/own/${name}`]: bytes }) &&
      loadFolder(desk.path("katas/own"), {
        entries: entriesOf(desk.path("katas/own")),
        context: readContext(new AbortController().signal, desk.env),
      });
    await fuzz(JSON.stringify(value, null, 1), {
      parse,
      isClear: (error) => isUserError(error) && error.message.includes(name),
    });
  }
});

Deno.test("damaged fixtures and outputs are compared, and shown with no control code", () => {
  const random = new Random(1);
  const text = `3 0.5\nyes é\n\n${"long ".repeat(30)}\n`;
  for (let round = 0; round < ROUNDS; round++) {
    const [expected, actual] = [
      contentOf(normalise(damaged(text, random))),
      contentOf(damaged(text, random)),
    ];
    const comparison = {
      mode: random.pick(COMPARE_MODES),
      ignoreCase: random.chance(0.5),
      tolerance: random.pick([undefined, 0.1]),
    };
    assert.equal(firstDifference(actual, actual, comparison), undefined);
    const found = firstDifference(expected, actual, comparison);
    if (!found) continue;
    const lines = [
      headOf(actual, 3),
      excerptAround(expected, found.expected),
      excerptAround(actual, found.actual),
    ].flatMap(({ lines }) => lines);
    assert.doesNotMatch(
      found.reason + lines.map(({ before, marked, after }) => before + marked + after).join(""),
      /[^\P{Cc}\t]/u,
    );
  }
});

Deno.test("damaged Santa scenarios and answers", async () => {
  const input = "10 0 1 2\n50 5\nAda 7 4 2 0\nBo 3 1 -4 9\n";
  const answer = "5\nLoadGift Ada\nLoadCarrots 1\nAccRight 2\nFloat 1\nDeliverGift Ada\n";
  const isRejection = (error) => error instanceof Rejection && error.line >= 1;
  const inRange = (points) =>
    assert.ok(Number.isInteger(points) && points >= 0 && points <= 20_000);
  await fuzz(answer, {
    parse: (bytes) => inRange(score({ input, answer: decode(normalise(bytes)) })),
    isClear: isRejection,
  });
  await fuzz(input, {
    parse: (bytes) => inRange(score({ input: decode(normalise(bytes)), answer })),
    isClear: (error) =>
      isRejection(error) || /^the scenario is malformed at line \d+/.test(error.message),
  });
});

Deno.test("a damaged Companion payload is refused, or makes a kata with valid settings", async () => {
  using desk = tinyDesk();
  const context = readContext(new AbortController().signal, desk.env);
  const problem = {
    name: "A. Sum",
    group: "Round 1",
    url: "",
    memoryLimit: 256,
    timeLimit: 1000,
    tests: [{ input: "1 2\n", output: "3\n" }],
    batch: { id: "x", size: 1 },
  };
  function parse(bytes) {
    const { name } = saveProblem(parseProblem(decode(bytes)), context);
    assert.match(name, /^[a-z0-9-]+$/);
    assert.doesNotThrow(() =>
      readSummary(
        desk.path(`attempts/imported/${name}`),
        entriesOf(desk.path(`attempts/imported/${name}`)),
      )
    );
    Deno.removeSync(desk.path("attempts"), { recursive: true });
  }
  await fuzz(JSON.stringify(problem), { parse, isClear: isUserError });
});
