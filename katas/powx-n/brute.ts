// Leaves it to the language's own operator.
export function myPow(x: number, n: number): number {
  return x ** n;
}
