import { deepEqual, equal, match } from "node:assert/strict";
import { ownKata } from "./add_kata.ts";
import { needing } from "./harness.ts";
import { practiceDesk, query, RIGHT, Session, statusOf, WRONG } from "./practice_kata.ts";

Deno.test(needing("a round takes the due kata, archives, and debriefs", "perl"), async () => {
  using desk = practiceDesk();
  await desk.run(["another", desk.write({ "attempts/another.pl": RIGHT })]);
  equal((await desk.json(["practice"])).queue[0].kata, "sum");
  query(desk, "UPDATE standings SET due_at = 1");

  await using round = new Session(desk, ["practice"]);
  await round.sees("Add them up.");
  await round.sees("30:00 left");
  match(desk.read("attempts/another.pl"), /^# another\n/);
  const archive = [...Deno.readDirSync(desk.path("attempts/another/archive"))];
  deepEqual(archive.map(({ name }) => desk.read(`attempts/another/archive/${name}`)), [RIGHT]);
  equal((await desk.json(["hint", "another"])).isOpen, false);

  desk.write({ "attempts/another.pl": "say 1 +;;(" });
  await round.sees("had compilation errors");
  desk.write({ "attempts/another.pl": WRONG });
  await round.sees("Wrong answer");
  await round.press("r");
  await round.sees("Wrong answer");
  await round.press("h");
  await round.sees("Carry.");
  desk.write({ "attempts/another.pl": RIGHT });
  equal(await round.exitCode(), 0);
  match(round.text, /Solved\n\n +time +\d+:\d\d of 30:00\n +tries +2\n +hints +2 of 2\n +growth/);
  deepEqual(query(desk, "SELECT grade FROM reviews"), [{ grade: "good" }, { grade: "hard" }]);
  equal(await statusOf(desk, "another"), "solved");
});

Deno.test(needing("giving up is a lapse, and an untouched round is nothing", "perl"), async () => {
  using desk = practiceDesk();
  const idle = await desk.run(["practice", "--tag", "bits", "--lang", "pl", "--minutes", ".002"]);
  equal(idle.code, 0);
  match(idle.stdout, /another · Time is up[^]*review +not scheduled/);

  await using round = new Session(desk, ["practice", "--difficulty", "easy"]);
  await round.sees("save to judge");
  desk.write({ "attempts/sum.pl": WRONG });
  await round.sees("Wrong answer");
  await round.press("q");
  equal(await round.exitCode(), 1);
  match(round.text, /review +in 1 day \(not solved on your own\)/);
  deepEqual(query(desk, "SELECT kata FROM reviews"), [{ kata: "sum" }]);
  equal(desk.read("attempts/sum.pl"), WRONG);
});

Deno.test("a round that cannot begin touches nothing", async () => {
  using desk = practiceDesk();
  desk.write({ "attempts/sum.pl": RIGHT });
  const slips = [["--minutes", "0"], ["--lang", "cobol"], [
    "--tag",
    "bits",
    "--difficulty",
    "easy",
  ]];
  for (const slip of slips) equal((await desk.run(["practice", ...slip])).code, 2, slip.join(" "));
  deepEqual([...Deno.readDirSync(desk.path("attempts"))].map(({ name }) => name), ["sum.pl"]);
});

Deno.test("a round that cannot begin leaves the page's round open", async () => {
  using desk = practiceDesk();
  const round = { kata: "sum", title: "Sum", language: "perl", file: "sum.pl", wasLink: false };
  const open = JSON.stringify({ ...round, began: Date.now(), allowedMs: 600_000 });
  desk.write({ "attempts/.round.json": open });
  for (const words of [["--tag", "bits", "--difficulty", "easy"], ["sum", "--lang", "cobol"]]) {
    equal((await desk.run(["practice", ...words])).code, 2);
    equal(desk.read("attempts/.round.json"), open);
  }
});

Deno.test("the queue has only katas that have rounds, wherever the others would stand", async () => {
  using desk = practiceDesk();
  desk.write({
    ...ownKata({ "score.ts": "export const score = () => 1;" }, "scored"),
    "attempts/imported/caseless/README.md": "# Caseless\n",
  });
  const { queue } = await desk.json(["practice"]);
  deepEqual(queue.map(({ kata }) => kata), ["sum", "another"]);
  match((await desk.json(["practice", "scored"])).error.message, /have no rounds/);
});
