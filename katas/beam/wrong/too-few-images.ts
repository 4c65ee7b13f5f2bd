// WA: The mirrored rooms stop short of the range: round D / W and D / H up, not down.
export function solution(
  [width, height]: number[],
  you: number[],
  guard: number[],
  distance: number,
): number {
  const nearest = new Map<string, { square: number; isGuard: boolean }>();
  for (const person of [you, guard]) {
    const rows = mirrorOffsets(person[1], { from: you[1], side: height, distance });
    for (const x of mirrorOffsets(person[0], { from: you[0], side: width, distance })) {
      for (const y of rows) {
        const square = x * x + y * y;
        if (square === 0 || square > distance ** 2) continue;
        const steps = gcd(Math.abs(x), Math.abs(y));
        const direction = `${x / steps},${y / steps}`;
        const known = nearest.get(direction);
        if (!known || square < known.square) {
          nearest.set(direction, { square, isGuard: person === guard });
        }
      }
    }
  }
  return [...nearest.values()].filter((image) => image.isGuard).length;
}

function mirrorOffsets(
  at: number,
  { from, side, distance }: { from: number; side: number; distance: number },
): number[] {
  const rooms = Math.floor(distance / side);
  const offsets: number[] = [];
  for (let room = -rooms; room <= rooms; room++) {
    offsets.push(room * side + (room % 2 === 0 ? at : side - at) - from);
  }
  return offsets;
}

function gcd(a: number, b: number): number {
  return b === 0 ? a : gcd(b, a % b);
}
