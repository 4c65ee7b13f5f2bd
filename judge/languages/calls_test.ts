import assert from "node:assert/strict";
import { Random } from "../mod.ts";
import { C_SYNTAX, changeStrings, codeOnly } from "./common/code_only.ts";
import { calls as python } from "./python/calls.ts";
import { SYNTAX as PYTHON_SYNTAX } from "./python/syntax.ts";
import { calls as deno } from "./typescript/calls.ts";
import { SYNTAX as DENO_SYNTAX } from "./typescript/syntax.ts";

const CALLS = { python, deno };
const isFunction = (source, language) =>
  CALLS[language].definesSolution(source) && !CALLS[language].readsInput(source);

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
    for (const syntax of [DENO_SYNTAX, PYTHON_SYNTAX, C_SYNTAX]) {
      const lengths = (text) => text.split("\n").map((line) => line.length);
      assert.deepEqual(lengths(codeOnly(source, syntax)), lengths(source), source);
      assert.equal(changeStrings(source, { syntax, change: (text) => text }), source);
    }
  }
});
