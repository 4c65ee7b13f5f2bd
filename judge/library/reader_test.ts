import assert from "node:assert/strict";
import { Reader } from "./reader.ts";

Deno.test("a refusal has its line and its cause", () => {
  const refusal = (text, options) => {
    const read = new Reader(text, options);
    try {
      const n = read.int("N", 1, 3);
      read.endLine();
      read.ints("x", n, -5, 5);
      read.end();
    } catch (error) {
      return `${error.line}: ${error.message}`;
    }
  };
  assert.equal(refusal(" 2 \n1  -5 \n\n"), undefined);
  assert.equal(refusal("2 1 1"), "1: the line should end before 1");
  assert.equal(refusal("2 1\n\n1", { anyLayout: true }), undefined);
  assert.equal(refusal("2\n1\n1"), "2: x is missing");
  assert.equal(refusal("1\n0x1"), "2: x must be an integer, not 0x1");
  assert.equal(refusal("1\n1\n\n7"), "4: the text should end before 7");
});
