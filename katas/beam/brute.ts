/** Fires in every direction, and follows each beam around the real room a step at a time. */
export function solution(
  [width, height]: number[],
  [yourX, yourY]: number[],
  [guardX, guardY]: number[],
  distance: number,
): number {
  // With a and b coprime, the beam is on a lattice point only after a whole step.
  function hitsGuard(a: number, b: number): boolean {
    let across: Motion = { at: yourX, speed: a };
    let up: Motion = { at: yourY, speed: b };
    for (let steps = 1; steps ** 2 * (a * a + b * b) <= distance ** 2; steps++) {
      across = advance(across, width);
      up = advance(up, height);
      if (across.at === yourX && up.at === yourY) return false;
      if (across.at === guardX && up.at === guardY) return true;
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

interface Motion {
  at: number;
  speed: number;
}

/** One step along one axis, between mirrors at 0 and `wall`. */
function advance({ at, speed }: Motion, wall: number): Motion {
  at += speed;
  while (at < 0 || at > wall) {
    at = at < 0 ? -at : 2 * wall - at;
    speed = -speed;
  }
  return { at, speed };
}

function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}
