import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { Random, Rejection } from "@judge";
import { generate } from "./generate.ts";
import { formatAnswer } from "./rules/answer.ts";
import { score } from "./score.ts";

const input = readFileSync(new URL("fixtures/sample/a_three_shelves.in", import.meta.url), "utf8");

/** Lives through the days one by one. */
function simulate(rows: number[][], plan: { library: number; books: number[] }[]) {
  const [[, , days], scores] = rows;
  const waiting = plan.map(({ library, books }) => {
    const [, daysLeft, perDay] = rows[2 + 2 * library];
    return { daysLeft, perDay, books: [...books] };
  });
  const shipping = [];
  const scanned = new Set<number>();
  for (let day = 0; day < days; day++) {
    for (const { books, perDay } of shipping) {
      books.splice(0, perDay).forEach((book) => scanned.add(book));
    }
    if (waiting.length > 0 && --waiting[0].daysLeft === 0) shipping.push(waiting.shift());
  }
  return [...scanned].reduce((sum, book) => sum + scores[book], 0);
}

Deno.test("the round's own example scores 16", () => {
  const input = "6 2 7\n1 2 3 6 5 4\n5 2 2\n0 1 2 3 4\n4 3 1\n3 2 5 0\n";
  assert.equal(score({ input, answer: "2\n1 3\n5 2 3\n0 5\n0 1 2 3 4\n" }), 16);
});

Deno.test("a book earns its score once, if it is shipped in time", () => {
  for (
    const [answer, points] of [
      ["0", 0],
      ["2\n2 3\n6 3 5\n0 4\n1 3 0 2", 25],
      ["3\n1 3\n1 4 5\n0 2\n0 2\n2 2\n3 6", 36],
      // The last library has one day, and so two books.
      ["3\n1 1\n1\n0 1\n0\n2 3\n5 3 6", 21],
    ] as const
  ) assert.equal(score({ input, answer }), points, answer);
});

Deno.test("random plans score as a day-by-day simulation does", () => {
  for (let seed = 0; seed < 300; seed++) {
    const random = new Random(seed);
    const input = generate({ random, size: random.int(1, 80), group: "secret", shape: "random" });
    const rows = input.trim().split("\n").map((line) => line.split(" ").map(Number));
    const count = rows[0][1];
    const plan = random.distinctInts(random.int(0, count), 0, count - 1).map((library) => {
      const held = random.shuffle(rows[3 + 2 * library]);
      return { library, books: held.slice(0, random.int(1, held.length)) };
    });
    assert.equal(score({ input, answer: formatAnswer(plan) }), simulate(rows, plan), `${seed}`);
  }
});

Deno.test("files are read as editors save them, and the round's inputs end in a blank line", () => {
  for (const answer of ["\ufeff1\r\n2 2\r\n6 3\r\n\r\n", "\n1 \n\n 2\t2\n \n6  3"]) {
    assert.equal(score({ input: `\ufeff${input}\n`.replaceAll("\n", "\r\n"), answer }), 15);
  }
});

Deno.test("an offence gives its line and its rule", () => {
  for (
    const [answer, line, message] of [
      ["", 1, /ends before the number of sign-ups/],
      ["4", 1, /sign-ups must be from 0 to 3, not 4/],
      ["1 0 1\n0", 1, /the line should end before 0/],
      ["2\n0 1\n0\n", 4, /ends before sign-up 2 of 2/],
      ["1\n0 1\n", 3, /ends before the books of library 0/],
      ["1\n0 1\n0\n\n1 1\n1", 5, /given as 1, but the answer goes on/],
      ["1\n3 1\n0", 2, /a library's number must be from 0 to 2, not 3/],
      ["2\n0 1\n0\n0 1\n1", 4, /library 0 is signed up twice/],
      ["1\n0 0\n\n", 2, /that library 0 ships must be from 1 to 4, not 0/],
      ["1\n0 2\n1\n2", 3, /given as 2, but the line lists 1/],
      ["1\n0 1\n1 2", 3, /given as 1, but the line lists more/],
      ["1\n0 1\nx", 3, /a book's number must be an integer, not x/],
      ["2\n0 1\n0\r\n\r\n1 1\n0", 6, /library 1 does not hold book 0/],
      ["1\n0 2\n3 3", 3, /library 0 ships book 3 twice/],
    ] as const
  ) assert.throws(() => score({ input, answer }), { name: Rejection.name, line, message }, answer);
});

Deno.test("a malformed scenario is not blamed on the answer", () => {
  for (
    const [from, to, message] of [
      ["4 9", "4 1001", /line 2: a book's score must be from 0 to 1000/],
      ["1 4 5", "1 4 4", /line 6: library 1 lists book 4 twice/],
      ["3 5 6", "3 5", /line 8: a book's number is missing/],
      ["7 3 6", "7 2 6", /line 7: the text should end/],
    ] as const
  ) {
    const scoring = () => score({ input: input.replace(from, to), answer: "0" });
    assert.throws(scoring, { name: "Error", message });
  }
});
