import assert from "node:assert/strict";
import { calls } from "../../judge/languages/c/calls.ts";
import { c } from "../../judge/languages/c/row.ts";
import { Random } from "../../judge/library/random.ts";
import { parseContract } from "../../judge/signature/parse_contract.ts";
import { needing } from "../harness.ts";
import { assertAccepted, judgedCall, rightAttempts, shapesDesk } from "../shapes.ts";

const test = (name, body, ...tools) => Deno.test(needing(`C: ${name}`, "gcc", ...tools), body);
const judged = (shape, source, ...flags) => judgedCall(shape, ["attempt.c", source], ...flags);

Deno.test("C: sizes are no arguments, and functions with a prefix are a class", () => {
  const contract = parseContract({
    class: "LRUCache(capacity: int)",
    methods: ["get(key: string): int[][]", "put(rows: int[][], k: int)"],
  });
  const { definitions, classes } = calls.scan(
    `LRUCache *lRUCacheCreate(int capacity) {}
    int lRUCacheGet(LRUCache*, char*);
    static int **
    lRUCacheGet(LRUCache *obj, const char key[], int **columnSizes, size_t *returnSize) {}
    void lru_cache_put(LRUCache *obj, int **rows, int n, int m, int k) {}
    int helper(int *nums, int numsSize, int k, int depth, int *returnSize) {}`,
    contract,
  );
  assert.deepEqual(classes, ["LRUCache"]);
  assert.deepEqual(definitions.map(({ owner, name, arity }) => [owner, name, arity[0]]), [
    ["LRUCache", "get", 1],
    ["LRUCache", "put", 2],
    [undefined, "helper", 3],
  ]);
  assert.match(calls.refusal(parseContract({ function: "f(): int[][][]" })), /three deep/);
});

test("the attempt's types and names win, and its main does not run", async () => {
  assertAccepted(
    await judged(
      "rows",
      `typedef enum { false, true } bool;
      typedef short Small;
      int index, y1 = 1;
      static bool isdigit(char c) { return true; }
      int abs(int a, int b) { return a + b; }
      Small **runs(const long long lengths[], size_t n, size_t *count, int **sizes) {
        Small **runs = malloc(n * sizeof *runs);
        *sizes = malloc(n * sizeof(int));
        for (; *count < n; ++*count) {
          runs[*count] = malloc(9 * sizeof(Small));
          (*sizes)[*count] = lengths[*count];
          for (index = 0; index < 9; index++) runs[*count][index] = abs(index, y1);
        }
        return runs;
      }
      int main() { puts("only an example"); }`,
    ),
  );
  assertAccepted(await judged("bits", "int flipBits(int n) { return ~n; }"));
});

test("nodes come from the attempt's own header, in the sandbox, at an odd path", async () => {
  using desk = shapesDesk();
  const file = desk.write({
    'a "b" $é\\/attempt.c': `#include "list.h"
      int hasCycle(List head) {
        for (; head && head->data >= 0; head = head->next) head->data = -1;
        return head ? 7 : 0;
      }`,
    'a "b" $é\\/list.h': "typedef struct cell { struct cell *next; long data; } *List;",
  });
  assertAccepted(await desk.json(["cycle", file, "--sandbox"]));
}, "bwrap");

test("a long list goes in and out, and a circle is said to be one", async () => {
  using desk = shapesDesk();
  const values = Array.from({ length: 100_000 }, (_, at) => at - 5);
  const file = desk.write({
    "attempt.c": rightAttempts("c").get("lists"),
    "long/kata.json": '{"version": 2, "signature": {"function": "joinLists(a: linked[]): linked"}}',
    "long/README.md": "# Long",
    "long/solution.ts": "",
    "long/fixtures/1.in": `a = ${JSON.stringify([values, [], [1]])}`,
    "long/fixtures/1.out": JSON.stringify([...values, 1]),
  });
  assertAccepted(await desk.json([desk.path("long"), file]));
  const report = await judged("list-in-place", "void dropSecond(ListNode *a) { a->next = a; }");
  assert.match(report.cases[0].reason, /runs in a circle/);
});

test("a missing return is named, and what was printed before it is kept", async () => {
  using desk = shapesDesk();
  const file = desk.write({ "a.c": 'double meanValue(int *a, int n) { printf("seen %d", n); }' });
  const { stdout } = await desk.run(["mean", file]);
  assert.match(stdout, /printed +seen 3\n[^]*meanValue has a path that returns nothing/);
});

test("a result of the wrong type, or with no size, is a wrong answer", async () => {
  const text = await judged("mean", 'char *meanValue(int *a, int n) { return "1.5"; }');
  assert.match(text.cases[0].reason, /should be a number/);
  const empty = await judged("checked", "int *splitInTwo(int n, int *returnSize) { return 0; }");
  assert.deepEqual([empty.verdict, /Set \*returnSize/.test(empty.diagnosis)], ["WA", true]);
});

test("what cannot be called gets one line, and the heading to write", async () => {
  const faults = [
    ["mean", "double meanValue(int *nums) {}", /do not fit/, /\(int\* nums, int numsSize\)/],
    ["checked", "int *splitInTwo(int n) {}", /size of what it returns/, /int\* returnSize/],
    [
      "cycle",
      "struct ListNode { int val; void *link; }; bool hasCycle(struct ListNode *a) {}",
      /ListNode has no field called next/,
      /Add it/,
    ],
  ];
  for (const [shape, source, cause, fix] of faults) {
    const { buildMessage, diagnosis } = await judged(shape, `\n${source}`);
    assert.match(buildMessage, /^.*attempt\.c:2: .*$/);
    assert.match(buildMessage, cause);
    assert.match(diagnosis, fix);
  }
});

test("a compiler speaks of the attempt's lines, and not of the glue", async () => {
  for (const rest of ["return x; }", "if (n) { return 1; }", "return 1; } int"]) {
    const { buildMessage } = await judged("mean", `double meanValue(int *a, int n) {\n${rest}`);
    assert.match(buildMessage, /attempt\.c:\d/);
    assert.doesNotMatch(buildMessage, /judge_|glue/);
  }
});

Deno.test("C: what plainly reads input does so by the scan too", () => {
  const random = new Random(2);
  const pieces = [
    "scanf(",
    "cin >> a",
    "\n",
    "\n",
    " ",
    "//",
    "/*",
    "*/",
    '"',
    "'",
    "\\\n",
    'R"(',
    "#if 0\n",
    "x",
  ];
  const contract = {
    kind: "function",
    className: "Solution",
    methods: [{ name: "f", parameters: [] }],
  };
  let plain = 0;
  for (let round = 0; round < 4000; round++) {
    const text = Array.from({ length: random.int(1, 6) }, () => random.pick(pieces)).join("");
    if (!c.plainlyReads.test(text)) continue;
    plain++;
    assert.ok(calls.scan(text, contract).readsInput, text);
  }
  assert.ok(plain > 100);
});
