import assert from "node:assert/strict";
import { parse } from "@babel/parser";
import { Random } from "@judge";
import { mutationsOf } from "./mutator.ts";

const changes = (source: string) => mutationsOf(source).map(({ change }) => change);

Deno.test("boundaries, conditions, operators and numbers are changed", () => {
  assert.deepEqual(changes("if (a < b && !c) n += 0;").sort(), [
    "!c → c",
    "a < b && !c → !c",
    "a < b && !c → a < b",
    "a < b && !c → a < b || !c",
    "a < b && !c → false",
    "a < b && !c → true",
    "a < b → a <= b",
    "n += 0 → n += (-1)",
    "n += 0 → n += 1",
    "n += 0 → n -= 0",
  ]);
  assert.deepEqual(changes("Math.min(i++, true)"), [
    "Math.min → Math.max",
    "i++ → i--",
    "Math.min(i++, true) → Math.min(i++, false)",
  ]);
});

Deno.test("types, strings, comments and what is thrown are left alone", () => {
  const source = `const seen = new Map<number, Array<1 | 2>>(); // a < b
    const text = "a < b", pattern = /a+1/;
    throw new Error("at " + 1);`;
  assert.deepEqual(changes(source), []);
});

Deno.test("a mutant keeps the rest of the source, and knows its line", () => {
  assert.deepEqual(mutationsOf("// 😀 +\nconst c = (a /* - */) - b!;\n"), [{
    line: 2,
    change: "(a ) - b! → (a ) + b!",
    source: "// 😀 +\nconst c = (a        ) + b!;\n",
  }]);
});

Deno.test("every mutant of a random expression parses, and no two are alike", () => {
  const random = new Random(4);
  const operators = ["+", "-", "*", "/", "<", ">=", "===", "&&", "||", "&", ">>"];
  const expression = (depth: number): string => {
    if (depth === 0) {
      return random.pick(["a", "0", "1", " -b", " +0", "!c", "d[0]", " --e", "true"]);
    }
    const joined = expression(depth - 1) + random.pick(operators) + expression(depth - 1);
    return random.pick([joined, `(${joined})`, `(${joined}?1:0)`]);
  };
  for (let round = 0; round < 60; round++) {
    const source = `x = ${expression(2)};`;
    const mutants = mutationsOf(source).map((mutant) => mutant.source);
    assert.ok(mutants.length >= 3, source);
    assert.equal(new Set([source, ...mutants]).size, mutants.length + 1, source);
    for (const mutant of mutants) assert.doesNotThrow(() => parse(mutant), mutant);
  }
});
