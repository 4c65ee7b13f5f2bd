// Tries every place against every puddle. O(W H n) time.
export function countPitches(field: number[], tent: number[], puddles: number[][]): number {
  const [w, h] = tent;
  let pitches = 0;
  for (let x = 0; x + w <= field[0]; x++) {
    for (let y = 0; y + h <= field[1]; y++) {
      if (puddles.every(([x1, y1, x2, y2]) => x + w <= x1 || x2 <= x || y + h <= y1 || y2 <= y)) {
        pitches++;
      }
    }
  }
  return pitches;
}
