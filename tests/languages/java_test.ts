import assert from "node:assert/strict";
import { calls } from "../../judge/languages/java/calls.ts";
import { Desk, needing } from "../harness.ts";
import { assertAccepted, judgedCall, rightAttempts, shapesDesk } from "../shapes.ts";

const judged = (shape, source, ...flags) => judgedCall(shape, ["it's a.java", source], ...flags);
const ONE = ["--case", "sample/1"];
const scan = (text) => calls.scan(text, { className: "Solution" });

Deno.test("the scan finds methods, and nothing in fields, comments, strings or inner classes", () => {
  const { definitions, classes, readsInput, hasEntryPoint } = scan(`
    @SuppressWarnings({"a", "b"}) public final class Solution<T> extends Base {
      int[] steps = {1, 2};  // int no(int a) {
      Runnable job = new Runnable() { public void run() { log("System.in }"); } };
      static { init(); }
      public Solution(int a) {}
      @Override public <K> Map<K, int[]> first(Map<K, T> a, final int b[]) throws Exception {}
      private int first(int a) {}
      private static void second() {}
      class Node { int inner() {} }
    }
    record Point(int x, int y) {}`);
  assert.deepEqual(
    definitions.map(({ name, arity, isPrivate, isStatic }) => [name, arity, isPrivate, isStatic]),
    [["first", [1, 2], false, false], ["second", [0, 0], true, true]],
  );
  assert.deepEqual([classes, readsInput, hasEntryPoint], [["Solution", "Point"], false, false]);
});

Deno.test("written types fit by their depth and their kind", () => {
  const list = (of) => ({ kind: "list", of });
  const [int, char, string] = ["int", "char", "string"].map((kind) => ({ kind }));
  const rows = [
    [list(int), "int[] a|long a[]|int... a|List<Integer> a", "int a|int[][] a|String a|Node[] a"],
    [list(list(int)), "List<int[]> a|List<Interval> a", "int[] a|char[][] a"],
    [list(list(char)), "char[][] a|String[] a|List<List<String>> a", "String a|int[][] a"],
    [string, "String a|char[] a", "char a|String[] a"],
    [{ kind: "tree" }, "TreeNode a", "int a|TreeNode[] a"],
  ];
  for (const [type, fitting, other] of rows) {
    const fits = (written) =>
      calls.fits(scan(`int f(${written}) {}`).definitions[0], { parameters: [{ type }] });
    assert.deepEqual(`${fitting}|${other}`.split("|").filter(fits), fitting.split("|"));
  }
});

Deno.test(needing("Foobar's form of beam is accepted", "javac"), async () => {
  using desk = new Desk();
  const source = `package com.google.challenges;
public class Solution {
    public static int solution(int[] dimensions, int[] you, int[] guard, int distance) {
        Map<Double, double[]> nearest = new HashMap<>();
        int[][] people = {you, guard};
        for (int i = -distance - 2; i <= distance + 2; i++) for (int j = -distance - 2; j <= distance + 2; j++) {
            for (int who = 0; who < 2; who++) {
                int x = image(i, dimensions[0], people[who][0]) - you[0];
                int y = image(j, dimensions[1], people[who][1]) - you[1];
                int gcd = BigInteger.valueOf(x).gcd(BigInteger.valueOf(y)).intValue();
                if (gcd == 0 || Math.hypot(x, y) > distance) continue;
                nearest.merge(Math.atan2(y / gcd, x / gcd), new double[] {gcd, who}, (a, b) -> a[0] < b[0] ? a : b);
            }
        }
        return (int) nearest.values().stream().filter(hit -> hit[1] == 1).count();
    }
    static int image(int room, int size, int at) { return room * size + (room % 2 == 0 ? at : size - at); }
}`;
  const file = desk.write({ "a.java": source });
  assertAccepted(await desk.json(["beam", file, "--case", "sample/1-small-room"]));
});

Deno.test(needing("imports, Pair, other types and overloads all work", "javac"), async () => {
  const source = `package java;
import javafx.util.Pair;
public class Helper {}
public class Solution {
    private int swapEnds(String other) { return 0; }
    public Set<long[]> swapEnds(ArrayList<Interval> pairs) {
        Function<Interval, Pair<Integer, BigInteger>> pair =
            each -> new Pair<>(each.end, BigInteger.valueOf(each.start));
        new Thread(() -> { for (;;) Thread.yield(); }).start();
        return pairs.stream().map(pair).map(p -> new long[] {p.getKey(), p.getValue().longValue()})
            .collect(Collectors.toCollection(LinkedHashSet::new));
    }
    public int swapEnds(int[][] pairs, int more) { return 0; }
}`;
  assertAccepted(await judged("pairs", source, ...ONE));
});

Deno.test(needing("a bare method is called, with its own node class", "javac"), async () => {
  const source = `import java.util.List;
class TreeNode { long value; TreeNode left, right; TreeNode(long v, TreeNode l, TreeNode r) { value = v; left = l; right = r; } }
TreeNode mirror(TreeNode root) {
    return root == null ? null : new TreeNode(root.value, mirror(root.right), mirror(root.left));
}`;
  assertAccepted(await judged("tree", source, ...ONE));
});

Deno.test(needing("a compiler's message shows the user's own line", "javac"), async () => {
  const line = "class Solution { int meanValue(int[] nums) { return nope; } }";
  const { buildMessage } = await judged("mean", line);
  const [place, quoted, caret] = buildMessage.split("\n");
  assert.match(place, /it's a\.java:1: error/);
  assert.deepEqual([quoted, caret.indexOf("^")], [line, line.indexOf("nope")]);
});

Deno.test(
  needing("a crash keeps what was printed, and has no frame of the host", "javac"),
  async () => {
    const source = `class Solution { double meanValue(int[] nums) {
    System.out.print("so far");
    return nums[99]; } }`;
    const { cases: [{ verdict, reason, stderr, printed }] } = await judged("mean", source, ...ONE);
    assert.deepEqual([verdict, printed], ["RE", "so far"]);
    assert.match(reason, /ArrayIndexOutOfBoundsException/);
    assert.match(stderr.trim(), /^Exception.*\n\s+at Solution\.meanValue\(.*it's a\.java:3\)$/);
  },
);

const inSolution = (members) => `class Solution { ${members} }`;

const FAILURES = [
  [
    "mean",
    "double meanValue(Map<String, Integer> nums) { return 0; }",
    "RE",
    /parameter 1 of meanValue is Map<String, Integer>, and Map cannot hold a list/,
  ],
  ["mean", "double meanValue(int[] nums) { }", "CE", /Add a return/],
  ["mean", "void meanValue(int[] nums) { }", "WA", /return/],
  [
    "mean",
    "double meanValue(int[] nums) { return meanValue(nums) + 1; }",
    /RE|MLE/,
    /recursion on line 1/,
  ],
  [
    "rows",
    "Object runsUpTo(int[] a) { List<Object> l = new ArrayList<>(); l.add(l); l.add(l); return l; }",
    /WA|RE/,
    /contains itself/,
  ],
  ["lists", "ListNode joinLists(ListNode[] a) { return a[0].next = a[0]; }", /WA|RE/, /circle/],
  ["graph-copy", "Node cloneGraph(Node node) { return node; }", /WA|RE/, /cop(y|ied)|original/],
];

for (const [shape, member, verdict, cause] of FAILURES) {
  Deno.test(needing(`${member} has its cause named`, "javac"), async () => {
    const report = await judged(shape, inSolution(member), "--case", "sample/1");
    assert.match(report.verdict, new RegExp(verdict));
    assert.match(
      `${report.diagnosis} ${report.cases[0].reason} ${report.cases[0].actual} ${
        report.cases[0].stderr
      }`,
      cause,
    );
  });
}

Deno.test(needing("a class inside one that tries it out is called", "javac"), async () => {
  const source = `public class Main {
    public static void main(String[] args) { System.out.println(new Main().new Solution().flipBits(5)); }
    class Solution { long flipBits(long n) { return n ^ 0xffffffffL; } }
}`;
  assertAccepted(await judged("bits", source));
});

Deno.test(needing("a node class in a file beside the attempt wins", "javac"), async () => {
  using desk = shapesDesk();
  const file = desk.write({
    "a.java": inSolution("void dropSecond(ListNode head) { head.skip(); }"),
    "ListNode.java":
      "class ListNode { int data; ListNode next; void skip() { next = next.next; } }",
  });
  assertAccepted(await desk.json(["list-in-place", file]));
});

Deno.test(needing("recursion through the longest list does not overflow", "javac"), async () => {
  using desk = new Desk();
  const source = inSolution(`ListNode solution(ListNode head) {
    if (head == null || head.next == null) return head;
    ListNode first = solution(head.next);
    head.next.next = head;
    head.next = null;
    return first;
  }`);
  assertAccepted(await desk.json(["reverse-list", desk.write({ "a.java": source })]));
});

Deno.test(
  needing("a call works in the sandbox and with the portable runner", "javac", "bwrap"),
  async () => {
    using desk = shapesDesk();
    const file = desk.write({ "a:b $0 é/a.java": rightAttempts("java").get("design") });
    assertAccepted(await desk.json(["design", file, "--sandbox"]));
    assertAccepted(await desk.json(["design", file], { env: { JUDGE_RUNNER: "portable" } }));
  },
);
