// TLE: Trying every direction takes D² steps in any room: aim only at the mirror images.
export function solution(
  [width, height]: number[],
  you: number[],
  guard: number[],
  distance: number,
): number {
  function hitsGuard(a: number, b: number): boolean {
    for (let steps = 1; steps ** 2 * (a * a + b * b) <= distance ** 2; steps++) {
      const x = fold(you[0] + steps * a, width);
      const y = fold(you[1] + steps * b, height);
      if (x === you[0] && y === you[1]) return false;
      if (x === guard[0] && y === guard[1]) return true;
    }
    return false;
  }

  let hits = 0;
  for (let a = -distance; a <= distance; a++) {
    for (let b = -distance; b <= distance; b++) {
      if (gcd(Math.abs(a), Math.abs(b)) === 1 && hitsGuard(a, b)) hits++;
    }
  }
  return hits;
}

function fold(at: number, side: number): number {
  const withinPeriod = Math.abs(at) % (2 * side);
  return Math.min(withinPeriod, 2 * side - withinPeriod);
}

function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}
