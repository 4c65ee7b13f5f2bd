import { deepEqual, doesNotMatch, equal, match } from "node:assert/strict";
import { needing } from "./harness.ts";
import { practiceDesk, query, RIGHT, Session, statusOf } from "./practice_kata.ts";

const example = (stem: string) => ({ [`${stem}.in`]: "1 2\n", [`${stem}.out`]: "3\n" });
const IMPORTED = {
  "attempts/imported/few/README.md": "# Few\n",
  ...example("attempts/imported/few/fixtures/sample/1"),
};

Deno.test(needing("passing samples alone says so, and schedules no review", "perl"), async () => {
  using desk = practiceDesk();
  desk.write({ ...IMPORTED, ...example("oj/test/sample-1"), ...example("full/test/01") });
  desk.write({ "a.pl": RIGHT });
  for (const kata of ["few", "./oj"]) {
    const { code, stdout } = await desk.run([kata, "a.pl"]);
    equal(code, 0);
    match(stdout, /Only the samples ran[^]*no review is scheduled/);
    doesNotMatch(stdout, /Solved/);
  }
  match((await desk.run(["./full", "a.pl"])).stdout, /Solved/);
  deepEqual(query(desk, "SELECT kata FROM reviews"), [{ kata: "full" }]);
});

Deno.test(needing("a round on samples alone ends a review that was due", "perl"), async () => {
  using desk = practiceDesk();
  desk.write({ ...IMPORTED, "attempts/few.pl": RIGHT });
  await desk.run(["few"]);
  query(desk, "UPDATE standings SET due_at = 1");
  await using round = new Session(desk, ["practice"]);
  await round.sees("save to judge");
  desk.write({ "attempts/few.pl": RIGHT });
  equal(await round.exitCode(), 0);
  match(round.text, /few · Samples passed[^]*review +not scheduled/);
  equal(await statusOf(desk, "few"), "solved");
});
