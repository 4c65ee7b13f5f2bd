import assert from "node:assert/strict";
import { definedNames } from "../judge/practice/defined_names.ts";
import { FileMatcher } from "../judge/practice/file_matcher.ts";
import { readContext } from "../judge/support/context.ts";
import { writeClaim } from "../judge/workspace/claims.ts";
import { classic } from "./classic_kata.ts";
import { Desk } from "./harness.ts";

function deskOfClassics() {
  const desk = new Desk({ katas: "katas" });
  const classics = [
    ["two-sum", "twoSum", "two-sum", "1"],
    ["two-sum-sorted", "twoSum", "two-sum-ii-input-array-is-sorted", "167"],
    ["add-two-numbers", "addTwoNumbers", "add-two-numbers", "2"],
    ["unique-substring", "lengthOf", "longest-substring", "3"],
    ["3sum", "threeSum", "3sum", "15"],
    ["group-anagrams", "groupAnagrams", "group-anagrams", "49"],
    ["meeting-rooms", "minMeetingRooms", "meeting-rooms-ii", "253"],
    ["attend", "canAttendMeetings", "meeting-rooms", "252"],
    ["binary-search", "search", "binary-search", "704"],
    ["ancestor", "lowestAncestor", "ancestor-in-a-search-tree", "235"],
    ["robber", "rob", "robber", "198"],
    ["robber-ii", "rob", "robber-ii", "213"],
  ];
  for (const [name, call, ...aliases] of classics) desk.write(classic(name, { call, aliases }));
  return desk;
}

const defining = (name) => `function ${name}(n) { return n > 0 ? 1 : 0; }\n`;

Deno.test("files are matched as people name them", () => {
  using desk = deskOfClassics();
  const matcher = new FileMatcher(readContext(new AbortController().signal, desk.env));
  const expected = [
    ["0049-group-anagrams.py", "", "group-anagrams by name"],
    ["LC_49_GroupAnagrams.java", "", "group-anagrams by name"],
    ["49. anagrams again.py", "", "group-anagrams by name"],
    ["49.py", "groupAnagrams", "group-anagrams by name"],
    ["3Sum.java", "", "3sum by name"],
    ["15.3-sum.py", "", "3sum by name"],
    ["0252-meeting-rooms.py", "", "attend by name"],
    ["0253-meeting-rooms.py", "", "meeting-rooms by name"],
    ["0167-two-sum.py", "twoSum", "two-sum-sorted by name"],
    ["meeting-rooms-252.py", "", "attend by name"],
    ["meeting-rooms.py", "", "meeting-rooms by name"],
    ["MeetingRooms.java", "canAttendMeetings", "attend by name"],
    ["03-two-sum.py", "twoSum", "two-sum by name"],
    ["two_sum_2.py", "twoSum", "two-sum by name"],
    ["robber2.py", "rob", "robber robber-ii by name"],
    ["49. Group Anagrams/Solution.java", "", "group-anagrams by folder"],
    ["0001-two-sum/java/src/Main.java", "", "two-sum by folder"],
    ["group-anagrams/1.py", "groupAnagrams", "group-anagrams by folder"],
    ["two-sum/hash_map.py", "twoSum", "two-sum by folder"],
    ["binary-search/mine.py", "threeSum", "3sum by function"],
    ["scratch.py", "group_anagrams", "group-anagrams by function"],
    ["scratch.js", "twoSum", "two-sum two-sum-sorted by function"],
    // Other problems, which `all` must leave alone.
    ["binary-search/0081-search-again.py", "search", "binary-search by guess"],
    ["binary-search/81. Search Again/Solution.java", "search", "binary-search by guess"],
    ["0236-ancestor.py", "lowestAncestor", "ancestor by guess"],
    ["3sum-closest.py", "threeSumClosest", "by guess"],
    ["01-matrix.py", "updateMatrix", "by guess"],
    ["two-sum/helpers.py", "show", "by guess"],
  ];
  for (const [name, call, wanted] of expected) {
    const { katas, by } = matcher.match(desk.write({ [`a/b/c/${name}`]: call && defining(call) }));
    assert.equal([...katas.map(({ name }) => name), "by", by].join(" "), wanted, name);
  }
});

Deno.test("a definition is told from a call, in any language", () => {
  const definitions = [
    "def two_sum(self, nums):",
    "pub fn two_sum(nums: Vec<i32>) -> i32 {",
    "public int[] TwoSum(int[] nums, int target)\r\n{",
    "vector<int> twoSum(vector<int>& nums) const {",
    "var twoSum = function (nums) {",
    "const twoSum = (nums: number[]): number[] => [];",
    "  twoSum(nums: number[]): number[] {",
  ];
  for (const source of definitions) assert.ok(definedNames(source).has("twosum"), source);
  for (const source of ["nums.reverse();", "reverse(a, b);", "if (a.reverse(b)) {"]) {
    assert.ok(!definedNames(source).has("reverse"), source);
  }
});

Deno.test("FILE alone is judged, or its candidates are listed", async () => {
  using desk = deskOfClassics();
  desk.write({
    "try.js": defining("threeSum"),
    "which.js": defining("rob"),
    "none.js": defining("other"),
    "abc/a/main.js": "console.log(7)",
    "abc/a/test/1.in": "",
    "abc/a/test/1.out": "7",
  });
  assert.partialDeepStrictEqual(await desk.json(["try.js"]), { kata: "3sum", verdict: "AC" });
  assert.partialDeepStrictEqual(await desk.json(["abc/a/main.js"]), { kata: "a", verdict: "AC" });
  const { code, stderr } = await desk.run(["which.js"]);
  assert.equal(code, 2);
  assert.match(stderr, /fits 2 katas.*\n +judge robber which\.js .*\n +judge robber-ii which\.js/);
  assert.match((await desk.json(["none.js"])).error.message, /no kata.*judge KATA none\.js/);
});

Deno.test("all --recursive judges a repository, and sums up what it left out", async () => {
  using desk = deskOfClassics();
  desk.write({
    "js/0049-group-anagrams.js": defining("groupAnagrams"),
    "49. Group Anagrams/solution.js": "const groupAnagrams = (n) => 7;",
    "js/0018-4sum.js": defining("fourSum"),
    "js/0016-3sum-closest.js": defining("threeSumClosest"),
    "swift/0001-two-sum.swift": "",
    "node_modules/two-sum/index.js": defining("twoSum"),
    "attempts/two-sum/archive/2026.js": defining("twoSum"),
  });
  Deno.symlinkSync(desk.folder, desk.path("js/loop"));
  const { code, stdout, stderr } = await desk.run(["all", ".", "--recursive"]);
  assert.equal(code, 1);
  assert.match(stdout, /^✗ +49\. Group Anagrams\/solution\.js +WA .*\n✓ +js\/0049.* AC +1\/1\n\n/);
  assert.match(stdout, /1 of 2 attempts accepted\. Failed: 1 WA\. 1 of 1 kata /);
  assert.deepEqual(stderr.trim().split("\n"), [
    "warning: Left out 1 file in no known language: .swift",
    "warning: 2 files match no kata: js/0016-3sum-closest.js, js/0018-4sum.js",
  ]);
});

Deno.test("an attempt at the user's own problem is not taken for a classic's", () => {
  using desk = deskOfClassics();
  const context = readContext(new AbortController().signal, desk.env);
  desk.write({ "attempts/imported/robber/1.in": "1", "attempts/imported/robber/1.out": "1" });
  for (const name of ["3sum", "mine"]) {
    writeClaim({ name, folder: desk.path(`cses/${name}`), mark: "" }, context);
  }
  const matcher = new FileMatcher(context);
  const katasOf = (file, call) =>
    matcher.match(desk.write({ [file]: defining(call) })).katas.map(({ name }) => name).join();
  assert.deepEqual([
    katasOf("elsewhere/Robber.js", "rob"),
    katasOf("attempts/3sum.js", "threeSum"),
    katasOf("attempts/mine.js", "search"),
    katasOf("attempts/shipped-3sum.js", "threeSum"),
    katasOf("elsewhere/0198-robber.js", "rob"),
  ], ["robber", "", "", "shipped-3sum", "shipped-robber"]);
});
