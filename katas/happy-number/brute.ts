// Takes 1000 steps. After the first the number is at most 810, so by then it is going round.
export function isHappy(n: number): boolean {
  for (let step = 0; step < 1000; step++) {
    n = [...String(n)].reduce((sum, digit) => sum + Number(digit) * Number(digit), 0);
  }
  return n === 1;
}
