import { deepEqual, equal, match, ok } from "node:assert/strict";
import { DatabaseSync } from "node:sqlite";
import { ownKata } from "./add_kata.ts";
import { exists, needing } from "./harness.ts";
import { HISTORY, practiceDesk, query, RIGHT, statusOf, WRONG } from "./practice_kata.ts";

Deno.test(needing("a kata goes from new to tried, solved and due", "perl"), async () => {
  using desk = practiceDesk();
  await desk.run(["sum"]);
  equal(await statusOf(desk), "new");
  ok(!exists(desk.path("attempts")), "the reference and `list` leave nothing behind");

  const saved = `\ufeff# café \x1b[2J\r\n${WRONG}`;
  await desk.run(["sum", desk.write({ "wrong.pl": saved })]);
  equal(await statusOf(desk), "tried");
  const solve = await desk.run(["sum", desk.write({ "right.pl": RIGHT })]);
  match(solve.stdout, /Solved\. It comes back for review in \d+ days/);
  await desk.run(["sum", "wrong.pl"]);
  equal(await statusOf(desk), "solved");
  deepEqual(query(desk, "SELECT grade, tries FROM reviews"), [{ grade: "good", tries: 2 }]);

  const { runs, topics } = await desk.json(["history"]);
  deepEqual(runs.map(({ verdict }: { verdict: string }) => verdict), ["WA", "AC", "WA"]);
  equal(runs[0].failedCase, "secret/2");
  ok(Math.abs(Date.parse(runs[0].at) - Date.now()) < 600_000);
  deepEqual([topics.length, topics[0].tag, topics[0].solved, topics[0].katas], [1, "maths", 1, 2]);
  ok(topics[0].strength > 0.45 && topics[0].strength <= 0.5);
  const printed = await desk.start(["history", "su", "--source", "1"]).output();
  deepEqual(printed.stdout, new TextEncoder().encode(saved));
  equal((await desk.run(["history", "another", "--source", "1"])).code, 2);

  query(desk, "UPDATE standings SET due_at = 1");
  await desk.run(["sum", "right.pl"]);
  equal(await statusOf(desk), "due", "running the old solution again is no review");
  await desk.run(["sum", desk.write({ "again.pl": `# From memory.\n${RIGHT}` })]);
  equal(await statusOf(desk), "solved");
});

Deno.test(needing("only a run on the kata's own terms solves it", "perl"), async () => {
  using desk = practiceDesk();
  desk.write({
    "attempts/sum.pl": RIGHT,
    "mine/1.in": "1 1\n",
    "mine/1.out": "2\n",
    "yes.pl": "exit 0;",
  });
  const namesake = Object.entries(ownKata({}, "sum"));
  desk.write(Object.fromEntries(namesake.map(([path, text]) => [`copy/${path}`, text])));
  const lenient = [
    ["sum", "--case", "secret"],
    ["sum", "--cases", "mine"],
    ["sum", "--time-limit", "60000"],
    ["sum", "--memory-limit", "999"],
    ["sum", "--checker", "yes.pl"],
    ["copy/katas/sum"],
  ];
  for (const args of lenient) equal((await desk.json(args)).verdict, "AC", args.join(" "));
  equal(await statusOf(desk), "tried");
  await desk.run(["katas/sum", "--hard", "--fail-fast", "--junit", "report.xml"]);
  equal(await statusOf(desk), "solved");
  match(desk.read("report.xml"), /<testsuites tests="3" failures="0"/);
});

Deno.test(needing("judges that start together on no database lose no record", "perl"), async () => {
  using desk = practiceDesk();
  desk.write({ "attempts/sum.pl": RIGHT });
  const results = await Promise.all(Array.from({ length: 8 }, () => desk.run(["sum"])));
  deepEqual(results.map(({ code, stderr }) => [code, stderr]), Array(8).fill([0, ""]));
  const counts = ["runs", "sources", "reviews"].map((name) =>
    query(desk, `SELECT * FROM ${name}`).length
  );
  deepEqual(counts, [8, 1, 1]);
});

Deno.test(needing("an unusable database is reported and left as it is", "perl"), async () => {
  using desk = practiceDesk();
  desk.write({ "attempts/sum.pl": RIGHT });
  await desk.run(["sum"]);
  const sound = Deno.readFileSync(desk.path(HISTORY));
  const changed = (from: Uint8Array, sql: string) => {
    const database = new DatabaseSync(desk.write({ "changed.sqlite": from }));
    database.exec(sql);
    database.close();
    return Deno.readFileSync(desk.path("changed.sqlite"));
  };
  const [{ rootpage }] = query(desk, "SELECT rootpage FROM sqlite_schema WHERE name = 'reviews'");
  const pageEnd = Number(rootpage) * 4096;
  const kinds: [Uint8Array, RegExp][] = [
    [changed(sound, "PRAGMA user_version = 2"), /from a newer judge/],
    [changed(new Uint8Array(), "CREATE TABLE notes (text)"), /another program's/],
    [new TextEncoder().encode("my notes\n".repeat(99)), /is damaged/],
    [new Uint8Array([10]), /is damaged/],
    [sound.slice(0, 5000), /is damaged/],
    // A page that recording this run does not need.
    [sound.slice().fill(0xab, pageEnd - 4096, pageEnd), /is damaged/],
  ];
  for (const [content, cause] of kinds) {
    desk.write({ [HISTORY]: content });
    const { code, stdout, stderr } = await desk.run(["sum", "--json"]);
    deepEqual([code, JSON.parse(stdout).verdict], [0, "AC"]);
    match(stderr, /^warning: attempts\/history\.sqlite /);
    match(stderr, cause);
    deepEqual(Deno.readFileSync(desk.path(HISTORY)), content);
  }
  desk.write({ [HISTORY]: kinds[0][0] });
  const [list, hint, history] = await Promise.all(
    [["list"], ["hint", "sum"], ["history"]].map((args) => desk.run(args)),
  );
  deepEqual([list.code, hint.code, history.code], [0, 0, 2]);
  for (const { stderr } of [list, hint, history]) match(stderr, /from a newer judge/);
  match(hint.stdout, /Count\./);
  deepEqual(Deno.readFileSync(desk.path(HISTORY)), kinds[0][0]);
});

Deno.test(
  needing("a writer that is killed halfway loses only its own change", "perl"),
  async () => {
    using desk = practiceDesk();
    desk.write({ "attempts/sum.pl": RIGHT });
    await desk.run(["sum"]);
    const store = import.meta.resolve("../judge/workspace/history_file.ts");
    // More than SQLite's cache holds, so that the file itself has been changed by then.
    const script = desk.write({
      "killed.js": `import { writeHistory } from ${JSON.stringify(store)};
      await writeHistory({ workspace: Deno.args[0] }, (database) => {
        database.exec("DELETE FROM standings; DELETE FROM runs");
        database.exec("INSERT INTO sources VALUES ('large', zeroblob(8000000))");
        Deno.kill(Deno.pid, "SIGKILL");
      });`,
    });
    const args = ["run", "-A", "--no-config", script, desk.path("attempts")];
    equal((await new Deno.Command(Deno.execPath(), { args }).output()).signal, "SIGKILL");
    ok(exists(desk.path(`${HISTORY}-journal`)));
    equal(await statusOf(desk), "solved");
    equal((await desk.run(["sum"])).stderr, "");
    equal((await desk.json(["history"])).runs.length, 2);
  },
);
