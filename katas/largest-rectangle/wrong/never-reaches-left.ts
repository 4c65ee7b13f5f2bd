// WA: Each rectangle starts at its lowest house, but it also reaches left over the taller ones.
export function solution(heights: number[]): number {
  const rising: number[] = [];
  let largest = 0;
  for (const [position, height] of [...heights, 0].entries()) {
    while (rising.length > 0 && heights[rising.at(-1)!] > height) {
      const top = rising.pop()!;
      largest = Math.max(largest, heights[top] * (position - top));
    }
    rising.push(position);
  }
  return largest;
}
