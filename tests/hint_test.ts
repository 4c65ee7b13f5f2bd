import { deepEqual, doesNotMatch, equal, match } from "node:assert/strict";
import { needing } from "./harness.ts";
import { practiceDesk, query, RIGHT, statusOf } from "./practice_kata.ts";

Deno.test("hints come one at a time, and the editorial only on request", async () => {
  using desk = practiceDesk();
  const first = await desk.json(["hint", "sum"]);
  deepEqual([first.hint, first.hints, first.explanation, first.reference], [
    "Count.",
    ["Count."],
    null,
    null,
  ]);
  match((await desk.run(["hint", "sum"])).stdout, /^Hint 2 of 2\n {2}Carry\.\n/);
  const { stdout: exhausted } = await desk.run(["hint", "sum"]);
  match(exhausted, /no more hints[^]*--editorial/);
  doesNotMatch(exhausted, /plus|STDIN/);
  equal((await desk.run(["hint", "sum", "--number", "3"])).code, 2);
  const { stdout: editorial } = await desk.run(["hint", "sum", "--editorial"]);
  match(editorial, /It is a plus/);
  doesNotMatch(editorial, /STDIN/);
  equal(await statusOf(desk), "new");
});

Deno.test(needing("a solve opens the editorial until the kata is due", "perl"), async () => {
  using desk = practiceDesk();
  await desk.run(["hint", "sum"]);
  await desk.run(["sum", desk.write({ "attempts/sum.pl": RIGHT })]);
  deepEqual(query(desk, "SELECT grade, hints FROM reviews"), [{ grade: "hard", hints: 1 }]);
  match((await desk.run(["hint", "sum"])).stdout, /It is a plus[^]*<STDIN>/);
  query(desk, "UPDATE standings SET solved_at = 1, due_at = 2");
  const due = await desk.json(["hint", "sum"]);
  deepEqual([due.hint, due.isOpen], ["Count.", false]);
});
