import assert from "node:assert/strict";

import { Desk, needing } from "./harness.ts";
import { assertAccepted, judgedCall, shapesDesk } from "./shapes.ts";

const judged = (shape, source, ...flags) => judgedCall(shape, ["it's a.py", source], ...flags);
const shown = async (shape, source) => {
  using desk = shapesDesk();
  const { stdout, stderr } = await desk.run([shape, desk.write({ "a.py": source })]);
  return stdout + stderr;
};

Deno.test(
  needing("customary names are there, and built-ins and own names win", "python3"),
  async () => {
    const source = `
def chain(*parts): return "own"
class Solution:
    count = 0
    def add(self): pass
    def mean_value(self, nums: List[int], scale: Optional[int] = 1) -> float:
        assert pow(2, 5, 7) == 4 and chain() == "own" and next(count(3)) == 3 and inf > 1
        assert bisect.bisect_left([1, 3], 2) == bisect_left([1, 3], 2) == 1 and sub(3, 1) == 2
        assert random.randint(1, 1) == randint(1, 1) and re.sub("a", "", ascii_lowercase)[0] == "b"
        assert nsmallest(1, Counter("aab").values()) == [1] and cache(abs)(-1) == 1
        return reduce(add, nums) / len(nums) * scale
solution = Solution()
print(solution.mean_value([1]))
if __name__ == "__main__":
    raise SystemExit(3)`;
    assertAccepted(await judged("mean", source));
  },
);

Deno.test(needing("a module is loaded only for a name that is missing", "python3"), async () => {
  // An installation may load some as it starts.
  const args = ["-c", "import sys; print(set(sys.modules), end='')"];
  const atStart = new TextDecoder().decode(
    new Deno.Command("python3", { args }).outputSync().stdout,
  );
  const source = `import sys
def swapEnds(pairs):
    sample = choice = deque(pairs)
    assert not {"random", "typing", "heapq", "string"} & set(sys.modules) - ${atStart}
    return [(b, a) for a, b in sample if choice.count([a, b])]`;
  assertAccepted(await judged("pairs", source));
});

Deno.test(needing("nodes have val and value, and an own class wins", "python3"), async () => {
  const both = `class Solution:
    @staticmethod
    def invertTree(root):
        if root:
            root.value += 1
            flip = Solution.invertTree
            return TreeNode(val=root.val - 1, left=flip(root.right), right=flip(root.left))`;
  assertAccepted(await judged("tree", both));
  const own = `class TreeNode:
    __slots__ = "val", "left", "right"
    def __init__(self, x, left, right): self.val, self.left, self.right = x, left, right
    def flipped(self):
        return TreeNode(self.val, *(side and side.flipped() for side in (self.right, self.left)))
class Solution:
    def invertTree(root): return root and root.flipped()`;
  assertAccepted(await judged("tree", own));
});

Deno.test(needing("solution gets the judge's nodes, which hold a value", "python3"), async () => {
  using desk = new Desk();
  const source = `class ListNode:
    def __init__(self, value, next): self.value, self.next = value, next
def solution(head):
    assert not head or (type(head) is not ListNode and vars(head)["value"] == head.val)
    done = None
    while head: done, head = ListNode(head.value, done), head.next
    return done`;
  const file = desk.write({ "a.py": source });
  assertAccepted(await desk.json(["reverse-list", file, "--case", "sample"]));
});

Deno.test(needing("a mistake in a Python call gets one line", "python3"), async () => {
  const method = (text) => `class Solution:\n    def swapEnds(self, pairs${text}`;
  for (
    const [source, expected] of [
      [method(", more): pass"), /swapEnds takes 2 arguments, and the kata gives it 1/],
      [method("):\n        return pairs[99]"), /most recent call last\):\n.*a\.py", line 3/],
      [method("):\n        pairs.append(pairs)\n        return pairs"), /contains itself/],
    ]
  ) {
    const text = await shown("pairs", source);
    assert.match(text, expected);
    assert.doesNotMatch(text, /judge_\w+\.py/);
  }
});

Deno.test(needing("without sortedcontainers, it says how to install that", "python3"), async () => {
  using desk = shapesDesk();
  desk.write({ "absent/sortedcontainers.py": "raise ImportError" });
  const file = desk.write({ "a.py": "def swapEnds(pairs): return SortedList(pairs)" });
  const { stdout } = await desk.run(["pairs", file], { env: { PYTHONPATH: desk.path("absent") } });
  assert.match(stdout, /pip install sortedcontainers/);
});

Deno.test(needing("a returned list that runs in a circle is said to", "python3"), async () => {
  const source = `def joinLists(lists):
    nodes = [ListNode(value) for value in range(12)]
    for node, following in zip(nodes, nodes[1:] + [nodes[5]]): node.next = following
    return nodes[0]`;
  assert.match(await shown("lists", source), /circle/);
});
