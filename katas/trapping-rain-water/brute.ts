// Counts, level by level, the empty squares that have a bar on both sides. O(n · height) time.
export function trap(height: number[]): number {
  let water = 0;
  for (let level = Math.max(...height); level > 0; level--) {
    const isSolid = height.map((bar) => bar >= level);
    const between = isSolid.slice(isSolid.indexOf(true), isSolid.lastIndexOf(true));
    water += between.filter((solid) => !solid).length;
  }
  return water;
}
