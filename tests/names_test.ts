import assert from "node:assert/strict";
import { basename, join } from "node:path";
import { bareName } from "../judge/kata/aliases.ts";
import { readContext } from "../judge/support/context.ts";
import { isNewcomer, kataFolders, listKatas } from "../judge/workspace/collection.ts";
import { findKata } from "../judge/workspace/find_kata.ts";
import { classic } from "./classic_kata.ts";
import { Desk, exists, ROOT } from "./harness.ts";
import { smallKata } from "./small_kata.ts";

const contextOf = (desk) => ({
  ...readContext(new AbortController().signal, desk.env),
  cwd: desk.folder,
});

/** The folder that a query finds, and what it says of the others. */
function find(desk, query) {
  const notes: string[] = [];
  const folder = findKata(query, contextOf(desk), { onNote: (note) => notes.push(note) });
  return [folder.replace(`${desk.folder}/`, ""), ...notes];
}

const FIRST_RELEASE = Deno.readTextFileSync(join(ROOT, "katas/first-release.txt")).trim()
  .split("\n").filter((line) => !line.startsWith("#"));

Deno.test("every part of a name that found one kata in the first release still finds it", () => {
  using desk = new Desk();
  const context = contextOf(desk);
  const names = kataFolders(context).map(({ name }) => name);
  assert.equal(FIRST_RELEASE.length, 36);
  const parts = new Set(
    FIRST_RELEASE.flatMap((name) =>
      [...name].flatMap((_, from) => [...name.slice(from)].map((_, n) => name.substr(from, n + 1)))
    ),
  );
  for (const part of parts) {
    const fitting = FIRST_RELEASE.filter((name) => name.includes(part));
    if (fitting.length > 1) continue;
    assert.equal(basename(findKata(part, context)), names.includes(part) ? part : fitting[0], part);
  }
});

Deno.test("each shipped alias belongs to one kata, and each later kata gives way to a user's", () => {
  using desk = new Desk();
  const context = contextOf(desk);
  const { katas } = listKatas(context);
  const owners = new Map();
  for (const { name, folder, aliases = [] } of katas) {
    assert.ok(
      FIRST_RELEASE.includes(name) || isNewcomer(folder, context),
      `${name} needs a topic or an alias`,
    );
    for (const alias of aliases) {
      assert.equal(owners.getOrInsert(bareName(alias), name), name, alias);
      const hider = FIRST_RELEASE.find((each) => each.includes(alias.toLowerCase()));
      if (hider && hider !== alias) assert.equal(hider, name, alias);
    }
  }
});

Deno.test("a kata is found by its slug, title or number, however they are spelled", () => {
  using desk = new Desk({ katas: "katas" });
  desk.write({
    "katas/first-release.txt": "rooms\r\ncoin-change\r\n",
    ...classic("islands", { aliases: ["number-of-islands", "Number of Islands", "200"] }),
    ...classic("rooms", { aliases: ["rooms-ii", "253"] }),
    ...classic("attend", { aliases: ["rooms", "252"] }),
    ...classic("3sum", { aliases: ["15"] }),
    ...classic("substring", { aliases: ["3"] }),
    ...classic("coin-change"),
    ...classic("coin-change-ii"),
  });
  const spellings = ["NUMBER of  islands", "numberOfIslands", "0200", "200. Number of Islands"];
  for (const query of spellings) assert.deepEqual(find(desk, query), ["katas/islands"]);
  assert.deepEqual(find(desk, "3"), ["katas/substring"]);
  assert.deepEqual(find(desk, "rooms"), ["katas/rooms"]);
  assert.deepEqual(find(desk, "Rooms!"), ["katas/rooms", '"Rooms!" also fits attend.']);
  assert.deepEqual(find(desk, "coin"), ["katas/coin-change", '"coin" also fits coin-change-ii.']);
  assert.deepEqual(find(desk, "ge-ii"), ["katas/coin-change-ii"]);
  assert.throws(() => find(desk, "su"), /fits 2 katas: 3sum, substring/);
  assert.throws(() => find(desk, "201"), /no kata called "201"\. See them all/);
  assert.throws(() => find(desk, "number-of-ilands"), /Did you mean "number-of-islands"/);
  assert.throws(() => find(desk, "ber of"), /Search for it: .* list 'ber of'/);

  desk.write({
    ...smallKata("my-substring"),
    "attempts/imported/round-200/README.md": "# Mine\n",
    "252/1.in": "1",
    "252/1.out": "1",
  });
  assert.equal(find(desk, "string")[0], "katas/my-substring");
  assert.deepEqual(find(desk, "200"), ["attempts/imported/round-200", '"200" also fits islands.']);
  assert.deepEqual(find(desk, "252"), ["252"]);
});

for (const [where, folder] of [["an import", "attempts/imported"], ["a folder", "cses"]]) {
  Deno.test(`${where} keeps its name and history when a kata of that name is shipped`, async () => {
    using desk = new Desk({ katas: "katas" });
    const mine = `${folder}/permutations`;
    desk.write({ ...smallKata("other"), [`${mine}/1.in`]: "5", [`${mine}/1.out`]: "mine" });
    const judge = async (query, word) => {
      const { kata, verdict } = await desk.json([query, "--run", `echo ${word}`]);
      return `${kata} ${verdict}`;
    };
    assert.equal(await judge(mine, "mine"), "permutations AC");
    desk.write(classic("permutations", { aliases: ["46"] }));

    assert.deepEqual(find(desk, "permutations"), [
      mine,
      `"permutations" is your own kata. The collection's is shipped-permutations.`,
    ]);
    assert.equal(await judge("46", "mine"), "shipped-permutations WA");
    const { stdout, stderr } = await desk.run(["permutations", "--run", "echo mine"]);
    assert.match(stderr, /note: .*shipped-permutations/);
    assert.doesNotMatch(stdout, /counts as a solve/);
    const { runs } = await desk.json(["history", "permutations"]);
    assert.deepEqual(runs.map(({ verdict, full }) => [verdict, full]), Array(2).fill(["AC", true]));

    // Neither history passes to the other kata when the user's goes.
    Deno.removeSync(desk.path(mine), { recursive: true });
    const { path } = await desk.json(["start", "permutations", "--lang", "js"]);
    assert.equal(path, "attempts/shipped-permutations.js");
    assert.ok(!exists(desk.path("attempts/permutations.js")));
  });
}
