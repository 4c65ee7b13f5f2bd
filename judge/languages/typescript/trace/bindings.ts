/** Which variables a piece of a syntax tree declares and uses. */

export interface Node {
  type: string;
  start: number;
  end: number;
  loc: Record<"start" | "end", { line: number }>;
  [key: string]: unknown;
}

/** A variable, and the position from which it has a value. */
export interface Binding {
  name: string;
  from: number;
}

export const FUNCTION = /^(Function|ArrowFunction|ObjectMethod|Class(Private)?Method)/;

export function childrenOf(node: Node): Node[] {
  return (Object.values(node).flat() as (Node | null)[])
    .filter((child): child is Node => typeof child?.type === "string")
    .sort((a, b) => a.start - b.start);
}

/** The names that a parameter or a declaration's pattern binds. */
export function namesIn(pattern: Node | null): string[] {
  if (!pattern) return [];
  if (pattern.type === "Identifier") return pattern.name === "this" ? [] : [pattern.name as string];
  const { elements, properties, left, argument, value, parameter } = pattern;
  return [elements ?? properties ?? left ?? argument ?? value ?? parameter].flat()
    .flatMap((part) => namesIn(part as Node | null));
}

/** What these statements declare with `let`, `const` or `using`. */
export function lexicalBindings(statements: (Node | null)[]): Binding[] {
  return statements.map((each) => (each?.declaration ?? each) as Node | null)
    .flatMap((each) => each?.kind === "var" ? [] : declaredBy(each));
}

/** What is declared with `var` below `node`, but not in the functions there. */
export function hoistedBindings(node: Node): Binding[] {
  return childrenOf(node).flatMap((child) =>
    FUNCTION.test(child.type) || child.type === "TSModuleDeclaration"
      ? []
      : [...child.kind === "var" ? declaredBy(child) : [], ...hoistedBindings(child)]
  );
}

function declaredBy(node: Node | null): Binding[] {
  if (node?.type !== "VariableDeclaration" || node.declare) return [];
  return (node.declarations as Node[]).flatMap(({ id, end }) =>
    namesIn(id as Node).map((name) => ({ name, from: end }))
  );
}

/** The names that are read or written below `node`, with `this` among them. */
export function namesUsed(node: Node, found = new Set<string>()): Set<string> {
  if (node.type === "Identifier") found.add(node.name as string);
  if (node.type === "ThisExpression") found.add("this");
  const label = node.computed ? undefined : node.property ?? node.key;
  for (const child of childrenOf(node)) if (child !== label) namesUsed(child, found);
  return found;
}
