// WA: A closing bracket is allowed to close any kind, so (] is accepted.
export function solution(brackets: string): boolean {
  let depth = 0;
  for (const bracket of brackets) {
    depth += "([{".includes(bracket) ? 1 : -1;
    if (depth < 0) return false;
  }
  return depth === 0;
}
