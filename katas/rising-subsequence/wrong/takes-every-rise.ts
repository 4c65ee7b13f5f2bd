// WA: You take every hut that is higher than the last, but skipping one can allow several more.
export function solution(heights: number[]): number[] {
  const chosen = [heights[0]];
  for (const height of heights) if (height > chosen[chosen.length - 1]) chosen.push(height);
  return chosen;
}
