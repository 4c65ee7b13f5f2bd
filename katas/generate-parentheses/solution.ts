// Extends a prefix only in ways that can still end balanced. O(n) time for each string returned.
export function generateParenthesis(n: number): string[] {
  const balanced: string[] = [];

  function extend(prefix: string, opened: number, closed: number): void {
    if (closed === n) balanced.push(prefix);
    if (opened < n) extend(prefix + "(", opened + 1, closed);
    if (closed < opened) extend(prefix + ")", opened, closed + 1);
  }

  extend("", 0, 0);
  return balanced;
}
