// Finds each frame's plank by bisection. O(n log n) time.
export function timberNeeded(smallest: string, largest: string): string {
  let total = 0n;
  for (let size = BigInt(smallest); size <= BigInt(largest); size++) {
    let [tooShort, enough] = [size, 2n * size];
    while (enough - tooShort > 1n) {
      const plank = (tooShort + enough) / 2n;
      if (plank * plank >= 2n * size * size) enough = plank;
      else tooShort = plank;
    }
    total += enough;
  }
  return String(total);
}
