// The possible numbers of open brackets always form a range, so its two ends stand for every
// choice of the stars. O(n) time, O(1) space.
export function checkValidString(s: string): boolean {
  let [fewestOpen, mostOpen] = [0, 0];
  for (const symbol of s) {
    fewestOpen += symbol === "(" ? 1 : -1;
    mostOpen += symbol === ")" ? -1 : 1;
    if (mostOpen < 0) return false;
    fewestOpen = Math.max(fewestOpen, 0);
  }
  return fewestOpen === 0;
}
