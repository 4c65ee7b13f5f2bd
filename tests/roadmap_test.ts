import assert from "node:assert/strict";
import { searched } from "../judge/kata/search.ts";
import { readTopics } from "../judge/practice/topics.ts";
import { classic } from "./classic_kata.ts";
import { Desk } from "./harness.ts";
import { query } from "./practice_kata.ts";
import { smallKata } from "./small_kata.ts";

const RIGHT = "const sign = (n) => n > 0 ? 1 : 0;";
const namesOf = (katas) => katas.map(({ name, kata }) => name ?? kata);

/** Named so that the path's order is not the alphabet's. */
function pathDesk() {
  const desk = new Desk({ katas: "katas" });
  desk.write({
    ...classic("zeta", { topic: "arrays-hashing", place: 10, tracks: ["interview", "short"] }),
    ...classic("more", { topic: "arrays-hashing", place: 15, tracks: [], followUpTo: "zeta" }),
    ...classic("eta", { topic: "arrays-hashing", place: 100, aliases: ["Number of Things", "7"] }),
    ...classic("delta", { topic: "dp-1d", tags: ["dynamic-programming"] }),
    ...classic("alpha", { topic: "new-ground" }),
    ...classic("flow", { topic: "graphs", tracks: ["contest"] }),
    ...smallKata("puzzle"),
  });
  return desk;
}

Deno.test("each lesson builds on earlier ones, and has its three parts", () => {
  const topics = readTopics({ warn: assert.fail });
  assert.ok(topics.length >= 18);
  topics.forEach(({ id, buildsOn, lesson }, at) => {
    const earlier = topics.slice(0, at).map(({ id }) => id);
    assert.deepEqual(buildsOn.filter((other) => !earlier.includes(other)), [], id);
    assert.match(lesson!, /## Recognise it[^]*## The pattern[^]*```[^]*## Usual slips/, id);
  });
});

Deno.test("a lesson may be saved any way, and a broken one hides no other", () => {
  using desk = new Desk();
  desk.write({
    "a.md": "\ufeff---\r\nbuildsOn: [b, c]\r\norder: 20\r\n---\r\n\r\n# Later\r\n",
    "b.md": "--- \norder: 3\t\n--- \n# Sooner \n",
    "c.md": "# No order\n",
  });
  const warnings: string[] = [];
  const topics = readTopics({ folder: desk.folder, warn: (text) => warnings.push(text) });
  assert.deepEqual(topics.map(({ title, buildsOn }) => [title, ...buildsOn]), [
    ["Sooner"],
    ["Later", "b", "c"],
  ]);
  assert.match(warnings.join(), /c\.md: it must begin with "order: NUMBER"/);
});

Deno.test("roadmap shows progress along a track, and a topic's lesson", async () => {
  using desk = pathDesk();
  await desk.run(["zeta", desk.write({ "z.js": RIGHT })]);
  const whole = await desk.json(["roadmap"]);
  assert.partialDeepStrictEqual(whole, { track: "interview", solved: 1, total: 4, next: "eta" });
  assert.deepEqual(whole.topics.map(({ id, katas }) => [id, ...namesOf(katas)]), [
    ["arrays-hashing", "zeta", "more", "eta"],
    ["dp-1d", "delta"],
    ["new-ground", "alpha"],
  ]);
  assert.partialDeepStrictEqual(await desk.json(["roadmap", "short"]), { total: 1, next: null });
  assert.match(
    (await desk.run(["roadmap"])).stdout,
    /→ Arrays and hashing .* 1\/2\n.*programming .* 0\/1 +Backtracking\n +New ground[^]*show eta/,
  );
  assert.match(
    (await desk.run(["roadmap", "arrays"])).stdout,
    /^Arrays and hashing\n[^]*Usual slips[^]*zeta +solved.*\n +more .*follow-up\n[^]*show eta/,
  );
  assert.match((await desk.run(["roadmap", "new-ground"])).stdout, /no lesson[^]*alpha/);
  assert.match((await desk.json(["roadmap", "dp"])).error.message, /fits dp-1d, dp-2d/);
  assert.match((await desk.json(["roadmap", "shrot"])).error.message, /Did you mean "short"/);
});

Deno.test("a user's kata called roadmap keeps the word", async () => {
  using desk = pathDesk();
  desk.write({ "attempts/imported/roadmap/1.in": "1", "attempts/imported/roadmap/1.out": "2" });
  const { code, stdout, stderr } = await desk.run(["roadmap", "--run", "echo 2"]);
  assert.deepEqual([code, stdout.split(" ")[0]], [0, "roadmap"]);
  assert.match(stderr, /your own kata.*judge roadmap interview/);
  assert.equal((await desk.json(["roadmap", "interview"])).next, "zeta");
  assert.equal((await desk.json(["list", "roadmap"])).katas[0].status, "solved");
});

Deno.test("practice follows the path after reviews, and hides the topic until the debrief", async () => {
  using desk = pathDesk();
  const queue = async (...flags) => namesOf((await desk.json(["practice", ...flags])).queue);
  assert.deepEqual(await queue(), ["zeta", "eta", "delta", "alpha", "more"]);
  assert.deepEqual(await queue("--track", "contest"), ["flow"]);
  await desk.run(["hint", "puzzle", "--editorial"]);
  query(desk, "UPDATE standings SET due_at = 1");
  assert.deepEqual((await queue()).slice(0, 2), ["puzzle", "zeta"]);
  const { stdout } = await desk.run(["practice", "delta", "--lang", "js", "--minutes", ".002"]);
  const [round, debrief] = stdout.split("Debrief");
  assert.match(round, /whether n is positive/);
  assert.doesNotMatch(round, /dynamic|dp-1d/);
  assert.match(debrief, /topic +1-D dynamic programming\n +tags +dynamic-[^]*roadmap dp-1d/);
});

Deno.test("list groups by topic, and takes words to search for", async () => {
  using desk = pathDesk();
  const { stdout } = await desk.run(["list"]);
  assert.deepEqual(stdout.match(/^[A-Z1].*|(?<=^ +\d? +)[a-z]+/gm), [
    ...["Arrays and hashing", "zeta", "more", "eta", "Graphs", "flow"],
    ...["1-D dynamic programming", "delta", "New ground", "alpha", "Other", "puzzle"],
  ]);
  assert.deepEqual(namesOf((await desk.json(["list", "of", "things"])).katas), ["eta"]);
  assert.deepEqual(namesOf((await desk.json(["list", "--tag", "DP"])).katas), ["delta"]);
  assert.deepEqual(namesOf((await desk.json(["--track=short"])).katas), ["zeta"]);
});

Deno.test("a search knows numbers, plurals and the usual short words", () => {
  const katas = [
    { name: "a", title: "Midpoint", tags: ["binary-tree", "bfs"], aliases: ["121"] },
    { name: "b", title: "Pow(x, n)", tags: ["dynamic-programming", "hashing"], aliases: ["1"] },
    { name: "c", title: "Stones", tags: ["heap", "array"], topic: "dp-1d" },
  ];
  const expected = {
    "dp": "bc",
    "1": "b",
    "0121": "a",
    "Trees BFS": "a",
    "arrays": "c",
    "priority queue": "c",
    "hash map": "b",
    "pow(x": "b",
    "constructor": "",
    "?": "",
    " ": "abc",
  };
  for (const [words, names] of Object.entries(expected)) {
    assert.equal(namesOf(searched(katas, words)).join(""), names, words);
  }
});
