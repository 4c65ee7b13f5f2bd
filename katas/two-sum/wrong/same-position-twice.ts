// WA: A number that is half the target is being paired with itself.
export function solution(numbers: number[], target: number): number[] {
  const positionOf = new Map(numbers.map((number, position) => [number, position]));
  for (const [position, number] of numbers.entries()) {
    const partner = positionOf.get(target - number);
    if (partner !== undefined) return [position, partner];
  }
  return [];
}
