/** Tries every subset of the huts. */
export function solution(heights: number[]): number[] {
  let longest: number[] = [];
  for (let subset = 0; subset < 2 ** heights.length; subset++) {
    const chosen = heights.filter((_, hut) => subset >> hut & 1);
    const rises = chosen.every((height, at) => at === 0 || chosen[at - 1] < height);
    if (rises && chosen.length > longest.length) longest = chosen;
  }
  return longest;
}
