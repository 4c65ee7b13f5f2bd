import assert from "node:assert/strict";
import { scan } from "../../judge/languages/csharp/scan.ts";
import { Random } from "../../judge/mod.ts";
import { needing, ownCache, which } from "../harness.ts";
import { assertAccepted, judgedCall, rightAttempts, shapesDesk } from "../shapes.ts";

const test = (name, body, ...tools) => Deno.test(needing(`C#: ${name}`, "dotnet", ...tools), body);
const judged = (shape, source, ...flags) => judgedCall(shape, ["it's, $é.cs", source], ...flags);
const summary = (source) =>
  scan(source, "Solution").definitions.map(({ owner, name, arity, details }) =>
    `${owner}.${name}(${details.types}) ${arity.join("-")}`
  );

Deno.test("C#: the scan finds methods among members of every kind, in any order", () => {
  const members = [
    ["public int[] A(int[] a, int? b = null) { return a; }", "A(int[],int) 1-2"],
    ["[Pure] static (int, int) B(ref IList<int> a) => (1, 2);", "B(IList<int>) 1-1"],
    ["List<int> C(params int[] a) => new() { 1 };", "C(int[]) 0-1"],
    ["T D<T>(Dictionary<T, T> a) where T : new() { return new(); }", "D(Dictionary<T,T>) 1-1"],
    ["public Solution(int a) : this() { }"],
    ["int[] e = { 1 }, f = new int[] { G(2) };"],
    ["Func<int, int> h = new Func<int, int>(x => { return x; });"],
    ["public int I { get; set; } = J(1);"],
    ["public int K => L(1);"],
    ["class Inner { public int M(int a) { return a; } }"],
    ["public static bool operator ==(Solution a, Solution b) => true;"],
    [`string n = $"{(true ? "(" : "{")}" + @"\\" + '"' + '{' + """ " } """;`],
    ["// } Console.ReadLine()\n/* { */"],
    ["#region don't {"],
  ];
  const random = new Random(1);
  for (let round = 0; round < 300; round++) {
    const chosen = Array.from({ length: 5 }, () => random.pick(members));
    const body = chosen.map(([text]) => text).join("\n");
    const source = `using System;\nnamespace A.B { public sealed class Solution {\n${body}\n} }`;
    const expected = chosen.flatMap(([, found]) => found ? [`Solution.${found}`] : []);
    assert.deepEqual(summary(source), expected, source);
    const plain = { classes: ["Solution"], readsInput: false, hasEntryPoint: false };
    assert.partialDeepStrictEqual(scan(source, "Solution"), plain, source);
    scan(source.slice(random.int(0, source.length)), "Solution");
  }
});

test("an overload is called beside a Main, with own nodes and deep recursion", async () => {
  const source = `namespace Kata;
public class ListNode(long value) {
    public long Val { get; set; } = value;
    public ListNode Next { get; set; }
}
class Solution {
    static int Depth(int n) => n == 0 ? 0 : 1 + Depth(n - 1);
    ListNode JoinLists(string unfit) => throw new Exception();
    public ListNode JoinLists(Queue<ListNode> lists, int depth = 1000000) {
        ListNode start = new(0), last = start;
        foreach (var list in lists) for (last.Next = list; last.Next != null;) last = last.Next;
        return Depth(depth) == 1000000 && Regex.IsMatch($"{BigInteger.One}", "1") ? start.Next : null;
    }
    ListNode JoinLists(int unfit, int too) => throw new Exception();
    static void Main() => Environment.Exit(3);
}`;
  assertAccepted(await judged("lists", source, "--mode", "function"));
});

test("a crash names the attempt's lines alone, and keeps what it printed", async () => {
  const source = `class Solution {
    public double MeanValue(int[] nums) {
        Console.Write("seen");
        return nums.Skip(999).First();
    }
}`;
  const { cases: [{ reason, printed, stderr }] } = await judged("mean", source, "--sandbox");
  assert.match(reason, /uncaught InvalidOperationException/);
  assert.equal(printed, "seen");
  assert.deepEqual(stderr.match(/^ +at .*/gm).map((frame) => frame.split("/").at(-1)), [
    "it's, $é.cs:line 4",
  ]);
}, "bwrap");

test("a missing return is named, on the attempt's line", async () => {
  const source = "class Solution {\n  double MeanValue(int[] nums) { }\n}";
  const { verdict, buildMessage, diagnosis } = await judged("mean", source);
  assert.equal(verdict, "CE");
  assert.match(buildMessage.trim(), /^[^\n]*\/it's, \$é\.cs\(2,10\): error CS0161[^\n]*$/);
  assert.match(diagnosis, /MeanValue returns nothing/);
});

test("a program may go on in a thread after Main", async () => {
  const source = `class P {
    static void Main() => new Thread(() => {
        Console.ReadLine();
        Console.WriteLine(Console.ReadLine().Split().Average(int.Parse));
    }).Start();
}`;
  assert.partialDeepStrictEqual(await judged("mean", source), { verdict: "AC", mode: "program" });
});

const judgedMembers = (shape, members, ...flags) =>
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
  ) assertAccepted(await judgedMembers(shape, members));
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
    const { verdict, cases } = await judgedMembers(shape, members);
    assert.equal(verdict, "WA", members);
    assert.match(cases.find((each) => each.verdict === "WA").reason, reason);
  }
});

test("a parameter that cannot be given gets one line", async () => {
  const { cases } = await judgedMembers("mean", "double MeanValue(Span<int> nums) => 0;");
  assert.match(cases[0].stderr, /^The argument does not fit .* parameter nums .*\n$/);
});

test("garbage, endless allocation and endless recursion are told apart", async () => {
  const mean = (body) =>
    judgedMembers("mean", `double MeanValue(int[] nums) { ${body} }`, "--case", "sample/1");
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
