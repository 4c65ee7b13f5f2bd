// WA: A prime at LOW is left out: subtract the count up to LOW - 1, not up to LOW.
export function solution(walks: number[][]): number[] {
  const lastHouse = walks.reduce((last, [, high]) => Math.max(last, high), 0);
  const primesUpTo = countPrimes(lastHouse);
  return walks.map(([low, high]) => primesUpTo[high] - primesUpTo[low]);
}

function countPrimes(last: number): Int32Array {
  const crossedOut = new Uint8Array(last + 1);
  const primesUpTo = new Int32Array(last + 1);
  for (let house = 2; house <= last; house++) {
    primesUpTo[house] = primesUpTo[house - 1];
    if (crossedOut[house]) continue;
    primesUpTo[house]++;
    for (let multiple = house * house; multiple <= last; multiple += house) {
      crossedOut[multiple] = 1;
    }
  }
  return primesUpTo;
}
