import assert from "node:assert/strict";
import { tinyDesk } from "./add_kata.ts";

Deno.test("problems in folders of one name keep their own attempts, cases and history", async () => {
  using desk = tinyDesk();
  desk.write({
    "c1/a/1.in": "1",
    "c1/a/1.out": "one",
    "c2/a/test/1.in": "2",
    "c2/a/test/1.out": "two",
    "c2/add/1.in": "2",
    "c2/add/1.out": "two",
    "attempts/a/cases/mine.in": "3",
    "attempts/a/cases/mine.out": "one",
  });
  const judge = async (folder, word) => {
    const { kata, verdict, total } = await desk.json([folder, "--run", `echo ${word}`]);
    return [kata, verdict, total];
  };
  assert.deepEqual(await judge("c1/a", "one"), ["a", "AC", 2]);
  assert.deepEqual(await judge("c2/a", "two"), ["c2-a", "AC", 1]);
  assert.deepEqual(await judge("c2/a/test", "two"), ["c2-a", "AC", 1]);
  assert.deepEqual(await judge("c2/add", "two"), ["c2-add", "AC", 1]);
  assert.equal((await desk.json(["start", "c2/a", "--lang", "js"])).path, "attempts/c2-a.js");
  desk.write({ "c3/a/1.in": "3", "c3/a/1.out": "three" });
  assert.match((await desk.json(["import", "c3/a"])).error.message, /c1\/a was judged.*--name/);
  assert.equal((await desk.json(["import", "c2/a"])).kata, "c2-a");
  Deno.renameSync(desk.path("c1"), desk.path("moved"));
  assert.deepEqual(await judge("c3/a", "three"), ["c3-a", "AC", 1]);
  desk.write({ "c4/A/1.in": "4", "c4/A/1.out": "four" });
  assert.deepEqual(await judge("c4/A", "four"), ["c4-A", "AC", 1]);
  assert.deepEqual(await judge("c2/a", "two"), ["c2-a", "AC", 1]);
  assert.deepEqual(await judge("moved/a", "one"), ["a", "AC", 2]);
  assert.equal((await desk.json(["import", "moved/a"])).kata, "a");
  assert.deepEqual(await judge("moved/a", "one"), ["a", "AC", 2]);
});
