import assert from "node:assert/strict";
import { Random } from "../mod.ts";
import { changeStrings, codeOnly } from "./common/code_only.ts";
import { JAVA_SYNTAX } from "./java/syntax.ts";
import { calls as python } from "./python/calls.ts";
import { SYNTAX as PYTHON_SYNTAX } from "./python/syntax.ts";
import { calls as deno } from "./typescript/calls.ts";
import { librariesNamed } from "./typescript/libraries.ts";
import { SYNTAX as DENO_SYNTAX } from "./typescript/syntax.ts";

const CALLS = { python, deno };
const parameters = [{ name: "a" }, { name: "b" }];
const FUNCTION = { kind: "function", className: "Solution", methods: [{ name: "f", parameters }] };
const DESIGN = { ...FUNCTION, kind: "design", className: "K" };
const isFunction = (source, language) => CALLS[language].scan(source, FUNCTION).isSurelyCall;
const listed = ({ definitions }) =>
  definitions.map(({ owner, name, isStatic, isPrivate, arity }) =>
    `${isPrivate ? "-" : ""}${owner ? owner + (isStatic ? "::" : ".") : ""}${name}/${arity ?? "?"}`
  ).join(" ");

Deno.test("a function defines a top-level solution and reads nothing, comments and strings aside", () => {
  const python = "def solution(a):\n    return a\n";
  for (
    const extra of [
      "# input()",
      "'''\nsys.stdin\n'''",
      'x = "input("',
      "def parse_input(text): pass",
      "print('/dev/stdin')",
      "f'input( {{input()}} {x[\"stdin\"]}'",
      "elf'{input()}'",
    ]
  ) {
    assert.ok(isFunction(python + extra, "python"), extra);
  }
  for (
    const extra of [
      "input()",
      "import sys; sys.stdin.read()",
      "open(0).read()",
      "open('/dev/stdin')",
      "s = '#'; input()",
      "print(f'Case #{t}: {solution(input()):>{width}}')",
    ]
  ) {
    assert.ok(!isFunction(python + extra, "python"), extra);
  }
  assert.ok(!isFunction("class A:\n    def solution(self): pass", "python"));

  const script = "const solution = (a) => a;\n";
  for (
    const extra of [
      "// stdin",
      "/* prompt( */",
      "`\nstdin`",
      "`${{ a: `stdin ${1}` }.a} stdin \\${stdin} $ {stdin}`",
      "const r = /'/; const s = 'stdin';",
      "const input = (x) => x; input(1)",
    ]
  ) {
    assert.ok(isFunction(script + extra, "deno"), extra);
  }
  for (
    const extra of [
      "Deno.stdin.readable",
      "fs.readFileSync(0)",
      "prompt()",
      "`a ${`b ${prompt()}`}`",
      "`${'`'}`; Deno.stdin",
      "const u = 'a//b'; process.stdin",
      "a / b; Deno.stdin; c / d",
    ]
  ) {
    assert.ok(!isFunction(script + extra, "deno"), extra);
  }
  assert.ok(isFunction("function f() {}\nexport { f as solution };", "deno"));
  assert.ok(!isFunction("function main() {\nfunction solution() {}\n}", "deno"));
  assert.ok(!isFunction("const solutions = [];", "deno"));
  assert.ok(isFunction("module.exports = { solution(a) { return a; } };", "deno"));
  assert.ok(isFunction('import { solution } from "./core.ts";', "deno"));
  assert.ok(!isFunction('import { solution } from "./core.ts";\nsolution();', "deno"));
  assert.ok(!isFunction("let a, solution;\nsolution = a + 1;\nconsole.log(solution);", "deno"));
  assert.ok(!isFunction("from core import solution\nprint(solution(*ints()))", "python"));
});

Deno.test("any text keeps its length and its lines, and its strings can be put back", () => {
  const random = new Random(7);
  const pieces = [..."`'\"{}/\\\n#f x", "${", "/*", "*/", "'''"];
  for (let round = 0; round < 3000; round++) {
    const source = Array.from({ length: random.int(0, 14) }, () => random.pick(pieces)).join("");
    for (const syntax of [DENO_SYNTAX, PYTHON_SYNTAX, JAVA_SYNTAX]) {
      const lengths = (text) => text.split("\n").map((line) => line.length);
      assert.deepEqual(lengths(codeOnly(source, syntax)), lengths(source), source);
      assert.equal(changeStrings(source, { syntax, change: (text) => text }), source);
    }
  }
});

Deno.test("a script's functions and methods are found, with their numbers of arguments", () => {
  for (
    const [source, expected, contract = FUNCTION] of [
      ["var f = function g(a, b = a < 1, c = [1, 2]) { function inner() {} }", "f/1,3"],
      ["async function f<T extends A<B>>(a: Map<T, T>, b?: () => T): { x: T } {}", "f/1,2"],
      [
        "const f: (a: A) => B = (a) => a,\n  g = x => x, h = async (...all): A[] => 1",
        "f/1,1 g/1,1 h/0,Infinity",
      ],
      [
        "function f(a, b = new Map<A, Set<B>>(), c = {} as Record<A, B>, d = a<1, e = a>1) {}",
        "f/1,5",
      ],
      ["const f = memoize(g); // function h() {}", "f/?"],
      [
        "module.exports = { f(a, { b, c }) {}, g: (a) => a }; exports.h = () => 1",
        "f/2,2 g/1,1 h/0,0",
      ],
      [
        "class K<T> { n = g(1)\n constructor(a) {} static f(a) {} private g() {} #h() {} i = (a) => a }",
        "K::f/1,1 -K.g/0,0 K.i/1,1",
        DESIGN,
      ],
      ["var K = function () {}; K.prototype.f = function (a) {}", "K.f/1,1", DESIGN],
      ["function K() {}\nK.prototype = { f: function (a) {} }", "K.f/1,1", DESIGN],
      ["function K() { this.f = (a) => a; }", "K.f/?", DESIGN],
      ["class K extends Map {}", "K.f/?", DESIGN],
      ["class K { g() { return f(); } }", "K.g/0,0", DESIGN],
    ]
  ) assert.equal(listed(deno.scan(source, contract)), expected, source);
});

Deno.test("Python's functions and methods are found, with their numbers of arguments", () => {
  for (
    const [source, expected, contract = FUNCTION] of [
      ["def f(a: Dict[int, int], /,\nb=(1, 2), *, c=3):\n  def inner(): pass", "f/1,2"],
      ["def f(a, key=lambda x, y: x): pass", "f/1,2"],
      ["g = lambda a, *b: a\nf = cache(g)\nh = 3", "g/1,Infinity f/?"],
      [
        "class K:\n  def g(self): pass\nclass K:\n\t'''\nx\n'''\n\tdef _h(self, a): pass",
        "-K._h/1,1",
      ],
      [
        "class K:\n  @staticmethod\n  def f(a): pass\n  @classmethod\n  def g(c): pass",
        "K::f/1,1 K::g/0,0",
      ],
      ["class K:\n  def f(a, b): pass\n  def f(s, a, b): pass", "K::f/2,2 K.f/2,2"],
      [
        "class A:\n  def f(self, a): pass\nclass K(A):\n  def __init__(self): pass",
        "K.f/1,1 A.f/1,1",
        DESIGN,
      ],
      ["class K(OrderedDict): pass", "K.f/?", DESIGN],
    ]
  ) assert.equal(listed(python.scan(source, contract)), expected, source);
});

Deno.test("a file has an entry point if it may print as it loads", () => {
  for (
    const [calls, source, expected] of [
      [
        python,
        "'''Doc.\nMore.\n'''\nfrom typing import List\nMOD = 10 ** 9\ndef f(a): print(a)",
        false,
      ],
      [python, "def f(a): pass\nif True:\n  f(1)", true],
      [python, "def f(a): pass\nx = f(1)", true],
      [python, "import program\ndef f(a): pass", true],
      [deno, "const seen = new Map();\nconst f = (a): A => { console.log(a); };", false],
      [deno, 'import { listOf } from "@judge";\nconst f = (a) => listOf(a);', false],
      [deno, "function f(a) { console.log(a); }\nf(1);", true],
      [deno, "function f(a) { console.log(a); }\ntry { f(1); } catch {}", true],
      [deno, 'import "./program.js";', true],
    ]
  ) assert.equal(calls.scan(source, FUNCTION).hasEntryPoint, expected, source);
});

Deno.test("a library is loaded only for a name that the script does not define", () => {
  for (
    const [source, expected] of [
      ["a.map((_, i) => _ + i); const my_ = x; my_.sum(a); a._.b(); '_.sum(a)'", ""],
      ["class Queue {}\nnew Queue(); new TaskQueue(); import { Heap } from 'x'; new Heap()", ""],
      ["a.map((_, i) => [..._.range(i)])", "lodash"],
      ["const { sum } = _; new MaxHeap()", "lodash,datastructures"],
      ["const { Queue } = require('@datastructures-js/queue')", "datastructures"],
    ]
  ) assert.equal(librariesNamed(source, codeOnly(source, DENO_SYNTAX)).join(), expected, source);
});

Deno.test("a scan takes any text", () => {
  const random = new Random(3);
  const pieces = [
    ..."(){}[]<>=,.:;@*\n' fK1",
    "  ",
    "=>",
    "class ",
    "def ",
    "function ",
    "lambda ",
  ];
  pieces.push("K.prototype", "module.exports", "export default ", "solution");
  for (let round = 0; round < 2000; round++) {
    const source = Array.from({ length: random.int(0, 14) }, () => random.pick(pieces)).join("");
    for (const calls of [python, deno]) {
      const { definitions } = calls.scan(source, random.pick([FUNCTION, DESIGN]));
      assert.ok(
        definitions.every(({ name, arity = [0, 0] }) => name && arity[0] <= arity[1]),
        source,
      );
    }
  }
});
