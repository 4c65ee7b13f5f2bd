import assert from "node:assert/strict";
import { Desk, needing } from "../harness.ts";
import { assertAccepted, judgedCall, rightAttempts, shapesDesk } from "../shapes.ts";

const judged = (shape, source, ...flags) => judgedCall(shape, ["a.java", source], ...flags);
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
