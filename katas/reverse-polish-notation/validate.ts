import { ensure, type ValidateArgs } from "@judge";

export function validate({ values }: ValidateArgs<{ tokens: string[] }>): void {
  const operands: number[] = [];
  for (const token of values!.tokens) {
    if (!/^[-+*/]$/.test(token)) {
      const isNumber = /^(0|-?[1-9]\d*)$/.test(token) && Math.abs(Number(token)) <= 200;
      ensure(isNumber, `"${token}" is neither an operator nor an integer from -200 to 200`);
      operands.push(Number(token));
      continue;
    }
    ensure(operands.length >= 2, `a ${token} has fewer than two operands`);
    const [left, right] = operands.splice(-2);
    ensure(token !== "/" || right !== 0, "the expression divides by zero");
    const outcomes = [left + right, left - right, left * right, Math.trunc(left / right)];
    const value = outcomes["+-*/".indexOf(token)];
    ensure(value === (value | 0), `${left} ${token} ${right} does not fit in 32 bits`);
    operands.push(value);
  }
  ensure(operands.length === 1, "the expression has too few operators");
}
