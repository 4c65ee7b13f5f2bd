// WA: At a low speed the total of the hours overflows 32 bits, and looks small enough.
export function minEatingSpeed(piles: number[], h: number): number {
  let [low, high] = [1, Math.max(...piles)];
  while (low <= high) {
    const speed = Math.floor((low + high) / 2);
    const hours = piles.reduce((sum, pile) => (sum + Math.ceil(pile / speed)) | 0, 0);
    if (hours <= h) high = speed - 1;
    else low = speed + 1;
  }
  return low;
}
