import assert from "node:assert/strict";
import { Random } from "@judge";
import { solution as brute } from "./brute.ts";
import { generate } from "./generate.ts";
import { solution } from "./solution.ts";
import { validate } from "./validate.ts";

const ALL_REDS = "hit red pot" + " red".repeat(15);
const COLOURS = ["yellow", "green", "brown", "blue", "pink", "black"];

Deno.test("snooker-frame: a free ball allows a break of 155", () => {
  const black = "call black hit black pot black";
  const log = ["hit none", "free brown hit brown pot brown", black];
  for (let red = 0; red < 15; red++) log.push("hit red pot red", black);
  log.push(...COLOURS.map((colour) => `hit ${colour} pot ${colour}`));
  const board = solution(log);
  assert.deepEqual(board.slice(0, 2), ["0 4 B red 147", "0 5 B colour 154"]);
  assert.deepEqual(board.slice(-2), [`0 ${4 + 155 - 7} B black 7`, "B wins"]);
});

Deno.test("snooker-frame: the reference agrees with the ball-by-ball table", () => {
  const random = new Random(1);
  const endings = new Set<string>();
  for (let round = 0; round < 400; round++) {
    const size = round % 40 === 0 ? 500 : 1 + round % 60;
    const input = generate({ random, size, group: "secret", shape: "random" });
    validate({ input, group: "secret" });
    const log = input.trimEnd().split("\n");
    const board = solution(log);
    assert.deepEqual(board, brute(log), input);
    for (const line of board) if (!/^\d/.test(line)) endings.add(line);
  }
  assert.deepEqual(endings, new Set(["A wins", "B wins", "tie"]));
});

Deno.test("snooker-frame: the validator refuses a log that cannot happen, at its line", () => {
  for (
    const log of [
      [""],
      ["again"],
      ["toss A"],
      ["call blue hit blue"],
      ["hit red pot"],
      ["hit none pot red"],
      ["hit red pot blue blue"],
      [ALL_REDS + " red"],
      ["hit red pot red", "hit blue"],
      ["hit red", "free blue hit blue"],
      ["hit none", "again", "free blue hit blue"],
      [ALL_REDS + " white", "free yellow hit yellow"],
      [ALL_REDS + " white", "hit red"],
      ["concede A", "hit red"],
      Array(501).fill("hit red"),
    ]
  ) {
    const input = log.join("\n") + "\n";
    const rejection = { name: "Rejection", line: log.length };
    assert.throws(() => validate({ input, group: "secret" }), rejection, input);
  }
});
