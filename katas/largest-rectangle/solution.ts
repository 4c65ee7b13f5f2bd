// Sweep from left to right with a stack of the rectangles that can still grow, lowest at the bottom.
// A bar ends every rectangle at least as tall as itself, and its own reaches back as far as they
// did. Each is pushed and popped once: O(n) time and space.
export function largestRectangleArea(heights: number[]): number {
  const growing: { start: number; height: number }[] = [];
  let largest = 0;
  // A bar of height 0 after the last one ends all the rectangles that are left.
  for (const [position, height] of [...heights, 0].entries()) {
    let start = position;
    while (growing.length > 0 && growing.at(-1)!.height >= height) {
      const ended = growing.pop()!;
      largest = Math.max(largest, (position - ended.start) * ended.height);
      start = ended.start;
    }
    growing.push({ start, height });
  }
  return largest;
}

export const solution = largestRectangleArea;
