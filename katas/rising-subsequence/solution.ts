/**
 * For each length, keep the rising chain that ends lowest. Those ends rise with the length, so a
 * binary search finds the chain that a hut extends. Time O(n log n), memory O(n).
 */
interface Hut {
  height: number;
  previous: Hut | undefined;
}

export function solution(heights: number[]): number[] {
  // lowestEnds[k] is the last hut of the best chain of k + 1 huts.
  const lowestEnds: Hut[] = [];
  for (const height of heights) {
    const lower = countLower(lowestEnds, height);
    lowestEnds[lower] = { height, previous: lowestEnds[lower - 1] };
  }
  return chainTo(lowestEnds.at(-1));
}

/** How many of `huts`, which rise, are lower than `height`. */
function countLower(huts: Hut[], height: number): number {
  let low = 0;
  let high = huts.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (huts[middle].height < height) low = middle + 1;
    else high = middle;
  }
  return low;
}

function chainTo(last: Hut | undefined): number[] {
  const heights: number[] = [];
  for (let hut = last; hut; hut = hut.previous) heights.push(hut.height);
  return heights.reverse();
}
