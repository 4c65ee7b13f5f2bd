// WA: Each number is stored before its partner is looked up, so it can find itself.
export function solution(numbers: number[], target: number): number[] {
  const positionOf = new Map<number, number>();
  for (const [position, number] of numbers.entries()) {
    positionOf.set(number, position);
    const partner = positionOf.get(target - number);
    if (partner !== undefined) return [partner, position];
  }
  return [];
}
