// TLE: Searching from the start for each operator takes quadratic time.
export function evalRPN(tokens: string[]): number {
  while (tokens.length > 1) {
    const at = tokens.findIndex((token) => ["+", "-", "*", "/"].includes(token));
    const [left, right] = tokens.slice(at - 2, at).map(Number);
    const outcomes = [left + right, left - right, left * right, Math.trunc(left / right)];
    tokens.splice(at - 2, 3, String(outcomes["+-*/".indexOf(tokens[at])]));
  }
  return Number(tokens[0]);
}
