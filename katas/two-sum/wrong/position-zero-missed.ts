// WA: A partner at position 0 is taken for missing, as happens when 0 counts as false.
export function solution(numbers: number[], target: number): number[] {
  const positionOf = new Map<number, number>();
  for (const [position, number] of numbers.entries()) {
    const partner = positionOf.get(target - number);
    if (partner) return [partner, position];
    positionOf.set(number, position);
  }
  return [];
}
