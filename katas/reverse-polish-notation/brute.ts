// Reads the expression recursively from its end, in exact integers.
export function evalRPN(tokens: string[]): number {
  const unread = [...tokens];
  const evaluate = (): bigint => {
    const token = unread.pop()!;
    if (/\d/.test(token)) return BigInt(token);
    const right = evaluate();
    const left = evaluate();
    if (token === "+") return left + right;
    if (token === "-") return left - right;
    return token === "*" ? left * right : left / right;
  };
  return Number(evaluate());
}
