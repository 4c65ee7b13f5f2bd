// A higher speed never takes longer, so binary search finds the first that is fast enough.
// O(n log M) time, where M is the largest pile, and O(1) space.
export function minEatingSpeed(piles: number[], h: number): number {
  let low = 1;
  let high = piles.reduce((largest, pile) => Math.max(largest, pile));
  while (low < high) {
    const speed = Math.floor((low + high) / 2);
    const hours = piles.reduce((sum, pile) => sum + Math.ceil(pile / speed), 0);
    if (hours <= h) high = speed;
    else low = speed + 1;
  }
  return low;
}
