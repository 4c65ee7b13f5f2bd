// Sweep from left to right with a stack of the screens that can still grow, lowest at the bottom.
// A house ends every screen at least as tall as itself, and its own reaches back as far as they
// did. Each screen is pushed and popped once: O(N) time and memory.
interface Screen {
  start: number;
  height: number;
}

export function solution(heights: number[]): number {
  const growing: Screen[] = [];
  let largest = 0;
  // An empty plot after the last house ends all the screens that are left.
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
