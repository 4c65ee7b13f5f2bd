import {
  type Bound,
  type Expression,
  type Inequality,
  operate,
  type Subject,
  TRAITS,
} from "./bound.ts";
import { SignatureError } from "./parse.ts";

const TOKEN = /"(?:[^"\\]|\\.)*"|\d[\d_]*(?:\.\d+)?(?:e-?\d+)?|\w+|[<=]=|\S/g;
const PRECEDENCE = [["+", "-"], ["*", "/"]];

export function parseBound(text: string): Bound {
  const tokens = text.replaceAll("≤", "<=").match(TOKEN) ?? [];
  let at = 0;
  const fail = (wanted: string): never => {
    const found = at < tokens.length ? `"${tokens[at]}"` : "the end";
    throw new SignatureError(
      `in the bound "${text}", expected ${wanted} and found ${found}. Write one like 1 <= nums.length <= 10^5.`,
    );
  };
  const take = (...choices: readonly string[]): string | undefined =>
    choices.includes(tokens[at]) ? tokens[at++] : undefined;
  const joined = (operator: string, left: Expression, right: Expression): Expression =>
    typeof left === "number" && typeof right === "number"
      ? operate(operator, [left, right])
      : { operator, left, right };

  function expression(level = 0): Expression {
    if (level === PRECEDENCE.length) {
      if (take("-")) return joined("-", 0, expression(level));
      const base = atom();
      return take("^") ? joined("^", base, expression(level)) : base;
    }
    let left = expression(level + 1);
    for (let operator; (operator = take(...PRECEDENCE[level]));) {
      left = joined(operator, left, expression(level + 1));
    }
    return left;
  }

  function atom(): Expression {
    if (/^\d/.test(tokens[at] ?? "")) return Number(tokens[at++].replaceAll("_", ""));
    if (take("(")) {
      const inner = expression();
      return take(")") ? inner : fail('")"');
    }
    if (!/^\w/.test(tokens[at] ?? "")) fail("a number or a name");
    const subject: Subject = { name: tokens[at++], path: [], isLength: false };
    while (take("[")) {
      if (!/^(\d+|[ijk])$/.test(tokens[at] ?? "")) fail("i, j, k or a position");
      subject.path.push(/\d/.test(tokens[at]) ? Number(tokens[at]) : null);
      at++;
      if (!take("]")) fail('"]"');
    }
    if (take(".")) subject.isLength = Boolean(take("length") ?? fail('"length"'));
    return subject;
  }

  function term(): Expression[] {
    const several = [expression()];
    while (take(",")) several.push(expression());
    return several;
  }

  let left = term();
  const bound: Bound = { text, inequalities: [], subjects: [] };
  const verb = take("in", "is", "are");
  if (verb) {
    bound.subjects = left.filter((each) => typeof each === "object" && "name" in each);
    if (bound.subjects.length < left.length) fail("names before it");
    if (verb !== "in") bound.trait = (take(...TRAITS) ?? fail(TRAITS.join(", "))) as Bound["trait"];
    else if (/^".+"$/.test(tokens[at] ?? "")) bound.letters = lettersIn(tokens[at++].slice(1, -1));
    else fail("letters in double quotes");
  }
  for (let step; !verb && (step = take("<", "<=", "=="));) {
    const right = term();
    const pairs = left.flatMap((low) =>
      right.map((high): Inequality => ({ low, high, isStrict: step === "<" }))
    );
    const reversed = pairs.map(({ low, high }) => ({ low: high, high: low, isStrict: false }));
    bound.inequalities.push(...pairs, ...step === "==" ? reversed : []);
    left = right;
  }
  if (at < tokens.length || (!verb && bound.inequalities.length === 0)) fail("<, <=, ==, in or is");
  return bound;
}

function lettersIn(written: string): string {
  return written.replace(/\\(.)|([^-])-([^-])/g, (_, escaped, first, last) => {
    if (escaped) return escaped;
    const [from, to] = [first.charCodeAt(0), last.charCodeAt(0)];
    return Array.from({ length: to - from + 1 }, (_, step) => String.fromCharCode(from + step))
      .join("");
  });
}
