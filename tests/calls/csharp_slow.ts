import assert from "node:assert/strict";
import { needing, ownCache, which } from "../harness.ts";
import { assertAccepted, judgedCall, rightAttempts, shapesDesk } from "../shapes.ts";

const test = (name, body) => Deno.test(needing(`C#: ${name}`, "dotnet"), body);
const judged = (shape, members, ...flags) =>
  judgedCall(shape, ["a.cs", `class Solution { ${members} }`], ...flags);

test("arguments and results are fitted to the types that are written", async () => {
  for (
    const [shape, members] of [
      ["bits", "static int FlipBits(int n) => ~n;"],
      ["mean", "decimal MeanValue(IEnumerable<long> nums) => (decimal)nums.Sum() / nums.Count();"],
      [
        "in-place",
        `void MirrorRows(string[] grid) {
          for (int i = 0; i < grid.Length; i++) grid[i] = string.Concat(grid[i].Reverse());
        }`,
      ],
      [
        "pairs",
        `long[,] SwapEnds(long[,] p) {
          for (int i = 0; i < p.GetLength(0); i++) (p[i, 0], p[i, 1]) = (p[i, 1], p[i, 0]);
          return p;
        }`,
      ],
    ]
  ) assertAccepted(await judged(shape, members));
});

test("a top-level function is called, and the statements beside it are not run", async () => {
  const source = "Environment.Exit(3);\ndouble MeanValue(List<int> nums) => nums.Average();";
  assertAccepted(await judgedCall("mean", ["a.cs", source]));
});

test("results that are wrong in their shape reach the judge", async () => {
  for (
    const [shape, members, reason] of [
      ["mean", "void MeanValue(int[] nums) {}", /is nothing \(null\)/],
      [
        "rows",
        "object RunsUpTo(int[] n) { var a = new object[2]; return a[0] = a[1] = a; }",
        /should be an integer/,
      ],
      [
        "lists",
        "ListNode JoinLists(ListNode[] l) { var a = new ListNode(); return a.next = a; }",
        /circle/,
      ],
      ["graph-copy", "Node CloneGraph(Node node) => node;", /cop|original|share/],
    ]
  ) {
    const { verdict, cases } = await judged(shape, members);
    assert.equal(verdict, "WA", members);
    assert.match(cases.find((each) => each.verdict === "WA").reason, reason);
  }
});

test("a parameter that cannot be given gets one line", async () => {
  const { cases } = await judged("mean", "double MeanValue(Span<int> nums) => 0;");
  assert.match(cases[0].stderr, /^The argument does not fit .* parameter nums .*\n$/);
});

test("garbage, endless allocation and endless recursion are told apart", async () => {
  const mean = (body) =>
    judged("mean", `double MeanValue(int[] nums) { ${body} }`, "--case", "sample/1");
  assertAccepted(
    await mean(`var kept = new int[1500][];
      for (int i = 0; i < 12000; i++) Array.Fill(kept[i % 1500] = new int[20000], 1);
      return nums.Average();`),
  );
  const growing = await mean("for (var all = new List<int[]>();;) all.Add(new int[9999]);");
  assert.partialDeepStrictEqual(growing, { verdict: "MLE", diagnosis: null });
  assert.match((await mean("return MeanValue(nums) + 1;")).diagnosis, /recursion went too deep/);
});

test("the SDK is found behind a script, and its absence is no verdict", async () => {
  using desk = shapesDesk();
  const file = desk.write({ "a.cs": rightAttempts("cs").get("mean") });
  const env = { PATH: `${desk.path("bin")}:${Deno.env.get("PATH")}`, REAL: which("dotnet") };
  const through = (script, more = {}) => {
    Deno.chmodSync(desk.write({ "bin/dotnet": `#!/bin/sh\n${script}` }), 0o755);
    return desk.json(["mean", file], { env: { ...env, ...more } });
  };
  assertAccepted(await through('exec "$REAL" "$@"'));
  const { code, error } = await through("exit 0");
  assert.equal(code, 2);
  assert.match(error.message, /needs a \.NET SDK/);
  const colon = await through('exec "$REAL" "$@"', ownCache(desk.path("a:b")));
  assert.match(colon.error.message, /Set XDG_CACHE_HOME/);
});
