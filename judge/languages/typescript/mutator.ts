/** Small changes to TypeScript or JavaScript, of the kinds that people make by mistake. */
import { basename } from "node:path";
import { parse } from "@babel/parser";
import type { Mutation, Mutator } from "../language.ts";
import { jobFor } from "./job_for.ts";

export const mutator: Mutator = {
  mutationsOf,
  batchProgram: (file, callee) => {
    const [host, attempt, given] = [
      import.meta.resolve("./host/fresh.ts"),
      `./${basename(file)}`,
      jobFor(callee),
    ]
      .map((each) => JSON.stringify(each));
    return `import { answerEach } from ${host};
      await answerEach({ ...${given}, load: () => import(${attempt}) });`;
  },
};

interface Node {
  type: string;
  start: number;
  end: number;
  [key: string]: unknown;
}

/** `text` takes the place of `node`. */
interface Edit {
  node: Node;
  text: string;
}

const SWAPS: Record<string, string> = Object.fromEntries(
  `< <=, <= <, > >=, >= >, === !==, !== ===, == !=, != ==, + -, - +, * /, / *, % *, && ||, || &&,
  += -=, -= +=, *= /=, /= *=, ^= |=, |= ^=, << >>, >> <<, & |, | &, ^ |`.split(",")
    .map((pair) => pair.trim().split(" ")),
);
const MATH_SWAPS: Record<string, string> = { min: "max", max: "min", floor: "ceil", ceil: "floor" };
const LONGEST_SURROUNDING = 30;

// Types do not run, and what a `throw` says is no part of an answer.
const LEFT_ALONE = /^(TS(?!As|Satisfies|NonNull)|Import|Throw)/;

/** Every mutation of `source`, in order of position. Throws a `SyntaxError` if it does not parse. */
export function mutationsOf(source: string): Mutation[] {
  const { program, comments } = parse(source, {
    sourceType: "unambiguous",
    plugins: ["typescript"],
    createParenthesizedExpressions: true,
    allowReturnOutsideFunction: true,
    attachComment: false,
  });
  // With comments blanked, all that lies between two operands is their operator.
  let code = source;
  for (const { start, end } of comments ?? []) {
    code = code.slice(0, start!) + code.slice(start!, end!).replace(/./g, " ") + code.slice(end!);
  }
  const nodes = Array.from(nodesOf(program));
  const mutations = nodes.flatMap((node) => editsOf(node, code))
    .sort((a, b) => a.node.start - b.node.start)
    .map((edit) => ({
      line: source.slice(0, edit.node.start).split("\n").length,
      change: describe(edit, { code, nodes }),
      source: source.slice(0, edit.node.start) + edit.text + source.slice(edit.node.end),
    }));
  return [...new Map(mutations.map((mutation) => [mutation.source, mutation])).values()]
    .filter((mutation) => mutation.source !== source);
}

function* nodesOf(value: unknown): Generator<Node> {
  if (typeof value !== "object" || value === null) return;
  const { type } = value as Node;
  if (type !== undefined && LEFT_ALONE.test(type)) return;
  if (type !== undefined) yield value as Node;
  for (const child of Object.values(value)) yield* nodesOf(child);
}

function editsOf(node: Node, code: string): Edit[] {
  const textOf = (part: unknown): string => code.slice((part as Node).start, (part as Node).end);
  const becoming = (...texts: string[]): Edit[] => texts.map((text) => ({ node, text }));
  const swapped = (): Edit[] => {
    const swap = SWAPS[node.operator as string];
    return swap ? becoming(`${textOf(node.left)} ${swap} ${textOf(node.right)}`) : [];
  };
  switch (node.type) {
    case "BinaryExpression":
    case "AssignmentExpression":
      return swapped();
    case "LogicalExpression":
      if (node.operator === "??") return [];
      return [...swapped(), ...becoming(textOf(node.left), textOf(node.right))];
    case "IfStatement":
    case "ConditionalExpression":
      return ["true", "false"].map((text) => ({ node: node.test as Node, text }));
    case "UnaryExpression":
      return node.operator === "!" ? becoming(` ${textOf(node.argument)}`) : [];
    case "UpdateExpression": {
      const [swap, target] = [node.operator === "++" ? "--" : "++", textOf(node.argument)];
      return becoming(node.prefix ? ` ${swap}${target}` : target + swap);
    }
    case "BooleanLiteral":
      return becoming(String(!node.value));
    case "NumericLiteral": {
      const value = node.value as number;
      if (!Number.isSafeInteger(value + 1)) return [];
      return becoming(String(value + 1), value === 0 ? "(-1)" : String(value - 1));
    }
    case "MemberExpression": {
      const name = textOf(node.property);
      const isSwappable = textOf(node.object) === "Math" && Object.hasOwn(MATH_SWAPS, name);
      return isSwappable ? becoming(`Math.${MATH_SWAPS[name]}`) : [];
    }
    default:
      return [];
  }
}

/** A bare `1 → 2` would not say which 1, so a literal is shown with what surrounds it. */
function describe({ node, text }: Edit, { code, nodes }: { code: string; nodes: Node[] }): string {
  const surrounds = ({ type, start, end }: Node): boolean =>
    start <= node.start && node.end <= end && end - start <= LONGEST_SURROUNDING &&
    /(Expression|Declarator|Property)$/.test(type);
  // Outer nodes come first.
  const { start, end } = node.type.endsWith("Literal") ? nodes.find(surrounds) ?? node : node;
  const changed = code.slice(start, node.start) + text + code.slice(node.end, end);
  return [code.slice(start, end), changed].map((each) => each.replace(/\s+/g, " ").trim())
    .join(" → ");
}
