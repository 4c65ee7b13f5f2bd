// A stack holds the operands, and each operator replaces the top two. O(n) time and space.
export function evalRPN(tokens: string[]): number {
  const operands: number[] = [];
  for (const token of tokens) {
    const operation = OPERATIONS.get(token);
    if (operation) {
      const right = operands.pop()!;
      const left = operands.pop()!;
      operands.push(operation(left, right));
    } else {
      operands.push(Number(token));
    }
  }
  return operands[0];
}

const OPERATIONS = new Map<string, (left: number, right: number) => number>([
  ["+", (left, right) => left + right],
  ["-", (left, right) => left - right],
  ["*", (left, right) => left * right],
  ["/", (left, right) => Math.trunc(left / right)],
]);
