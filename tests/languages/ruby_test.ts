import assert from "node:assert/strict";
import { scan } from "../../judge/languages/ruby/scan.ts";
import { Random } from "../../judge/mod.ts";
import { needing } from "../harness.ts";
import { assertAccepted, judgedCall } from "../shapes.ts";

const test = (name, body, ...tools) => Deno.test(needing(`Ruby: ${name}`, "ruby", ...tools), body);
const judged = (shape, source, ...flags) => judgedCall(shape, ["it's $é.rb", source], ...flags);
const summary = (source) =>
  scan(source).definitions.map(({ owner, name, arity, isStatic, isPrivate }) =>
    [owner, name, arity?.join("-"), isStatic && "static", isPrivate && "private"].filter(Boolean)
      .join(" ")
  );

Deno.test("Ruby: the scan finds methods of every form", () => {
  const source = `
    def free a, b = [1, 2], *rest, key: 1; end
    def short?(a) = a
    module Kata
      class Solution
        attr_reader :top
        def initialize(a); end
        def self.made(a, &block); end
        class << self
          def also(a); end
        end
        class Helper
          def hidden; end
        end
        private def one; end
        def open(a,
                 b)
          def inner; end
        end
        private
        def two; end
      end
    end`;
  assert.deepEqual(summary(source), [
    "free 1-Infinity",
    "short 1-1",
    "Solution top 0-0",
    "Solution made 1-1 static",
    "Solution also 1-1 static",
    "Solution one 0-0 private",
    "Solution open 2-2",
    "Solution two 0-0 private",
  ]);
});

Deno.test("Ruby: no statement in a method hides the methods after it", () => {
  const statements = [
    "return 1 if a",
    "a += 1 while a < 3",
    "while a do a = nil end",
    "for i in a do\np i\nend",
    "b = if a then 1 else 2 end",
    "begin\na\nend until a",
    "a.each do |x|\nnext unless x\nend",
    "case a\nwhen 1 then 2\nend",
    "p a.end, a.class, :if, end: 1",
    `p "end #{a ? "'" : "if"} gets"`,
    "a = a / 2 # don't end",
    "a = a % (2)",
    "return a =~ /[\"'] end/ if a",
    "a = %w[end if (]",
    'p ?", ?(',
    "a = <<~TEXT\nend '\nTEXT",
    "\n=begin\nend\n=end",
  ];
  const random = new Random(1);
  for (let round = 0; round < 300; round++) {
    const body = () => Array.from({ length: 4 }, () => random.pick(statements)).join("\n");
    const source = `class A\n def f(a)\n${body()}\n end\nend\n def g(a)\n${body()}\n end`;
    assert.deepEqual(summary(source), ["A f 1-1", "g 1-1"], source);
    assert.partialDeepStrictEqual(
      scan(source),
      { readsInput: false, hasEntryPoint: false },
      source,
    );
    scan(source.slice(random.int(0, source.length)));
  }
});

test("a method of Solution is called beside examples, helpers and a test runner", async () => {
  const source = `
def read(*) = raise
def write(*) = raise
def take(*) = raise
def depth(n) = n == 0 ? 0 : 1 + depth(n - 1)
module Kata
  class Solution
    def meanValue(nums, scale = 10**6)
      nums.to_set.is_a?(Set) && nums.sum.fdiv(nums.size) * depth(scale) / scale
    end
  end
end
at_exit { exit 3 }
puts Kata::Solution.new.meanValue([1], 1)`;
  assertAccepted(await judged("mean", source));
});

test("the attempt's own node class wins, and one that is only reopened keeps its fields", async () => {
  const invert = "def invert_tree(t) = t&.flip";
  const flip = "def flip = self.class.new(val, right&.flip, left&.flip)";
  for (
    const own of [
      `TreeNode = Struct.new(:val, :left, :right) do\n${flip}\nend`,
      `class TreeNode\n${flip}\nend`,
    ]
  ) assertAccepted(await judged("tree", `${own}\n${invert}`));
});

test("a crash names the attempt's lines alone, and keeps what it printed", async () => {
  const source = "def mean_value(nums)\n  print 'seen'\n  share(1)\nend\ndef share(n) = n / 0";
  const { cases: [{ reason, printed, stderr }] } = await judged("mean", source, "--sandbox");
  assert.match(reason, /uncaught ZeroDivisionError/);
  assert.equal(printed, "seen");
  assert.deepEqual([...new Set(stderr.match(/[^/]+\.rb:\d+/g))], ["it's $é.rb:5", "it's $é.rb:3"]);
}, "bwrap");

test("results that are wrong in their shape reach the judge", async () => {
  for (
    const [shape, source, reason] of [
      ["mean", "def mean_value(nums) = puts(1)", /is nothing \(nil\)/],
      ["rows", "def runs_up_to(lengths) = [].then { _1 << _1 << _1 }", /should be an integer/],
      ["lists", "def join_lists(lists) = ListNode.new(1).tap { _1.next = _1 }", /circle/],
      ["graph-copy", "def clone_graph(node) = node", /cop|original|share/],
    ]
  ) {
    const { verdict, cases } = await judged(shape, source);
    assert.equal(verdict, "WA", source);
    assert.match(cases.find((each) => each.verdict === "WA").reason, reason);
  }
});

test("a program runs as the main file, and can load a gem", async () => {
  const source = `require "rake/version"
if __FILE__ == $0
  count, *nums = STDIN.read.split.map(&:to_i)
  puts nums.sum.fdiv(count) * DATA.read.to_i
end
__END__
1`;
  assert.partialDeepStrictEqual(await judged("mean", source), { verdict: "AC", mode: "program" });
});

test("a syntax error, endless recursion and endless allocation are told apart", async () => {
  const unclosed = await judged("mean", "def mean_value(nums)\n  if nums\nend\n");
  assert.equal(unclosed.verdict, "CE");
  assert.match(unclosed.buildMessage, /é\.rb:3/);
  assert.match(unclosed.diagnosis, /end is missing/);
  const one = ["--case", "sample/1"];
  const recursing = await judged("mean", "gets\ndef f(n) = f(n) + 1\nf(1)", ...one);
  assert.match(recursing.diagnosis, /recursion on line 2/);
  const growing = await judged("mean", "gets\nall = []\nloop { all << 'x' * 10**6 }", ...one);
  assert.partialDeepStrictEqual(growing, { verdict: "MLE", diagnosis: null });
});
