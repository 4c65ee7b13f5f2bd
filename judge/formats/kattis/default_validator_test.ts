import assert from "node:assert/strict";
import { contentOf } from "../../check/content.ts";
import { firstDifference } from "../../check/first_difference.ts";
import { Random } from "../../library/random.ts";
import { encode } from "../../support/text.ts";
import { comparisonFor } from "./default_validator.ts";

function accepts(flags, [answer, output]) {
  const comparison = comparisonFor(flags.split(" ").filter(Boolean), "problem.yaml");
  return !firstDifference(contentOf(encode(answer)), contentOf(encode(output)), comparison);
}

Deno.test("the default validator follows the specification, but for integers", () => {
  const rows = [
    ["", ["Yes 7\n", " yES\t7"], true],
    ["", ["é", "É"], false],
    ["", ["7", "7.0"], false],
    ["", ["7", "\ufeff7"], false],
    ["case_sensitive", ["Yes", "yes"], false],
    ["float_absolute_tolerance 0.5", ["100.0", "100.5"], true],
    ["float_absolute_tolerance 0.5", ["100.0", "101"], false],
    ["float_relative_tolerance 0.5", ["100.0", "150"], true],
    ["float_relative_tolerance 0.5", ["0.0", "0.1"], false],
    ["float_tolerance 0.5", ["0.0 100.0", "0.4 1.4e2"], true],
    ["float_tolerance 0", ["7", "7.0"], true],
    ["float_tolerance 0.5", ["inf", "INF"], true],
    ["float_tolerance 0.5", ["16", "0x10"], false],
    ["float_tolerance 0.5", ["100", "101"], false],
    ["space_change_sensitive", ["7\n", "7"], false],
    ["space_change_sensitive", ["7\r\n", "7\n"], true],
    ["space_change_sensitive float_tolerance 0.5", ["1.0 b\n", "1.25 B\n"], true],
  ];
  for (const [flags, texts, expected] of rows) {
    assert.equal(accepts(flags, texts), expected, JSON.stringify([flags, texts]));
  }
});

Deno.test("with every sensitivity, only the same bytes pass", () => {
  const random = new Random(3);
  for (let round = 0; round < 3000; round++) {
    const [answer, output] = [0, 1].map(() => random.word(random.int(0, 3), "aA \n\t"));
    const passes = accepts("case_sensitive space_change_sensitive", [answer, output]);
    assert.equal(passes, answer === output);
  }
});
