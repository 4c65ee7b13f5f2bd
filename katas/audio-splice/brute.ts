// Adds up the squares at each offset. O(n m) time.
export function mismatches(track: number[], clip: number[]): number[] {
  return Array.from({ length: track.length - clip.length + 1 }, (_, offset) => {
    let total = 0;
    for (let i = 0; i < clip.length; i++) total += (track[offset + i] - clip[i]) ** 2;
    return total;
  });
}
