// ../hashcode-scoring/verdict_test.ts also holds these rules against an independent simulator.
import assert from "node:assert/strict";
import { Rejection } from "@judge";
import { formatAnswer } from "./rules/action.ts";
import { score } from "./score.ts";

const input = "12 1 2 4\n12 4\n30 2\nAda 3 5 4 0\nBo 5 6 12 1\nCleo 8 10 12 7\nDev 4 9 -6 6\n";

function answerOf(actions: string) {
  const rows = actions.split(", ");
  return `${rows.length}\n${rows.join("\n")}\n`;
}

function offenceIn(answer: string) {
  try {
    score({ input, answer });
  } catch (error) {
    assert.ok(error instanceof Rejection);
    return `${error.line}: ${error.message}`;
  }
  assert.fail("the answer was accepted");
}

Deno.test("valid answers earn the scores of the gifts delivered", () => {
  const toAda = "AccRight 4, Float 1, DeliverGift Ada";
  for (
    const [actions, points] of [
      ["LoadGift Ada", 0],
      [`LoadGift Ada, LoadGift Bo, LoadCarrots 1, ${toAda}, Float 2, DeliverGift Bo`, 8],
      ["LoadCarrots 1, AccRight 1, LoadGift Bo, LoadCarrots 1000000, Float 12, DeliverGift Bo", 5],
      ["LoadCarrots 31, AccUp 0, Float 1, AccUp 2", 0],
      ["LoadCarrots 2, LoadGift Dev, AccLeft 2, Float 1, AccUp 3, Float 2, DeliverGift Dev", 4],
    ] as const
  ) assert.equal(score({ input, answer: answerOf(actions) }), points, actions);
  assert.equal(score({ input, answer: formatAnswer([]) }), 0);
});

Deno.test("an answer is read as editors save it", () => {
  const answer = answerOf("LoadGift Ada, LoadCarrots 1, AccRight 03, Float 1, DeliverGift Ada");
  for (
    const saved of [
      answer.trimEnd(),
      "\ufeff" + answer.replaceAll("\n", "\r\n") + " \r\n\r\n",
      answer.replaceAll(" ", " \t ").replaceAll("\n", "\t\n "),
    ]
  ) assert.equal(score({ input: input.replaceAll("\n", "\r\n"), answer: saved }), 3);
});

Deno.test("an offence gives its line, the rule and the state", () => {
  assert.equal(
    offenceIn(answerOf("LoadGift Bo, LoadCarrots 8, AccDown 2, Float 3, AccLeft 3, Jump 1")),
    "6: AccLeft 3 is over the cap of 2 for a sleigh of this weight " +
      "(time 3, position (0, -6), velocity (0, -2), weight 13, carrots 7)",
  );
});

Deno.test("each rule is enforced", () => {
  const away = "LoadCarrots 1, AccUp 2, Float 1";
  for (
    const [actions, offence] of [
      ["Float 0", /^2: Float must last at least 1/],
      ["Float 12, Float 1", /^3: Float 1 would end at time 13/],
      ["AccUp 0", /^2: AccUp needs a carrot/],
      ["LoadCarrots 2, AccUp 0, AccUp 1", /^4: two accelerations/],
      ["LoadCarrots 13, AccUp 3", /^3: .* cap of 2/],
      ["LoadCarrots 31, AccUp 1", /^3: .* overweight/],
      ["LoadCarrots 0", /^2: LoadCarrots takes 1 to/],
      ["LoadCarrots 1000001", /^2: LoadCarrots takes 1 to/],
      [`${away}, LoadCarrots 1`, /^5: LoadCarrots needs the base/],
      [`${away}, LoadGift Bo`, /^5: LoadGift needs the base/],
      ["LoadGift bo", /^2: no child is called "bo"/],
      ["LoadGift Bo, LoadGift Bo", /^3: .* loaded before/],
      ["DeliverGift Bo", /^2: .* not aboard/],
      ["LoadGift Bo, DeliverGift Bo", /^3: DeliverGift needs Bo at \(12, 1\)/],
      ["float 1", /^2: "float" is not an action/],
      ["Float", /^2: Float takes exactly one argument/],
      ["Float 1 1", /^2: Float takes exactly one argument/],
      ["Float 1e0", /^2: .* digits only/],
      ["Float 1, , Float 1", /^3: a blank line/],
    ] as const
  ) assert.match(offenceIn(answerOf(actions)), offence);
});

Deno.test("a bad count is the first offence", () => {
  for (const answer of ["", "\n0\n", "one\nFloat 1", "1 1\nFloat 1", "2\nJump 1", "0\nFloat 1"]) {
    assert.match(offenceIn(answer), /^1: the first line/);
  }
});

Deno.test("absurd answers get a short refusal that is safe to print", () => {
  assert.match(offenceIn("1000001\n"), /^1: an answer has at most 1000000 actions/);
  assert.match(offenceIn("0" + " ".repeat(64 * 2 ** 20)), /^1: .* larger than 64 MiB/);
  assert.match(offenceIn(`1\nFloat ${"9".repeat(1e5)}`), /^2: .* beyond any limit: "9{40}…"/);
  assert.match(offenceIn("1\nLoadGift \x1b[2J"), /^[ -~\ufffd]+$/);
});

Deno.test("a malformed scenario is not blamed on the answer", () => {
  for (
    const [from, to, message] of [
      ["12 1 2 4", "12 1 2 99999", /line 1: the number of gifts G must be from 1 to 10000/],
      ["12 1 2 4", "12 1 2 5", /line 8: a child's name is missing/],
      ["12 1 2 4", "12 1 2 3", /line 7: the text should end/],
      ["30 2", "12 2", /line 3: the bands' weights must rise/],
      ["30 2", "30 4", /line 3: the bands' accelerations must fall/],
      ["Bo", "Ada", /line 5: two children are called Ada/],
      ["12 7", "12 1", /line 6: two children live at \(12, 1\)/],
      ["-6 6", "0 0", /line 7: Dev lives at the base/],
    ] as const
  ) {
    const scoring = () => score({ input: input.replace(from, to), answer: "0" });
    assert.throws(scoring, { name: "Error", message });
  }
});
