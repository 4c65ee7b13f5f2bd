// TLE: Each walk visits its houses anew; sieve once, and keep a running count of the primes.
export function solution(walks: number[][]): number[] {
  return walks.map(([low, high]) => {
    let primes = 0;
    for (let house = low; house <= high; house++) if (isPrime(house)) primes++;
    return primes;
  });
}

function isPrime(house: number): boolean {
  for (let divisor = 2; divisor * divisor <= house; divisor++) {
    if (house % divisor === 0) return false;
  }
  return house > 1;
}
