// The numbers ⌊i√2⌋ and ⌊j√2⌋ + 2j together hit each positive integer once, so a sum of n terms
// follows from one of about 0.41 n. O(log n) steps, each on big integers.
export function timberNeeded(smallest: string, largest: string): string {
  const before = BigInt(smallest) - 1n;
  const last = BigInt(largest);
  // No diagonal is whole, so rounding up adds 1 to each.
  return String(flooredDiagonals(last) - flooredDiagonals(before) + (last - before));
}

/** The sum of ⌊i√2⌋ for i from 1 to `frames`. */
function flooredDiagonals(frames: bigint): bigint {
  if (frames === 0n) return 0n;
  const longest = flooredDiagonal(frames);
  const skipped = longest - frames;
  return longest * (longest + 1n) / 2n - skipped * (skipped + 1n) - flooredDiagonals(skipped);
}

/** Newton's method, from above. */
function flooredDiagonal(size: bigint): bigint {
  const square = 2n * size * size;
  let root = 2n * size;
  while (root * root > square) root = (root + square / root) / 2n;
  return root;
}
