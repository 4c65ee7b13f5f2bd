import assert from "node:assert/strict";
import { contentOf } from "../../check/content.ts";
import { firstDifference } from "../../check/first_difference.ts";
import { evidenceOf } from "../../engine/evidence.ts";
import { bareResult, type CaseResult } from "../../engine/result.ts";
import { encode } from "../../support/text.ts";
import { commonSlip } from "./common_slip.ts";

/** Each case is `expected|actual`. */
function slipOf(cases: string[], hasChecker = false) {
  const results = cases.map((pair): CaseResult => {
    const [expected, actual] = pair.split("|").map((text) => contentOf(encode(text)));
    const difference = firstDifference(expected, actual, { mode: "tokens", ignoreCase: false });
    const shown = evidenceOf({ input: encode("1"), expected, actual }, { difference, line: null });
    return {
      ...bareResult({ name: "case", group: "secret" }, difference ? "WA" : "AC"),
      shortOutput: actual.size < 256 ? pair.split("|")[1] : undefined,
      evidence: difference && { ...shown, printed: "", stderr: "" },
    };
  });
  return commonSlip(results, { hasChecker });
}

const RIGHT = ["3|3", "10|10", "7|7"];

Deno.test("overflow is named for wrapped values, also deep in a large output", () => {
  assert.equal(slipOf(["3000000000|-1294967296"]), "overflow");
  assert.equal(slipOf(["-5|4294967291", "5000000000|705032704"]), "overflow");
  assert.equal(slipOf([...RIGHT, "90000000000|2147400000"]), "overflow");
  const many = "1 ".repeat(200_000);
  assert.equal(slipOf([`${many}4294967297|${many}1`]), "overflow");
});

Deno.test("overflow is not named when large answers pass, or small ones fail", () => {
  assert.equal(slipOf([...RIGHT, "8000000000|8000000000", "90000000000|5"]), undefined);
  assert.equal(slipOf([...RIGHT, "4|9", "3000000000|-1294967296"]), undefined);
  assert.equal(slipOf([...RIGHT, "90000000000|80000000000"]), undefined);
  assert.equal(slipOf([...RIGHT, "90000000000|0"]), undefined);
});

Deno.test("lost precision is named past 2^53 only", () => {
  assert.equal(slipOf([...RIGHT, "9007199254740993|9007199254740992"]), "precision");
  assert.equal(slipOf(["1000000000000000000001|1e+21"]), "precision");
  assert.equal(slipOf([...RIGHT, "900719925474099|900719925474098"]), undefined);
});

Deno.test("off by one is named when it is everywhere but in answers that mean none", () => {
  assert.equal(slipOf(["0 1|1 2", "4 7|5 8", "-1|-1"]), "one-too-high");
  assert.equal(slipOf(["3|2", "9|8", "1|0", "0|0"]), "one-too-low");
  assert.equal(slipOf(["3|2", "9|8", "1|0", "5|5"]), undefined);
  assert.equal(slipOf(["3|2", "9|10", "1|0"]), undefined);
  assert.equal(slipOf(["3|2"]), undefined);
});

Deno.test("order is named when every wrong answer has the right items", () => {
  const swapped = ["0 1|1 0", "2 5|5 2"];
  assert.equal(slipOf(swapped), "order");
  assert.equal(slipOf([...swapped, "3 4|4 4"]), undefined);
  assert.equal(slipOf(swapped.slice(0, 1)), undefined);
  assert.equal(slipOf(swapped, true), undefined);
});

Deno.test("no output is named when there is none anywhere", () => {
  assert.equal(slipOf(["1|", "2|", "|"]), "no-output");
  assert.equal(slipOf(["1|", "2|2"]), undefined);
});
