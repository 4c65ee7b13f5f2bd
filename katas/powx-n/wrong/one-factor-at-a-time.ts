// TLE: Multiplying n times takes up to two billion steps. Halve the exponent instead.
export function myPow(x: number, n: number): number {
  let power = 1;
  for (let step = 0; step < Math.abs(n); step++) power = n < 0 ? power / x : power * x;
  return power;
}
