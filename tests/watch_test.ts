import { deepEqual, equal, match, ok } from "node:assert/strict";
import { exists, needing, until } from "./harness.ts";
import { practiceDesk, query, RIGHT, Session, WRONG } from "./practice_kata.ts";

Deno.test(
  needing("watching follows every way of saving, failing cases first", "perl"),
  async () => {
    using desk = practiceDesk();
    const logged = (source: string) =>
      `${source} open my $log, ">>", "${desk.path("log")}"; say $log $x;`;
    await using watch = new Session(desk, ["sum", "--watch", "--jobs", "1"]);
    await watch.sees("You have no attempt yet");
    const file = desk.write({ "attempts/sum.pl": WRONG });
    await watch.sees("Wrong answer on secret/2");

    Deno.renameSync(desk.write({ "attempts/.draft": logged(RIGHT) }), file);
    await watch.sees("Accepted");
    equal(desk.read("log"), "-5\n1\n3\n");

    Deno.renameSync(file, `${file}~`);
    desk.write({ "attempts/sum.pl": WRONG });
    await watch.sees("Wrong answer on secret/2");
    desk.write({ "attempts/sum.pl": "say 0;" });
    await watch.sees("Wrong answer on sample/1");

    await watch.press("h");
    await watch.sees("Count.");
    await watch.press("H");
    await watch.sees("Carry.");
    await watch.press("q");
    equal(await watch.exitCode(), 0);
    const verdicts = query(desk, "SELECT verdict FROM runs").map(({ verdict }) => verdict);
    deepEqual(verdicts, ["WA", "AC", "WA", "WA"]);
  },
);

Deno.test(needing("watching starts with the case that was slow last time", "perl"), async () => {
  using desk = practiceDesk();
  const slowOnLast = `${RIGHT} open my $log, ">>", "${desk.path("log")}"; say $log $x;
    1 while $x < 0 && (times)[0] + (times)[1] < 0.3;`;
  desk.write({ "attempts/sum.pl": slowOnLast });
  await using watch = new Session(desk, ["sum", "--watch", "--jobs", "1"]);
  await watch.sees("Accepted");
  desk.write({ "attempts/sum.pl": `${slowOnLast} # saved again` });
  await watch.sees("Accepted");
  equal(desk.read("log"), "1\n3\n-5\n" + "-5\n1\n3\n");
});

Deno.test(needing("a save cancels a build", "perl"), async () => {
  using desk = practiceDesk();
  const build = ["sh", "-c", 'touch "$0"; sleep 100', desk.path("building")];
  const languages = { slow: { extensions: ["slow"], build, run: ["true"] } };
  desk.write({ "attempts/languages.json": JSON.stringify(languages), "attempts/sum.slow": "?" });
  await using watch = new Session(desk, ["sum", "--watch"]);
  await until(() => exists(desk.path("building")), "the build");
  desk.write({ "attempts/sum.pl": RIGHT });
  await watch.sees("Accepted");
});

Deno.test(needing("a save cancels a slow run, and a lost file ends nothing", "perl"), async () => {
  using desk = practiceDesk();
  const file = desk.write({ "slow.pl": `open my $mark, ">", "${desk.path("began")}"; sleep 999;` });
  await using watch = new Session(desk, ["sum", file, "--watch", "--time-limit", "999000"]);
  await until(() => exists(desk.path("began")), "the slow run");
  desk.write({ "slow.pl": RIGHT });
  await watch.sees("Accepted");
  Deno.removeSync(file);
  await watch.sees("there is no such file");
  desk.write({ "slow.pl": WRONG });
  await watch.sees("Wrong answer");
  watch.child.kill("SIGINT");
  equal(await watch.exitCode(), 130);
  equal(query(desk, "SELECT * FROM runs").length, 2);
});

Deno.test(needing("watching follows imports, and s runs stress", "perl"), async () => {
  using desk = practiceDesk();
  desk.write({
    "katas/sum/kata.json": '{"signature": {"input": "a: int, b: int", "returns": "int"}}',
    "katas/sum/generate.ts": "export const generate = ({ size }) => `${size} 100\\n`;",
    "attempts/sum.ts":
      'export { plus } from "./lib/plus.ts"; import { plus } from "./lib/plus.ts";' +
      "export function solution(a, b) { return plus(a, b); }",
    "attempts/lib/plus.ts": "export const plus = (a, b) => a - b;",
  });
  await using watch = new Session(desk, ["sum", "--watch", "--case", "sample"]);
  await watch.sees("Wrong answer");
  desk.write({ "attempts/lib/plus.ts": "export const plus = (a, b) => a + b % 100;" });
  await watch.sees("Accepted");
  await watch.press("s");
  await watch.sees("Saved as");
  ok(exists(desk.path("attempts/sum/cases")));
});

Deno.test("watching refuses what it cannot watch", async () => {
  using desk = practiceDesk();
  const [command, absent] = await Promise.all([
    desk.run(["sum", "--watch", "--run", "cat"]),
    desk.run(["sum", "absent.pl", "--watch"]),
  ]);
  deepEqual([command.code, absent.code], [2, 2]);
  match(command.stderr, /Name it after the kata/);
  match(absent.stderr, /absent\.pl: there is no such file/);
});
