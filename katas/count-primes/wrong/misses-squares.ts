// WA: Squares such as 4, 9 and 25 pass as primes: try divisors up to and including the root.
export function solution(walks: number[][]): number[] {
  const lastHouse = walks.reduce((last, [, high]) => Math.max(last, high), 0);
  const primesUpTo = [0, 0];
  for (let house = 2; house <= lastHouse; house++) {
    primesUpTo.push(primesUpTo[house - 1] + Number(isPrime(house)));
  }
  return walks.map(([low, high]) => primesUpTo[high] - primesUpTo[low - 1]);
}

function isPrime(house: number): boolean {
  for (let divisor = 2; divisor * divisor < house; divisor++) {
    if (house % divisor === 0) return false;
  }
  return true;
}
