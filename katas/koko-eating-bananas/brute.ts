// Eats hour by hour, at each speed in turn.
export function minEatingSpeed(piles: number[], h: number): number {
  for (let speed = 1;; speed++) {
    let hours = 0;
    for (const pile of piles) {
      for (let left = pile; left > 0; left -= speed) hours++;
    }
    if (hours <= h) return speed;
  }
}
