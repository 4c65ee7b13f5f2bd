import type { GenerateArgs } from "@judge";

/**
 * `size` is the number of tokens, rounded down to odd. The worst shape has all its numbers first.
 */
export function generate({ random, size, shape }: GenerateArgs): { tokens: string[] } {
  const reach = size <= 25 ? 9 : 200;
  const tokens: string[] = [];
  const operands: number[] = [];
  let numbersLeft = Math.ceil(size / 2);
  while (numbersLeft > 0 || operands.length > 1) {
    if (numbersLeft > 0 && (operands.length < 2 || shape === "worst" || random.chance(0.5))) {
      operands.push(random.int(-reach, reach));
      tokens.push(String(operands.at(-1)));
      numbersLeft--;
      continue;
    }
    const [left, right] = operands.splice(-2);
    const outcomes = { "+": left + right, "-": left - right, "*": left * right, "/": left / right };
    // Division by zero fails this test too. A sum or a difference always passes it.
    const allowed = Object.entries(outcomes).filter(([, value]) => Math.abs(value) < 2 ** 31);
    const [operator, value] = random.pick(allowed);
    operands.push(Math.trunc(value));
    tokens.push(operator);
  }
  return { tokens };
}
