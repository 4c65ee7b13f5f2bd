// WA: Putting a pair around, before or after each shorter string misses some, such as (())(()).
export function generateParenthesis(n: number): string[] {
  if (n === 0) return [""];
  const grown = generateParenthesis(n - 1).flatMap((s) => [`(${s})`, `()${s}`, `${s}()`]);
  return [...new Set(grown)];
}
