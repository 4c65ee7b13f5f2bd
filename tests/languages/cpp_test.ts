import assert from "node:assert/strict";
import { calls } from "../../judge/languages/cpp/calls.ts";
import { Random } from "../../judge/mod.ts";
import { parseContract } from "../../judge/signature/parse_contract.ts";
import { needing } from "../harness.ts";
import { assertAccepted, judgedCall, rightAttempts, shapesDesk } from "../shapes.ts";

const scanned = (text) => calls.scan(text, parseContract({ function: "f(nums: int[]): int" }));

Deno.test("C++: the scan finds functions and methods, and nothing that only looks like one", () => {
  const { definitions, classes } = scanned(`#define BLOCK { \\
      int inMacro() {}
    const int MOD = 1'000'000'007; auto text = R"x(" } int inString() {} )x";
    #if 0
    int leftOut() {
    #else
    int declaredOnly(int);
    #endif
    static auto speedUp = [] { cin.tie(nullptr); return '}'; }();
    class Solution final : public Base {
      struct Inner { int nested() {} };
      int hidden(map<int, int> a, int b = 1 << 20, pair<int, int> c = {1, 2}) const {}
     public:
      Solution() : a{1}, b(2) {}
      ~Solution() {}
      bool operator()(int a) {}
      [[nodiscard]] static auto later(void) -> int;
    };
    int Solution::later() {}
    namespace { template <class T> T generic(T a) {} }`);
  assert.deepEqual(classes, ["Solution"]);
  assert.deepEqual(
    definitions.map((each) => [each.owner, each.name, each.arity, each.isPrivate, each.isStatic]),
    [
      ["Solution", "hidden", [1, 3], true, false],
      ["Solution", "later", [0, 0], false, true],
      [undefined, "generic", [1, 1], false, false],
    ],
  );
});

Deno.test("C++: the scan tells what may be a program", () => {
  for (
    const [text, readsInput, hasEntryPoint] of [
      ["int f() { cin.tie(0); } // main cin >> n", false, false],
      ["int main() { getline(std::cin, line); }", true, true],
      ["#ifdef LOCAL\nint main() { cin >> n; }\n#endif", false, true],
      ["#define READ(x) cin >> x\nint main() { READ(n); }", true, true],
      ['#include "driver.h"', false, true],
    ]
  ) {
    const scan = scanned(text);
    assert.deepEqual([scan.readsInput, scan.hasEntryPoint], [readsInput, hasEntryPoint], text);
  }
});

Deno.test("C++: the scan takes any damaged source, and places each function at its name", () => {
  const random = new Random(1);
  const sources = [...rightAttempts("cpp").values(), ...rightAttempts("c").values()];
  const marks = [..."{}()<>;\"'=#:,[\\", "/*", "typedef ", "\n#if 0\n", "namespace {", ""];
  for (let round = 0; round < 500; round++) {
    let text = random.pick(sources);
    for (let cuts = 0; cuts < 3; cuts++) {
      const at = random.int(0, text.length);
      text = text.slice(0, at) + random.pick(marks) + text.slice(at + random.int(0, 9));
    }
    for (const { name, details } of scanned(text).definitions) {
      assert.ok(text.startsWith(name, details.at), text);
    }
  }
});

Deno.test(
  needing("C++: values are fitted to the types that the attempt wrote", "g++"),
  async () => {
    const steps = [
      ["pairs(a: int[][]): int[][]", [[1, 2], [3, 4]], [[2, 1], [4, 3]]],
      ["rows(a: char[][]): string[]", [["a", "b"], []], ["ab", ""]],
      ["letters(a: string[]): char[][]", ["ab", ""], [["a", "b"], []]],
      ["flags(a: bool[]): bool[]", [true, false], [false, true]],
      ["total(a: int[]): long", [2147483647, 2147483647], 4294967294],
      ["view(a: string): string", 'é "x"', 'é "x"'],
      ["depth(a: tree): int", [1, null, 2, 3], 3],
      ["same(a: int[]): int[]", [], []],
    ];
    const names = steps.map(([heading]) => heading.split("(")[0]);
    const signature = { class: "Box(n: int)", methods: steps.map(([heading]) => heading) };
    using desk = shapesDesk();
    const file = desk.write({
      "attempt.cpp": `#define int long long
      namespace mine {
      struct TreeNode { int value; TreeNode *left, *right; TreeNode(int v) : value(v), left(), right() {} };
      class Box {
        typedef std::deque<pair<short, int>> Pairs;
        int depth(TreeNode* node, int above) {
          return node ? max(depth(node->left, above + 1), depth(node->right, above + 1)) : above;
        }
       public:
        explicit Box(size_t) {}
        list<array<int, 2>> pairs(const Pairs& a);
        static vector<string> rows(vector<string> a, bool unused = true) { return a; }
        auto letters(vector<vector<char>>&& a) { return a; }
        vector<bool> flags(vector<bool>& a) { a.flip(); return a; }
        int total(span<const int> a) const { return a[0] + a[1]; }
        string_view view(const char* a) { return a; }
        unsigned depth(TreeNode* root) { return depth(root, 0); }
        template <class T> T same(T a) { return a; }
      };
      list<array<int, 2>> Box::pairs(const Pairs& a) {
        return {{a[0].second, a[0].first}, {a[1].second, a[1].first}};
      }
      }
      signed main() { abort(); }`,
      "box/kata.json": JSON.stringify({ version: 2, signature }),
      "box/README.md": "# Box",
      "box/solution.ts": "",
      "box/fixtures/1.in": [["Box", ...names], [[1], ...steps.map(([, given]) => [given])]]
        .map((line) => JSON.stringify(line)).join("\n"),
      "box/fixtures/1.out": JSON.stringify([null, ...steps.map((step) => step[2])]),
    });
    assertAccepted(await desk.json([desk.path("box"), file, "--mode", "function"]));
  },
);

Deno.test("C++: what cannot be called gets one line, with no compiler", async () => {
  const faults = [
    ["double meanValue(map<int, int>& a) {}", /cannot take nums as map/, /vector<int>& nums/],
    ["struct Span {}; double meanValue(vector<Span> a) {}", /as vector<Span>/, /vector<int>&/],
    ["class Solution { double meanValue(vector<int> a) {} };", /is private/, /public:/],
    [
      "struct Solution { Solution(int n) {} double meanValue(vector<int> a) {} };",
      /no public constructor/,
      /Solution\(\)/,
    ],
  ];
  for (const [source, cause, fix] of faults) {
    const { buildMessage, diagnosis } = await judgedCall("mean", ["attempt.cpp", `\n${source}`]);
    assert.match(buildMessage, /^.*attempt\.cpp:2: .*$/);
    assert.match(buildMessage, cause);
    assert.match(diagnosis, fix);
  }
});

const test = (name, body, tool = "g++") => Deno.test(needing(`C++: ${name}`, tool), body);
const judged = (shape, source) => judgedCall(shape, ["attempt.cpp", source]);

test("a helper's missing return is named, and what cout held is kept", async () => {
  using desk = shapesDesk();
  const file = desk.write({
    "attempt.cpp": `int count(int n) { if (n > 99) return n; }
      double meanValue(vector<int>& nums) {
        ios::sync_with_stdio(false);
        cout << "seen " << nums.size();
        return ::count(nums.size());
      }`,
  });
  const { stdout } = await desk.run(["mean", file]);
  assert.match(stdout, /printed +seen 3\n[^]*count has a path that returns nothing/);
});

test("a file that does without the namespace std keeps its own names", async () => {
  assertAccepted(
    await judged(
      "mean",
      `#include <vector>
      int size;
      struct stack { double sum = 0; };
      double average(const std::vector<long>& nums) {
        stack all;
        for (long each : nums) all.sum += each, size++;
        return all.sum / size;
      }`,
    ),
  );
});

test("an argument that is taken by value is not changed in place", async () => {
  const source = rightAttempts("cpp").get("in-place").replace(">& grid", "> grid");
  assert.equal((await judged("in-place", source)).verdict, "WA");
});

test("a compiler speaks of the attempt's lines, and not of the glue", async () => {
  const faults = [
    ["struct Solution {\ndouble meanValue(vector<int> a) { return 1; } }", /cpp:2:.*;. after/],
    ["\ndouble meanValue(vector<Int> a) { return 1; }", /cpp:2:.*Int/],
    ["\ndouble meanValue(FILE a) { return 1; }", /^.*cpp:2: the judge cannot make this call.*$/],
  ];
  for (const [source, expected] of faults) {
    const { buildMessage } = await judged("mean", source);
    assert.match(buildMessage, expected);
    assert.doesNotMatch(buildMessage, /judge_|glue/);
  }
});

test("clang builds calls too, as C++17 and as C", async () => {
  using desk = shapesDesk();
  const rest = ["-o", "{binary}", "{source}", "-lm"];
  desk.write({
    "attempts/languages.json": JSON.stringify({
      cpp: { build: ["clang++", "-std=c++17", ...rest] },
      c: { build: ["clang", ...rest] },
    }),
  });
  for (const extension of ["cpp", "c"]) {
    for (const shape of ["design", "graph-copy"]) {
      const file = desk.write({ [`attempt.${extension}`]: rightAttempts(extension).get(shape) });
      assertAccepted(await desk.json([shape, file]));
    }
  }
}, "clang++");
