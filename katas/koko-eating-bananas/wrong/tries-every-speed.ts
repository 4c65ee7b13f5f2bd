// TLE: Trying the speeds one by one can take a billion rounds. Halve the range of speeds instead.
export function minEatingSpeed(piles: number[], h: number): number {
  let speed = 1;
  while (piles.reduce((sum, pile) => sum + Math.ceil(pile / speed), 0) > h) speed++;
  return speed;
}
