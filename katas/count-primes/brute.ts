/** Counts the houses that have exactly two divisors. */
export function solution(walks: number[][]): number[] {
  return walks.map(([low, high]) => range(low, high).filter(hasTwoDivisors).length);
}

function hasTwoDivisors(house: number): boolean {
  let divisors = 0;
  for (let divisor = 1; divisor <= house; divisor++) if (house % divisor === 0) divisors++;
  return divisors === 2;
}

function range(low: number, high: number): number[] {
  return Array.from({ length: high - low + 1 }, (_, offset) => low + offset);
}
