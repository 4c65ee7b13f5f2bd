// WA: Rectangles that reach the last house are never measured; empty the stack after the loop.
export function solution(heights: number[]): number {
  const rising: number[] = [];
  let largest = 0;
  for (const [position, height] of heights.entries()) {
    while (rising.length > 0 && heights[rising.at(-1)!] > height) {
      const top = rising.pop()!;
      largest = Math.max(largest, heights[top] * (position - (rising.at(-1) ?? -1) - 1));
    }
    rising.push(position);
  }
  return largest;
}
