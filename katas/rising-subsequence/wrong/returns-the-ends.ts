// WA: The list of lowest ends has the right length but is no subsequence; keep links back.
export function solution(heights: number[]): number[] {
  const lowestEnds: number[] = [];
  for (const height of heights) {
    let low = 0;
    let high = lowestEnds.length;
    while (low < high) {
      const middle = (low + high) >> 1;
      if (lowestEnds[middle] < height) low = middle + 1;
      else high = middle;
    }
    lowestEnds[low] = height;
  }
  return lowestEnds;
}
