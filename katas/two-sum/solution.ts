// Walk along the list and remember where each number stood. A number's partner is the target minus
// that number, so one look-up tells whether it has already gone by. O(N) time and memory.
export function solution(numbers: number[], target: number): number[] {
  const positionOf = new Map<number, number>();
  for (const [position, number] of numbers.entries()) {
    const partner = positionOf.get(target - number);
    if (partner !== undefined) return [partner, position];
    positionOf.set(number, position);
  }
  throw new Error("no pair adds up to the target");
}
