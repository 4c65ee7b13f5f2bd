import assert from "node:assert/strict";
import { Random } from "../library/random.ts";
import { parseSignature, SignatureError } from "./parse.ts";
import { printResult } from "./print_result.ts";
import { InputMismatch, readFields } from "./read_fields.ts";

const read = (input, text) =>
  Object.fromEntries(readFields(text, parseSignature({ input, returns: "int" })));

Deno.test("fields are read in order, with their lengths", () => {
  const graph = read("n: int, edges: int[n-1][2], rest: string[*]", "3\n1 2\n2 3\na\nb c\n");
  assert.deepEqual(graph, { n: 3, edges: [[1, 2], [2, 3]], rest: ["a", "b", "c"] });
  const queries = read("q: int, rows: string[q][]", "2\nput 1 2 \n\nget 1");
  assert.deepEqual(queries, { q: 2, rows: [["put", "1", "2"], ["get", "1"]] });
  const board = read("grid: char[2][2], name: line", "#.\n.#\n two  words \n");
  assert.deepEqual(board, { grid: [["#", "."], [".", "#"]], name: "two  words" });
  assert.throws(() => read("n: long", "9007199254740993"), InputMismatch);
});

Deno.test("a function takes every field that is not a length, unless told otherwise", () => {
  const parameters = (written) =>
    parseSignature({ returns: "int", ...written }).parameters.map(({ name }) => name);
  const input = "n: int, target: int, numbers: int[n]";
  assert.deepEqual(parameters({ input }), ["target", "numbers"]);
  assert.deepEqual(parameters({ input, arguments: "numbers, target" }), ["numbers", "target"]);
});

Deno.test("a mistake in a signature is explained", () => {
  const mistakes = [
    ["a: strng", /Did you mean "string"/],
    ["a: int[n], n: int", /earlier int field/],
    ["a: int[*], b: int", /last field/],
    ["a: int[][2]", /can only hold words/],
    ["a: int, a: int", /two fields/],
    ["myList: int[2]", /snake_case/],
  ];
  for (const [input, message] of mistakes) {
    assert.throws(() => parseSignature({ input, returns: "int" }), message);
  }
});

Deno.test("what is printed reads back as the same value", () => {
  const random = new Random(4);
  const items = {
    int: () => random.int(-9, 9),
    float: () => random.float(),
    bool: () => random.chance(0.5),
    string: () => random.word(3),
    char: () => random.pick("#.x"),
    line: () => `${random.word(2)} ${random.word(1)}`,
  };
  for (let round = 0; round < 300; round++) {
    const base = random.pick(Object.keys(items));
    const lengths = random.ints(random.int(0, 3), 1, 3);
    const value = (depth) =>
      depth === lengths.length
        ? items[base]()
        : Array.from({ length: lengths[depth] }, () => value(depth + 1));
    const signature = parseSignature({
      input: `x: ${base}${lengths.map((n) => `[${n}]`).join("")}`,
      returns: base + "[]".repeat(lengths.length),
    });
    const original = value(0);
    const { text } = printResult(original, signature.returns);
    assert.deepEqual(readFields(text, signature).get("x"), original);
  }
});

Deno.test("any signature and any input give a result or a clear error", () => {
  const random = new Random(5);
  const bases = ["int", "int", "line", "char", "tree(n)", "linked()", "tree(*)", "float", "x("];
  const lengths = ["[n]", "[n]", "[n-1]", "[2]", "[]", "[*]", "[m]", "[", "[0]"];
  const words = ["0", "1", "2", "-1", "999999999", "null", "x", "\n"];
  const upTo = (most, items) =>
    Array.from({ length: random.int(0, most) }, () => random.pick(items));
  const type = () => random.pick(bases) + upTo(3, lengths).join("");
  let parsed = 0;
  for (let round = 0; round < 4000; round++) {
    try {
      const signature = parseSignature({
        input: `n: int, m: ${random.pick(["int", type()])}, z: ${type()}`,
        returns: random.pick(["int", "int[]", "tree", type()]),
      });
      parsed++;
      readFields(upTo(12, words).join(" "), signature);
    } catch (error) {
      assert.ok(error instanceof SignatureError || error instanceof InputMismatch, String(error));
    }
  }
  assert.ok(parsed > 300);
});
