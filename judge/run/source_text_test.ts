import assert from "node:assert/strict";
import { definesSolution, readsInput } from "./source_text.ts";

const isFunction = (source, syntax) =>
  definesSolution(source, syntax) && !readsInput(source, syntax);

Deno.test("a function defines a top-level solution and reads nothing, comments and strings aside", () => {
  const python = "def solution(a):\n    return a\n";
  for (
    const extra of [
      "# input()",
      "'''\nsys.stdin\n'''",
      'x = "input("',
      "def parse_input(text): pass",
      "print('/dev/stdin')",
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
      "const u = 'a//b'; process.stdin",
      "a / b; Deno.stdin; c / d",
    ]
  ) {
    assert.ok(!isFunction(script + extra, "deno"), extra);
  }
  assert.ok(isFunction("function f() {}\nexport { f as solution };", "deno"));
  assert.ok(!isFunction("function main() {\nfunction solution() {}\n}", "deno"));
  assert.ok(!isFunction("const solutions = [];", "deno"));
});
