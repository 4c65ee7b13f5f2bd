/** A limit on a case's values. docs/kata-format.md gives the grammar. */

/** A value, or with `isLength` its length. Each of `path` is a position, or `null` for every one. */
export interface Subject {
  name: string;
  path: (number | null)[];
  isLength: boolean;
}

export type Expression = number | Subject | {
  operator: string;
  left: Expression;
  right: Expression;
};

/** `low <= high`, or `low < high` if it `isStrict`. An equality is two of these. */
export interface Inequality {
  low: Expression;
  high: Expression;
  isStrict: boolean;
}

export const TRAITS = ["distinct", "sorted", "rectangular"] as const;

export interface Bound {
  /** As the kata wrote it. */
  text: string;
  inequalities: Inequality[];
  /** What the letters or the trait are said of. */
  subjects: Subject[];
  letters?: string;
  trait?: typeof TRAITS[number];
}

export function subjectsIn(expression: Expression): Subject[] {
  if (typeof expression === "number") return [];
  return "name" in expression
    ? [expression]
    : [expression.left, expression.right].flatMap(subjectsIn);
}

export function keyOf({ name, path, isLength }: Subject): string {
  return `${name}${path.map((step) => `[${step ?? ""}]`).join("")}${isLength ? ".length" : ""}`;
}

export function operate(operator: string, [left, right]: number[]): number {
  if (operator === "+" || operator === "-") return operator === "+" ? left + right : left - right;
  return operator === "*" ? left * right : operator === "/" ? left / right : left ** right;
}

export function subjectsOf({ subjects, inequalities }: Bound): Subject[] {
  return [...subjects, ...inequalities.flatMap(({ low, high }) => [low, high].flatMap(subjectsIn))];
}
